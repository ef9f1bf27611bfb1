"""Import New York City listings from Inside Airbnb, in its older and newer layouts."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from autograder.datasets import cells, listings
from autograder.datasets.sheet import read_columns
from autograder.errors import UserError

EMPTY = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-"}
# Where else to look for a value whose own column is absent or empty.
SECOND_SOURCES: dict[str, tuple[str, Callable[[str], float | str]]] = {
    "borough": ("neighbourhood_group_cleansed", cells.READERS["borough"]),
    "bathrooms": ("bathrooms_text", cells.bathrooms_in_words),
    "bedrooms": ("name", cells.bedrooms_in_title),
}
REQUIRED = ["price", *listings.PREDICTORS]
STEADY_ROWS = 5_000


@dataclass(frozen=True)
class Imported:
    files: dict[str, bytes]
    report: list[str]


def import_listings(path: Path, seed: int, rows: int, fewest: int) -> Imported:
    """A sample of at most `rows` listings. A file with under `fewest` usable ones is refused."""
    table = read_listings(path)
    _refuse_simulation(path)
    usable, report = _usable(table)
    if len(usable) < fewest:
        raise UserError(
            f"{path} has {len(usable):,} usable listings, and the course needs {fewest:,}. "
            + " ".join(report)
        )
    sample = usable.sample(min(rows, len(usable)), random_state=seed)
    report.append(f"Kept {len(sample):,} of the {len(usable):,} usable listings.")
    if len(sample) < STEADY_ROWS:
        report.append(f"With under {STEADY_ROWS:,}, trees may not clearly beat the linear model.")
    for name in listings.OPTIONAL:
        if sample[name].isna().all():
            report.append(f"The file has no `{name}`, so that column is empty.")
    return Imported(listings.listing_files(sample, listings.REAL), report)


def read_listings(path: Path) -> pd.DataFrame:
    """Every row of the file, in the course's columns. Nothing that names a person is kept."""
    text = read_columns(path, {*cells.READERS, *(name for name, _ in SECOND_SOURCES.values())})
    if "accommodates" not in text and {"name", "room_type"} <= set(text):
        raise UserError(
            f"{path} looks like Inside Airbnb's summary table, which has no sizes. "
            "Download the detailed one, listings.csv.gz."
        )
    table = pd.DataFrame(index=text.index)
    for name, reader in cells.READERS.items():
        sources = [(name, reader), *([SECOND_SOURCES[name]] if name in SECOND_SOURCES else [])]
        sources = [source for source in sources if source[0] in text]
        if name in REQUIRED and not sources:
            raise UserError(f"{path} has no `{name}` column. Use listings.csv.gz as downloaded.")
        values = pd.Series(math.nan, index=text.index, dtype=object)
        for column, read in sources:
            gaps = values.isna()
            values[gaps] = _read_column(text.loc[gaps, column], read, path)
        if name == "borough" and len(text) and values.isna().all():
            raise UserError(f"{path} names no borough. The course needs New York City's listings.")
        table[name] = values.infer_objects()
    if table["review_scores_rating"].max() <= 5:  # Newer downloads count in stars.
        table["review_scores_rating"] *= 20
    return table[listings.COLUMNS].round(4)


def _read_column(text: pd.Series, read: Callable[[str], float | str], path: Path) -> pd.Series:
    values = {}
    for line, cell in text.drop_duplicates().items():
        try:
            values[cell] = math.nan if cell.lower() in EMPTY else read(cell)
        except ValueError as expected:
            raise UserError(
                f"{path}, line {line}: `{text.name}` is {cell[:40]!r}, but in a table of "
                f"New York City listings it should be {expected}."
            ) from None
    return text.map(values)


def _usable(table: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    low, high = listings.PRICES
    faults = {f"with no `{name}`": table[name].isna() for name in REQUIRED}
    faults[f"priced outside {low} to {high} dollars"] = ~table["price"].between(low, high)
    # A twin in the handout would give away a withheld listing's price.
    faults["that repeat an earlier row"] = table.duplicated(REQUIRED)
    keep = pd.Series(True, index=table.index)
    report = [f"Read {len(table):,} listings."]
    for reason, faulty in faults.items():
        if count := (keep & faulty).sum():
            report.append(f"Left out {count:,} {reason}.")
        keep &= ~faulty
    return table[keep], report


def _refuse_simulation(path: Path) -> None:
    """Importing the course's own simulated table would tell students that it is real."""
    note = path.with_name(listings.SOURCE_NOTE)
    if path.name in ("listings.csv", "listings_withheld.csv") and note.is_file():
        with path.open("rb") as file:
            ours = file.readline().strip() == ",".join(listings.COLUMNS).encode()
        if ours and note.read_bytes() == listings.SIMULATED.encode():
            raise UserError(
                f"{path} is simulated, says the {note.name} beside it. Only real listings are "
                "imported. To bring back old tables, copy them all into source_data."
            )
