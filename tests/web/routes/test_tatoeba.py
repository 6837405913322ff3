import pytest

from tests.cli.launching import launched, until
from tests.decks.fake_services import TatoebaMirror
from tests.servers import serving
from tests.web.teachers import teacher_on

SENTENCES = {
    "eng": [(1, "We saw some birds.", "ann"), (2, "You are an idiot.", "ann")],
    "deu": [(3, "Wir sahen einige Vögel.", "bo"), (4, "Du bist ein Idiot.", "bo")],
}
PAIR = {"languages": ["de", "en"]}
ROUTE = "decks/tatoeba"


@pytest.fixture(scope="module")
def mirror():
    with TatoebaMirror(SENTENCES, [(1, 3), (2, 4)]) as mirror:
        yield mirror


@pytest.fixture(scope="module")
def school(tmp_path_factory, mirror):
    folder = tmp_path_factory.mktemp("tatoeba")
    with serving(folder, password="chalk", tatoeba_url=mirror.url) as server:
        yield server


@pytest.fixture
def operator(school, mirror):
    mirror.delay, mirror.cut_short, mirror.requests = 0, False, []
    with teacher_on(school) as client:
        client.headers["x-wordrace-password"] = "chalk"
        yield client


def outcome(operator):
    def ended():
        fetch = operator.get(ROUTE).json()["fetch"]
        return fetch["deck"] or fetch["refusal"]

    until(ended)
    return ended()


def test_a_pair_becomes_a_deck_with_its_credit_and_the_school_filter_on(operator):
    assert operator.post(ROUTE, json=PAIR).status_code == 202
    deck = outcome(operator)
    assert (deck["name"], deck["languages"]) == ("Tatoeba de-en", {"de": 2, "en": 2})
    (found,) = operator.get(f"decks/{deck['id']}/search?language=de").json()["sentences"]
    assert found["credit"] == "Tatoeba #3 (bo); en: #1 (ann)"


def test_a_lost_connection_is_named(operator, mirror):
    mirror.cut_short = True
    operator.post(ROUTE, json=PAIR)
    assert outcome(operator)["values"] == {"kind": "offline"}


def test_one_runs_at_a_time_until_its_own_teacher_cancels_it(operator, school, mirror):
    mirror.delay = 60
    assert [operator.post(ROUTE, json=PAIR).status_code for _ in range(2)] == [202, 202]
    until(lambda: mirror.requests)
    assert operator.post(ROUTE, json={"languages": ["fr", "en"]}).json()["code"] == "busy"
    with teacher_on(school) as pupil:
        assert pupil.post(ROUTE, json=PAIR).json()["code"] == "wrong_password"
        pupil.delete(ROUTE)
    assert operator.get(ROUTE).json()["fetch"]["languages"] == ["de", "en"]
    operator.delete(ROUTE)
    assert operator.get(ROUTE).json()["fetch"] is None
    assert not any(deck["mine"] for deck in operator.get("decks").json())


def test_a_request_cannot_name_the_address(operator, mirror):
    assert operator.post(ROUTE, json=PAIR | {"url": mirror.url}).json()["code"] == "malformed"


def test_without_a_password_only_the_launchers_teacher_may_fetch(tmp_path, mirror):
    preamble = f"import os; os.environ['WORDRACE_TATOEBA_URL'] = {mirror.url!r}"
    with launched(tmp_path, preamble=preamble) as (server, link), teacher_on(server) as visitor:
        assert visitor.post(ROUTE, json=PAIR).json()["code"] == "not_allowed"
        key = visitor.post("sign-in", json={"ticket": link.rpartition("=")[2]}).json()["key"]
        with teacher_on(server, key) as owner:
            assert [own.get(ROUTE).json()["allowed"] for own in (visitor, owner)] == [False, True]
