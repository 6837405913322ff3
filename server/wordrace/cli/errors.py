"""What a user can put right is reported in one line, without a traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer
from pydantic import ValidationError

from wordrace.store.database import StorageFailed


class Failure(Exception):
    pass


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (Failure, StorageFailed) as error:
        sys.exit(f"wordrace: {error}")
    except ValidationError as error:
        first = error.errors()[0]
        setting = f"WORDRACE_{str(first['loc'][0]).upper()}: " if first["loc"] else ""
        sys.exit(f"wordrace: {setting}{first['msg'].removeprefix('Value error, ')}.")
    except typer.TyperException as error:
        sys.exit(f"wordrace: {error.format_message()}")
    except typer.Abort:
        sys.exit(130)
