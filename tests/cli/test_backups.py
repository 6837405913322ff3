import httpx
import pytest

from tests.servers import serving
from wordrace.cli import backups
from wordrace.cli.errors import Failure

TEACHER = {"Authorization": "Bearer a-teacher-key-for-these-tests"}


def test_a_running_server_is_backed_up_and_a_stopped_one_restored(tmp_path):
    file = tmp_path / "monday.sqlite3"
    with serving(tmp_path) as server, httpx.Client(base_url=server.url, headers=TEACHER) as http:
        code = http.post("api/rooms", json={"items": ["It is raining."]}).json()["code"]
        assert server.run("backup", file).returncode == 0
        http.post("api/classes", json={"name": "Tuesday's"}).raise_for_status()

        refused = server.run("restore", file)
        assert refused.returncode == 1
        assert refused.stderr == f"wordrace: {server.database} is in use. Stop the server first.\n"
        assert len(http.get("api/classes").json()) == 1

        server.kill()
        backups.restore(file, str(server.database))
        server.start()
        assert http.get(f"api/rooms/{code}").status_code == 200
        assert http.get("api/classes").json() == []
    assert b"Tuesday's" in (tmp_path / "wordrace.sqlite3.before-restore-1").read_bytes()


@pytest.mark.parametrize("command", [backups.backup, backups.restore])
@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_postgresql_is_left_to_its_own_tools(tmp_path, command, scheme):
    with pytest.raises(Failure, match="pg_dump"):
        command(tmp_path / "file", f"{scheme}://127.0.0.1/wordrace")
