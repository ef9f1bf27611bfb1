"""Read a few named columns of a large CSV, as downloaded or as a spreadsheet saved it again."""

import csv
import gzip
import itertools
import re
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TextIO

import pandas as pd

from autograder.errors import UserError

# New York's table has some 50,000 rows and 200 million characters.
MAX_CHARACTERS = 1_000_000_000
MAX_LINE = 1_000_000
MAX_LINES = 5_000_000
MAX_ROWS = 250_000
MAX_CELL = 300
TITLE_LINES = 20
SEPARATORS = ",;\t|"


def read_columns(path: Path, wanted: Collection[str]) -> pd.DataFrame:
    """Those of the `wanted` columns that the file has, as text, indexed by line number."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        # Only free text is ever outside ASCII, and none of it is kept.
        with opener(path, "rt", encoding="utf-8-sig", errors="replace", newline="") as file:
            lines = _lines(file, path)
            line, separator, header = _find_header(lines, wanted, path)
            return _read_rows(lines, line, separator, header, wanted, path)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise UserError(
            f"{path} is not a whole gzip file. Download it again or, if your browser has already "
            "unpacked it, take `.gz` off its name."
        ) from None
    except OSError as error:
        raise UserError(f"Could not read {path}: {error.strerror}.") from None


def _lines(file: TextIO, path: Path) -> Iterator[str]:
    total = 0
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), ""), start=1):
        total += len(line)
        if len(line) == MAX_LINE or total > MAX_CHARACTERS or number > MAX_LINES:
            raise UserError(
                f"{path}, line {number}: too large. The limits are {MAX_LINE:,} characters in a "
                f"line, {MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters in all."
            )
        yield line


def _find_header(
    lines: Iterator[str], wanted: Collection[str], path: Path
) -> tuple[int, str, list[str]]:
    for number, line in enumerate(itertools.islice(lines, TITLE_LINES), start=1):
        for separator in SEPARATORS:
            header = ["_".join(re.findall(r"[^\W_]+", c.lower())) for c in line.split(separator)]
            found = [name for name in header if name in wanted]
            if len(set(found)) < 3:
                continue
            if twice := [name for name in found if found.count(name) > 1]:
                raise UserError(f"{path} has two `{twice[0]}` columns. Delete one.")
            return number, separator, header
    raise UserError(
        f"{path} does not start with headings such as price, bedrooms and room_type. Use Inside "
        "Airbnb's listings.csv.gz as downloaded, or save it as CSV UTF-8."
    )


def _read_rows(
    lines: Iterator[str],
    header_line: int,
    separator: str,
    header: list[str],
    wanted: Collection[str],
    path: Path,
) -> pd.DataFrame:
    places = {name: place for place, name in enumerate(header) if name in wanted}
    width = max(place for place, name in enumerate(header) if name) + 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, line = {}, header_line + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                if len(cells) < width or any(map(str.strip, cells[len(header) :])):
                    raise csv.Error(f"{len(cells)} cells under {width} headings")
                rows[line] = [" ".join(cells[i][:MAX_CELL].split()) for i in places.values()]
            if len(rows) > MAX_ROWS:
                raise UserError(f"{path} is too large: the limit is {MAX_ROWS:,} listings.")
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"{path}, line {line}: {error}. Mend or delete that row, or download the file again."
        ) from None
    return pd.DataFrame(list(rows.values()), index=list(rows), columns=list(places), dtype=object)
