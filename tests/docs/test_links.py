import re
from urllib.parse import unquote, urlsplit

from tests.docs.manual import PAGES, ROOT, Page, every_page

SOURCE_FILE = re.compile(r"[a-z_]+(/[a-z_]+)*/([a-z_]+\.py)?")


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


def test_the_architecture_names_files_that_exist():
    paths = list(filter(SOURCE_FILE.fullmatch, PAGES["architecture"].spans))
    assert "live/room/actor.py" in paths
    roots = ROOT, ROOT / "server/wordrace"
    assert [path for path in paths if not any((root / path).exists() for root in roots)] == []


def test_the_credits_lead_to_every_bundled_folder():
    folders = (folder.name for folder in (ROOT / "data/bundled").iterdir() if folder.is_dir())
    assert {f"../data/bundled/{name}/README.md" for name in folders} <= set(PAGES["credits"].links)
