"""PostgreSQL, Redis and the proxies, each on a free loopback port and in a folder of its own."""

import os
import pwd
import shutil
import signal
import socket
import ssl
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path
from secrets import token_hex
from tempfile import mkdtemp
from typing import Any

from testbed.processes import SCHOOL_HOST

DEPLOY_FILES = Path(__file__).parent.parent / "server" / "deploy"
NGINX_FILES = DEPLOY_FILES / "nginx"
START_SECONDS = 60


class NotInstalled(Exception):
    pass


def program(name: str) -> str:
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    folders = [os.environ.get("PATH", ""), "/usr/sbin", *debian]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return found
    raise NotInstalled(name)


def free_port() -> int:
    """Below the range that the system hands out, so that it stays free while its server is down."""
    while True:
        port = 20_000 + int.from_bytes(os.urandom(2)) % 12_000
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


class Service:
    """Root runs it as `nobody`, since PostgreSQL refuses to be root."""

    stop_signal = signal.SIGTERM

    def __init__(self, name: str) -> None:
        self.command = [program(name)]
        self.port = free_port()
        self.folder = Path(mkdtemp(prefix=f"wordrace-{name}-"))
        self.log = self.folder / "log"
        self.process: subprocess.Popen[bytes] | None = None
        self._running_as: dict[str, Any] = {"cwd": self.folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self._running_as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, **self._running_as
            )
        give_up_at = time.monotonic() + START_SECONDS
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > give_up_at:
                raise ChildProcessError(f"{self.command[0]} did not start:\n{self.log.read_text()}")
            time.sleep(0.05)

    def stop(self) -> None:
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(timeout=START_SECONDS)

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def _write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)
        if "user" in self._running_as:
            for path in self.folder.rglob("*"):
                os.chown(path, self._running_as["user"], self._running_as["group"])

    def _answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class PostgreSQL(Service):
    stop_signal = signal.SIGINT  # SIGTERM would wait for its clients to leave

    def __init__(self, **settings: str) -> None:
        initdb = program("initdb")
        super().__init__("postgres")
        password = token_hex(16)
        self.url = f"postgresql://wordrace:{password}@127.0.0.1:{self.port}/postgres"
        self._write("password", password)
        options = "-D data -U wordrace -A password --pwfile password -E UTF8 --no-locale --no-sync"
        subprocess.run(
            [initdb, *options.split()], check=True, capture_output=True, **self._running_as
        )
        settings |= {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        self.command += ["-D", "data", "-p", str(self.port)]
        self.command += [f"--{name}={value}" for name, value in settings.items()]

    def emptied(self) -> str:
        """Its URL."""
        self.ask("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def ask(self, query: str) -> str:
        command = [program("psql"), "--no-psqlrc", "-At", "-c", query, self.url]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    def _answers(self) -> bool:
        ready = [program("pg_isready"), "-q", "-d", self.url]
        return subprocess.run(ready, check=False).returncode == 0


class Redis(Service):
    def __init__(self) -> None:
        super().__init__("redis-server")
        self.url = f"redis://127.0.0.1:{self.port}"
        self.command += ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Nginx(Service):
    """The shipped configuration, over plain http, both at the root and under /games/x/."""

    def __init__(self, node_ports: Iterable[int]) -> None:
        super().__init__("nginx")
        self.url = f"http://127.0.0.1:{self.port}"
        self.command += ["-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

        node = _shipped_lines("nodes.conf", "server")[0]
        prefix = [line.removeprefix("# ") for line in _shipped_lines("site.conf", "# rewrite")]
        nodes = [node.replace("8001", str(port)) for port in node_ports]
        self._write("wordrace/nodes.conf", "\n".join(nodes))
        self._write("wordrace/site.conf", "\n".join([f"listen 127.0.0.1:{self.port};", *prefix]))
        self._write("wordrace/wordrace.conf", (NGINX_FILES / "wordrace.conf").read_text())
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        private = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        self._write(
            "nginx.conf",
            "daemon off; pid nginx.pid; error_log stderr; events { worker_connections 16000; }"
            f"http {{ access_log off; {private} include wordrace/wordrace.conf; }}",
        )


class Caddy(Service):
    """The shipped Caddyfile, with a certificate from an authority that nothing else trusts."""

    def __init__(self, node_port: int, *, replaces_host: bool = False) -> None:
        super().__init__("caddy")
        self.url = f"https://{SCHOOL_HOST}:{self.port}"
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        self.command += ["run", "--config", "Caddyfile", "--adapter", "caddyfile"]
        self._running_as["env"] = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), self.folder)

        node = str(node_port) + " {\nheader_up Host {upstream_hostport}\n}" * replaces_host
        site = (DEPLOY_FILES / "Caddyfile").read_text().replace("8001", node)
        offline = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"]
        options = "\n".join(["{", *offline, "default_bind 127.0.0.1", "}\n"])
        self._write("Caddyfile", options + site.replace("wordrace.example.org", self.url))

    def _answers(self) -> bool:
        """Only once it has its certificate."""
        try:
            trust = ssl.create_default_context(cafile=self.authority)
            with socket.create_connection(("127.0.0.1", self.port)) as plain:
                trust.wrap_socket(plain, server_hostname=SCHOOL_HOST).close()
        except OSError:
            return False
        return True


def _shipped_lines(name: str, start: str) -> list[str]:
    lines = (NGINX_FILES / name).read_text().splitlines()
    return [line for line in lines if line.startswith(start)]
