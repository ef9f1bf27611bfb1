"""Read a class list or grade sheet as rows of text, from CSV in any dialect or from .xlsx."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.submissions import limits
from autograder.submissions.notebook import Unreadable
from autograder.submissions.tree import open_zip

Row = list[str]
ROWS_ABOVE_HEADER = 30
SAVE_AS = "Save it as .xlsx or CSV."


@dataclass
class Table:
    path: Path
    rows: list[Row]  # all of them, as they were, titles and blanks included
    header: int  # which row; -1 if none was recognised
    delimiter: str = ","
    bom: bool = False
    newline: str = "\r\n"
    quote_all: bool = False

    @property
    def headings(self) -> Row:
        return self.rows[self.header]


def read_table(path: Path, known: Callable[[str], object]) -> Table:
    """The header is the early row with the most `known` headings."""
    try:
        with path.open("rb") as file:
            content = file.read(limits.TABLE_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path} could not be opened: {error.strerror}.") from None
    if len(content) > limits.TABLE_BYTES:
        raise _too_large(path)
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise UserError(f"{path} is a PDF, or an old or password-protected Excel file. {SAVE_AS}")
    read = _read_workbook if content.startswith(b"PK\x03\x04") else _read_text
    return read(path, content, known)


def squashed(text: str) -> str:
    """Letters and digits alone, in lower case: `SIS User ID` and `sis_user_id` are one heading."""
    letters = unicodedata.normalize("NFKC", text).casefold()
    return "".join(one for one in letters if unicodedata.category(one)[0] in "LMN")


def _read_text(path: Path, content: bytes, known: Callable[[str], object]) -> Table:
    from bs4 import UnicodeDammit

    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    csv.field_size_limit(limits.TABLE_BYTES)

    def reader(delimiter: str, strict: bool = False) -> Any:
        return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=strict)

    delimiter = max(",;\t|:", key=lambda mark: _find_header(reader(mark), known)[0])
    lines = reader(delimiter, strict=True)
    try:
        rows = _bounded(path, lines)
    except csv.Error:
        raise UserError(
            f"{path}, line {lines.line_num}: a quotation mark here or above is not closed properly."
        ) from None
    header = _find_header(rows, known)[1]
    line_end = re.search(r"\r\n|\n|\r", text)
    return Table(
        path,
        rows,
        header,
        delimiter,
        bom=bool(decoded.detector.sniffed_encoding),
        newline=line_end[0] if line_end else "\r\n",
        quote_all=header >= 0 and delimiter.join(f'"{cell}"' for cell in rows[header]) in text,
    )


def _read_workbook(path: Path, content: bytes, known: Callable[[str], object]) -> Table:
    import openpyxl

    try:
        if sum(member.file_size for member in open_zip(content).filelist) > limits.TABLE_BYTES:
            raise _too_large(path)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = {
                sheet.title: _bounded(path, _sheet_rows(sheet))
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }
    except UserError:
        raise
    except Unreadable as error:
        raise UserError(f"{path}: {error}") from None
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise UserError(f"{path} is not a workbook that can be read. {SAVE_AS}") from None
    lists = {title: rows for title, rows in sheets.items() if _find_header(rows, known)[0]}
    if len(lists) > 1:
        raise UserError(
            f"{path} lists students on several sheets ({', '.join(lists)}). "
            "Hide the others, or save the right one as CSV."
        )
    rows = next(iter((lists or sheets).values()), [])
    return Table(path, rows, _find_header(rows, known)[1])


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for row in sheet.iter_rows():
        yield [_shown(cell) for cell in row]


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0:
        padded = re.fullmatch("0+", cell.number_format or "")  # how Excel shows leading zeros
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return "" if value is None else str(value)


def _find_header(rows: Iterable[Row], known: Callable[[str], object]) -> tuple[int, int]:
    """How many headings are known in the best row, and which row that is."""
    best = (0, -1)
    for number, row in enumerate(islice(rows, ROWS_ABOVE_HEADER)):
        count = sum(bool(known(cell[:100])) for cell in row[:500])
        best = max(best, (count, number), key=lambda pair: pair[0])
    return best


def _bounded(path: Path, rows: Iterable[Row]) -> list[Row]:
    kept, cells = [], 0
    for row in rows:
        cells += len(row) + 1
        if cells > limits.TABLE_CELLS:
            raise UserError(f"{path} has more than {limits.TABLE_CELLS:,} cells.")
        kept.append(row)
    return kept


def _too_large(path: Path) -> UserError:
    return UserError(f"{path} holds more than the limit of {limits.megabytes(limits.TABLE_BYTES)}.")
