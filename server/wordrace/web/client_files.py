"""Serves the browser client without its comments, a seventh of what a phone would first load."""

import os
import re
from functools import lru_cache
from pathlib import Path

from starlette.responses import FileResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

COMMENTED = (".js", ".css")
# Only those with lines to themselves, which can be told from strings without parsing.
COMMENT = re.compile(r"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)


class ClientFiles(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        whole = super().file_response(full_path, stat_result, scope, status_code)
        path = Path(full_path)
        if not isinstance(whole, FileResponse) or path.suffix not in COMMENTED:
            return whole
        headers = {name: whole.headers[name] for name in ("content-type", "etag", "last-modified")}
        return Response(_served(path, stat_result.st_mtime_ns), status_code, headers)


def without_comments(source: str) -> str:
    """Every line keeps its number, so that a stack trace still points into the source."""
    return COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)


@lru_cache(maxsize=512)
def _served(path: Path, _changed_at: int) -> bytes:
    return without_comments(path.read_text("utf-8")).encode()
