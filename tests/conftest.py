import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests import fork_server
from tests.servers import QUICK_TICKS, serving
from tests.web.teachers import teacher_on
from tests.word_tables import keep_word_tables

FOLDER_ORDER = {"browser": -2, "loadtests": -1, "game": 1, "modes": 2, "formats": 3, "language": 4}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=10_000)
settings.load_profile("seeded")

# No test speaks TLS, and each new HTTP client would spend 30 ms on reading certificates.
os.environ.pop("SSL_CERT_FILE", None)
os.environ["SSL_CERT_DIR"] = os.devnull

keep_word_tables()
# At the default, a quarter of the time to collect tests is the collector's.
gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays with one worker, to share its fixtures. Those that wait long go first."""
    for item in items:
        if not item.get_closest_marker("xdist_group") and _folder(item) != "loadtests":
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))
        if os.environ.get("CI") == "true" and _depends_on_timing(item):
            item.add_marker(pytest.mark.flaky(reruns=1))
    items.sort(key=lambda item: FOLDER_ORDER.get(_folder(item), 0))


def _depends_on_timing(item):
    """Other processes play a part in it, and a busy machine can stall any of them for seconds."""
    return (
        _folder(item) in ("browser", "engines", "loadtests")
        or "server" in item.fixturenames
        or item.get_closest_marker("cluster")
    )


def _folder(item):
    return item.path.relative_to(Path(__file__).parent).parts[0]


def pytest_xdist_setupnodes():
    os.environ[fork_server.ADDRESS] = fork_server.start()  # one for all workers


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def corpus():
    folder = os.environ.get("WORDRACE_TEST_CORPUS")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set WORDRACE_TEST_CORPUS to a folder of real Tatoeba files")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by every test that needs no settings of its own. It must log no error."""
    with serving(tmp_path_factory.mktemp("server"), preamble=QUICK_TICKS) as running:
        yield running
    assert '"level": "error"' not in running.log.read_text()


@pytest.fixture
def teacher(server):
    with teacher_on(server) as client:
        yield client
