"""Draw tables with the generators in `source_data/`."""

import runpy
from collections.abc import Callable, Sequence
from pathlib import Path

import pandas as pd

from autograder.datasets.listings import PRICES, SIMULATED, listing_files
from autograder.errors import UserError

SPARE = 1.2  # Some listings are drawn only to be priced out of range.


def draw_incidents(folders: Sequence[Path], seed: int) -> dict[str, bytes]:
    table = _generator(folders, "incidents")(seed)
    # Every digit is written: rounding would move the published figures.
    return {"incidents.csv": table.to_csv(index=False, lineterminator="\n").encode()}


def draw_listings(folders: Sequence[Path], seed: int, rows: int) -> dict[str, bytes]:
    table = _generator(folders, "listings")(seed, round(rows * SPARE))
    return listing_files(table[table["price"].between(*PRICES)].head(rows), SIMULATED)


def _generator(folders: Sequence[Path], table: str) -> Callable[..., pd.DataFrame]:
    """The table's generator, from the first of `folders` that has one."""
    for folder in folders:
        if (path := folder / f"simulate_{table}.py").is_file():
            return runpy.run_path(str(path))["simulate"]
    raise UserError(f"There is no simulate_{table}.py in {folders[0]}.")
