import subprocess

import pytest

from tests.servers import QUICK_TICKS, Server

WITHOUT_PICOWS = "import sys; sys.modules['picows'] = None"


@pytest.fixture(scope="session")
def stock_server(tmp_path_factory):
    stock = Server(tmp_path_factory.mktemp("stock"), preamble=WITHOUT_PICOWS + QUICK_TICKS)
    stock.popen = subprocess.Popen  # a forked one has imported picows already
    stock.start()
    yield stock
    stock.stop()
    assert "Traceback" not in stock.log.read_text()


@pytest.fixture(params=["direct", "stock"])
def server(request, server):
    """On the fast path, and on uvicorn's own websocket protocol."""
    return server if request.param == "direct" else request.getfixturevalue("stock_server")
