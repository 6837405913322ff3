from unittest.mock import Mock

from wordrace.web import garbage_collection


def test_a_full_collection_comes_between_the_young_ones(monkeypatch):
    collector, loop = Mock(), Mock()
    monkeypatch.setattr(garbage_collection, "gc", collector)
    monkeypatch.setattr(garbage_collection, "FULL_EVERY", 3)
    monkeypatch.setattr(garbage_collection, "asyncio", Mock(get_running_loop=lambda: loop))
    garbage_collection.collect_little_and_often()
    for _ in range(5):
        _, callback, *arguments = loop.call_later.call_args.args
        callback(*arguments)
    assert [call.args[0] for call in collector.collect.call_args_list] == [1, 1, 2, 1, 1, 2]
