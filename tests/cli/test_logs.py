import json
import logging
import sys

from wordrace.cli.logs import JsonLines


def test_an_exception_is_logged_by_its_place_and_not_its_words():
    name = "Wilhelmina"
    try:
        raise KeyError(name)
    except KeyError:
        record = logging.makeLogRecord({"msg": "A room failed.", "exc_info": sys.exc_info()})
    record.name, record.levelname = "wordrace", "ERROR"
    line = JsonLines().format(record)
    assert json.loads(line)["exception"] == "KeyError"
    assert "test_logs.py" in json.loads(line)["trace"][0]
    assert name not in line
