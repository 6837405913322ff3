import pytest

from testbed.processes import Process
from tests import fork_server


@pytest.fixture(autouse=True)
def forked_servers(monkeypatch):
    fork_server.start()  # now, or it would keep the one core that the harness starts a server on
    monkeypatch.setattr(Process, "popen", staticmethod(fork_server.popen))
