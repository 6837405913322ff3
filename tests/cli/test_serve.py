import pytest

from tests.servers import run_command


def one_line(result):
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    return line


def test_a_taken_port_is_one_line(server, tmp_path):
    result = run_command(tmp_path / "db", "serve", "--port", server.port)
    assert f"Port {server.port} is already in use" in one_line(result)


@pytest.mark.parametrize(
    ("flags", "settings", "named"),
    [
        (["--port", "many"], {}, "--port"),
        ([], {"port": 70000}, "WORDRACE_PORT"),
        ([], {"max_seats": "lots"}, "WORDRACE_MAX_SEATS"),
        ([], {"translator": "google"}, "WORDRACE_TRANSLATOR_KEY"),
        (["--port", "0", "--database", "mysql://db/games"], {}, "postgresql://"),
        (["--port", "0", "--database", "."], {}, "folder"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(tmp_path, flags, settings, named):
    assert named in one_line(run_command(tmp_path / "db", "serve", *flags, **settings))
