"""Several nodes behind nginx, on PostgreSQL and Redis, all on loopback."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from signal import SIGCONT
from tempfile import TemporaryDirectory

from testbed.processes import Server
from testbed.services import Nginx, PostgreSQL, Redis, free_port


@dataclass
class Cluster:
    postgresql: PostgreSQL
    redis: Redis
    nginx: Nginx
    nodes: list[Server]
    database: str

    @property
    def url(self) -> str:
        return self.nginx.url

    def owner(self, code: str) -> Server | None:
        """As the database has it, whether or not the lease has run out."""
        query = f"SELECT address FROM room JOIN node ON id = owner WHERE code = '{code}'"
        address = self.postgresql.ask(query)
        return next((node for node in self.nodes if node.url == f"http://{address}"), None)


@contextmanager
def running(size: int, postgresql: PostgreSQL, **settings: object) -> Iterator[Cluster]:
    """The nodes start together, on an empty database."""
    with ExitStack() as stack:
        redis = stack.enter_context(closing(Redis()))
        redis.start()
        database, nodes = postgresql.emptied(), []
        settings |= {"redis": redis.url, "trusted_proxies": "127.0.0.1"}
        for _ in range(size):
            node = Server(Path(stack.enter_context(TemporaryDirectory())), database, **settings)
            node.port = free_port()
            nodes.append(node)
            stack.callback(_stop, node)
        with ThreadPoolExecutor(size) as threads:
            list(threads.map(Server.start, nodes))
        nginx = stack.enter_context(closing(Nginx(node.port for node in nodes)))
        nginx.start()
        yield Cluster(postgresql, redis, nginx, nodes, database)


def _stop(node: Server) -> None:
    if hasattr(node, "process"):
        node.process.send_signal(SIGCONT)
        node.stop()
