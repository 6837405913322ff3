import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.manual import PAGES, ROOT, Page, every_page

SOURCE_PATH = re.compile(r"([a-z_]+/)+([a-z_-]+\.(py|js))?|[a-z_]+\.py")
SOURCE_FOLDERS = (
    "server",
    "client/web",
    "data",
    "docs",
    "launcher",
    "loadtests",
    "testbed",
    "tests",
)


def leads_somewhere(page, link):
    address = urlsplit(link)
    target = page.path.parent / unquote(address.path) if address.path else page.path
    if not target.exists():
        return False
    return not address.fragment or unquote(address.fragment) in Page(target).anchors


@every_page
def test_relative_links_resolve(page):
    relative = [link for link in page.links if not urlsplit(link).scheme]
    assert [link for link in relative if not leads_somewhere(page, link)] == []


def test_the_readme_leads_to_every_page():
    linked = {urlsplit(link).path for link in PAGES["README"].links}
    pages = {page.relative_to(ROOT).as_posix() for page in (ROOT / "docs").rglob("*.md")}
    assert pages - linked == set()
    assert len(pages) == len(PAGES) - 1, "two pages share a name"


@pytest.fixture(scope="module")
def source_paths():
    files = (file for folder in SOURCE_FOLDERS for file in (ROOT / folder).rglob("*.*"))
    own = (file for file in files if file.suffix != ".pyc")  # these outlive a rename
    return "".join(f"/{file.relative_to(ROOT).as_posix()}\n" for file in own)


@every_page
def test_a_page_names_only_files_that_exist(page, source_paths):
    """A path may start at any folder, since a page says where its paths start."""
    named = filter(SOURCE_PATH.fullmatch, page.spans)
    assert [path for path in named if f"/{path}" not in source_paths] == []


def test_the_credits_lead_to_every_bundled_folder():
    folders = (folder.name for folder in (ROOT / "data/bundled").iterdir() if folder.is_dir())
    assert {f"../data/bundled/{name}/README.md" for name in folders} <= set(PAGES["credits"].links)
