"""Chromium and the devices it plays on. An error in any page's console fails the test."""

import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from testbed.browsers import FLAGS, INSTALL_HINT, LAPTOP, PHONE, SCHOOL_HOST, find_chromium
from tests.browser.network import network_to
from tests.servers import SAME_DEALS, missing, serving

AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"
AXE_OPTIONS = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    "resultTypes": ["violations"],
    # Preloading copies each stylesheet into a <style>, which the content security policy refuses.
    "preload": False,
}
PATIENCE_MS = 60_000  # four workers may each have several pages on two cores

DEVICES = {
    "laptop": LAPTOP,
    "phone": PHONE,
    "projector": {"viewport": {"width": 1024, "height": 768}},
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """As the other tests' one, but with the real time between ticks, which pages animate over."""
    with serving(tmp_path_factory.mktemp("server"), preamble=SAME_DEALS) as running:
        yield running
    assert '"level": "error"' not in running.log.read_text()


# Not for the session: Playwright keeps an event loop running, in which async tests cannot start.
@pytest.fixture(scope="module")
def browser():
    if not (program := find_chromium()):
        missing("Chromium", INSTALL_HINT)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def expected_errors():
    """Patterns of the console errors that a test provokes on purpose, such as "404"."""
    return []


@pytest.fixture
def open_page(browser, expected_errors):
    """Opens a page on a device of its own. Options go to Playwright's `new_context`."""
    contexts = []
    errors = []

    def note(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url']})")

    def open_on(device="laptop", **options):
        defaults = {"locale": "en-GB", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | DEVICES[device] | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        contexts.append(context)
        return context.new_page()

    yield open_on
    for context in contexts:
        context.close()
    assert [e for e in errors if not any(re.search(p, e) for p in expected_errors)] == []


@pytest.fixture
def laptop(open_page):
    return open_page("laptop")


@pytest.fixture
def phone(open_page):
    return open_page("phone")


@pytest.fixture
def projector(open_page):
    return open_page("projector")


@pytest.fixture(scope="module")
def network(server):
    """Makes a faulty way to the server. It outlasts the page, whose last requests would fail."""
    with ExitStack() as networks:
        yield lambda **faults: networks.enter_context(network_to(server, **faults))


@pytest.fixture
def insecure_url(server):
    """The server as a school network sees it: plain http, and not localhost."""
    return server.url.replace("127.0.0.1", SCHOOL_HOST)


@pytest.fixture
def check_accessibility():
    """Fails if axe-core finds anything on the page as it stands."""
    if not AXE.exists():
        missing("axe-core", "npm install --prefix client")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        violations = page.evaluate("async (o) => (await axe.run(o)).violations", AXE_OPTIONS)
        found = [
            f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]
        assert not found, "\n\n".join(found)

    return check
