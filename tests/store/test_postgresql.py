import asyncio
from contextlib import closing

import pytest
from sqlalchemy import make_url

from testbed import services
from tests.servers import missing
from tests.store.opening import opened
from wordrace.school import classes
from wordrace.store import nodes, rooms
from wordrace.store.database import Database

pytestmark = [pytest.mark.anyio, pytest.mark.cluster, pytest.mark.xdist_group("postgresql")]


class PgBouncer(services.Service):
    """In transaction mode, with fewer sessions than it has clients."""

    def __init__(self, url):
        super().__init__("pgbouncer")
        behind = make_url(url)
        self.url = behind.set(port=self.port).render_as_string(hide_password=False)
        self._write("users", f'"{behind.username}" "{behind.password}"')
        settings = f"""
            [databases]
            * = host=127.0.0.1 port={behind.port}
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = {self.port}
            unix_socket_dir =
            auth_file = users
            pool_mode = transaction
            default_pool_size = 2
            server_round_robin = 1
        """
        self._write("pgbouncer.ini", "\n".join(map(str.strip, settings.splitlines())))
        self.command.append("pgbouncer.ini")


@pytest.fixture(params=["directly", "through PgBouncer"])
def url(request, postgresql):
    if request.param == "directly":
        yield postgresql.emptied()
        return
    try:
        pooler = PgBouncer(postgresql.emptied())
    except services.NotInstalled as error:
        missing(error, "apt install pgbouncer")
    with closing(pooler):
        pooler.start()
        yield pooler.url


async def test_a_node_reads_writes_and_is_known_to_postgresql(url):
    async def work(code):
        await nodes.renew(node, "n1", "here", 1, 60)
        assert await rooms.create(node, code, b"")
        assert (await rooms.claim(node, code)).owner == "n1"

    async def setting(name):
        async with node.writing() as session:
            return (await (await session.connection()).exec_driver_sql(f"SHOW {name}")).scalar()

    async with opened(url):
        node = Database(url, node="n1")
        try:
            await asyncio.gather(*(work(f"R{number}") for number in range(12)))
            assert await setting("idle_in_transaction_session_timeout") == "5s"
            assert await setting("application_name") == "wordrace n1"
        finally:
            await node.close()


async def test_the_first_read_after_a_restart_is_served(postgresql):
    async with opened(postgresql.emptied()) as database:
        await classes.create(database, "t", "7b")
        postgresql.stop()
        postgresql.start()
        assert [own.name for own in await classes.of_teacher(database, "t")] == ["7b"]


async def test_a_password_with_any_characters_can_be_given_as_compose_does(postgresql, monkeypatch):
    postgresql.ask("DROP ROLE IF EXISTS odd; CREATE ROLE odd SUPERUSER LOGIN PASSWORD 'a@b/c%20#?'")
    monkeypatch.setenv("PGPASSWORD", "a@b/c%20#?")
    postgresql.emptied()
    async with opened(f"postgresql://odd@127.0.0.1:{postgresql.port}/postgres") as database:
        assert await classes.create(database, "t", "7b")
