"""Serves spoiled exports on loopback, so that the run never reaches Tatoeba itself."""

import bz2
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random
from threading import Thread

from loadtests.evidence.garbage.mutations import mangled, nasty_text
from loadtests.evidence.garbage.spoiled_files import PAIRS


def _export(name: str, rng: Random) -> bytes:
    is_german = "deu_" in name
    rows = [
        [str(number + 10), str(number)]
        if "_links" in name
        else [str(number + 10 * is_german), name[:3], pair[is_german], "ann", r"\N", r"\N"]
        for number, pair in enumerate(PAIRS, start=1)
    ]
    row = rng.choice(rows)
    cell = rng.randrange(len(row))
    row[cell] = nasty_text(row[cell], rng)
    packed = bz2.compress("\n".join(map("\t".join, rows)).encode(errors="surrogatepass"))
    return mangled(packed, rng) if rng.random() < 0.1 else packed


@contextmanager
def serving(rng: Random) -> Iterator[str]:
    """Yields its URL."""

    class Exports(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(_export(self.path.rpartition("/")[2], rng))

        def log_message(self, *_: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Exports) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
