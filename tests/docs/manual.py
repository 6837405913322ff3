"""The README and the pages under docs/, as Markdown reads them."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
SHELLS = ("sh", "bash", "shell")


@dataclass(frozen=True)
class Page:
    path: Path

    @cached_property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    @cached_property
    def _tokens(self):
        return MarkdownIt().enable("table").parse(self.text)

    @cached_property
    def _inline(self):
        return [child for token in self._tokens for child in token.children or ()]

    def blocks(self, *languages):
        fences = (token for token in self._tokens if token.type == "fence")
        return [fence.content for fence in fences if fence.info.strip() in languages]

    @property
    def spans(self):
        """What stands in backticks."""
        return [token.content for token in self._inline if token.type == "code_inline"]

    @property
    def links(self):
        targets = (token.attrs.get("href") or token.attrs.get("src") for token in self._inline)
        return [*filter(None, targets), *re.findall(r'<\w+ [^>]*(?:href|src)="(.+?)"', self.text)]

    @property
    def anchors(self):
        headings = (
            self._tokens[position + 1].content
            for position, token in enumerate(self._tokens)
            if token.type == "heading_open"
        )
        return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}

    def rows(self, heading):
        """Each table row between this heading and the next, as a list of cells."""
        section = re.search(rf"^#+ {heading}\n(.*?)(?=^#+ |\Z)", self.text, re.M | re.S)[1]
        lines = (line for line in section.splitlines() if line.startswith("| "))
        return [[cell.strip() for cell in line[1:-1].split("|")] for line in lines]


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


PAGES = {
    path.stem: Page(path) for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
every_page = pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
