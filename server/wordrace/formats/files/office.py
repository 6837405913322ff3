"""The tables of a file that is not text, each through its format's library."""

import warnings

from wordrace.formats.limits import Allowance
from wordrace.formats.problems import Unreadable
from wordrace.formats.shape import Choices
from wordrace.formats.signatures import Format, damaged
from wordrace.formats.tables.table import Table
from wordrace.formats.unpacking import Document


def office_tables(document: Document, choices: Choices, allowance: Allowance) -> list[Table]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            return _tables(document, choices, allowance)
    except (Unreadable, ImportError):
        raise
    except Exception:  # none of the libraries has one error for a broken file
        raise damaged(document.name) from None


def _tables(document: Document, choices: Choices, allowance: Allowance) -> list[Table]:
    # The libraries are slow to load, and an import needs one at most.
    match document.format:
        case Format.DOCX:
            from wordrace.formats.files import word_document

            return word_document.tables(document, choices, allowance)
        case Format.XLSX:
            from wordrace.formats.files.xlsx import tables
        case Format.XLS:
            from wordrace.formats.files.xls import tables
        case Format.ODS:
            from wordrace.formats.files.ods import tables
        case _:
            from wordrace.formats.files.anki_package import tables
    return tables(document, allowance)
