"""Find cells that share uncommon code, with copydetect's fingerprints.

A fingerprint is a run of code with its names, strings, comments and spacing taken out. They go
into an index on disk, so that only cells with an uncommon one in common are ever compared.
"""

import io
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from copydetect import CodeFingerprint, compare_files
from copydetect.utils import filter_code, hashed_kgrams

RUN = 25  # characters of stripped code in a fingerprint; copydetect's default
MIN_IN_A_CELL = 30  # shared fingerprints; more than a line of code gives
MIN_SHARE_OF_A_CELL = 0.5  # of the uncommon fingerprints in the smaller cell
NEARLY_THE_SAME = 0.9  # of those in the larger
BY_CHANCE = 50  # taken off for cells that are only partly alike, as independent answers often are
MIN_EVIDENCE = 80  # over a pair's cells, after discounting
FEWEST_HOLDERS, MOST_HOLDERS = 3, 10  # bounds on how many may hold code that is still uncommon

SCHEMA = """
    CREATE TABLE prints (hash INTEGER, work INTEGER, cell INTEGER);
    CREATE TABLE uncommon (hash INTEGER, work INTEGER, cell INTEGER, holders INTEGER,
                           PRIMARY KEY (hash, work)) WITHOUT ROWID;
    CREATE TABLE sizes (work INTEGER, cell INTEGER, size INTEGER, PRIMARY KEY (work, cell));
"""
KEEP_UNCOMMON = """
    INSERT INTO uncommon
    SELECT * FROM (SELECT *, count(*) OVER (PARTITION BY hash) AS holders FROM prints)
    WHERE holders <= ?
"""
MEASURE_CELLS = "INSERT INTO sizes SELECT work, cell, count(*) FROM uncommon GROUP BY work, cell"
# CROSS JOIN fixes the order of the loops, so that each inner one is a look-up by key.
SHARED = """
    SELECT first, second, first_cell, second_cell, evidence, holders,
           1.0 * matched / max(a.size, b.size) FROM (
        SELECT a.work AS first, b.work AS second, a.cell AS first_cell, b.cell AS second_cell,
               sum(2.0 / a.holders) AS evidence, count(*) AS matched, min(a.holders) AS holders
        FROM uncommon AS a CROSS JOIN uncommon AS b ON a.hash = b.hash AND a.work < b.work
        GROUP BY 1, 2, 3, 4 HAVING matched >= ?
    ) AS shared
    CROSS JOIN sizes AS a ON (a.work, a.cell) = (first, first_cell)
    CROSS JOIN sizes AS b ON (b.work, b.cell) = (second, second_cell)
    WHERE matched >= ? * min(a.size, b.size)
"""


class CellMatch(NamedTuple):
    cells: tuple[int, int]
    evidence: float
    holders: int  # how many notebooks hold the rarest of what they share


class Match(NamedTuple):
    works: tuple[int, int]
    evidence: int
    cells: list[CellMatch]


class Matcher:
    """Fingerprints are Python's own hashes, so they mean nothing to another process."""

    def __init__(self, given: Collection[str]) -> None:
        self.given = {one for code in given for one in _fingerprints(code)}
        self.given_lines = {line for code in given for line in code.split("\n")}
        self._own = lru_cache(maxsize=256)(self._own_fingerprints)

    def matches(self, works: Iterable[tuple[int, dict[int, str]]]) -> list[Match]:
        """Pairs of works, given as an id and their cells by number. The strongest come first."""
        by_pair: dict[tuple[int, int], list[CellMatch]] = defaultdict(list)
        with closing(sqlite3.connect("")) as index:  # "" is a private, temporary file
            index.executescript(SCHEMA)
            count = 0
            for work, cells in works:
                index.executemany("INSERT INTO prints VALUES (?, ?, ?)", self._rows(work, cells))
                count += 1
            index.execute(KEEP_UNCOMMON, [min(max(count // 4, FEWEST_HOLDERS), MOST_HOLDERS)])
            index.execute(MEASURE_CELLS)
            for a, b, a_cell, b_cell, evidence, holders, likeness in index.execute(
                SHARED, [MIN_IN_A_CELL, MIN_SHARE_OF_A_CELL]
            ):
                if likeness < NEARLY_THE_SAME:
                    evidence -= BY_CHANCE
                if evidence > 0:
                    by_pair[a, b].append(CellMatch((a_cell, b_cell), evidence, holders))
        found = (
            Match(pair, round(sum(cell.evidence for cell in cells)), sorted(cells))
            for pair, cells in by_pair.items()
        )
        strong = [match for match in found if match.evidence >= MIN_EVIDENCE]
        return sorted(strong, key=lambda match: (-match.evidence, match.works))

    def marked_lines(self, first: str, second: str) -> list[list[tuple[str, bool]]]:
        """The lines of both cells, each with whether it matches the other cell."""
        prints = [
            CodeFingerprint("", RUN, 1, language="python", fp=io.StringIO(code))
            for code in (first, second)
        ]
        prints[0].hashes &= self._own(first)
        _, _, slices = compare_files(*prints)
        return [list(self._marked(*side)) for side in zip((first, second), slices, strict=True)]

    def _marked(self, code: str, slices: np.ndarray) -> Iterator[tuple[str, bool]]:
        matches = np.zeros(len(code), dtype=bool)
        for start, end in slices.T:
            matches[start:end] = True
        end, in_given_opening = -1, True
        for line in code.split("\n"):
            end += len(line) + 1
            text = line.lstrip()
            in_given_opening &= line in self.given_lines
            is_own = bool(text) and not text.startswith("#") and not in_given_opening
            yield line, is_own and bool(matches[end - len(text) : end].mean() >= 0.5)

    def _rows(self, work: int, cells: dict[int, str]) -> Iterator[tuple[int, int, int]]:
        """A draft and its final version hold the same code once: in the later cell."""
        places = {one: number for number, code in cells.items() for one in self._own(code)}
        return ((one, work, number) for one, number in places.items())

    def _own_fingerprints(self, code: str) -> frozenset[int]:
        """Those centred outside the given code, or else one changed token would make RUN."""
        hashes = _fingerprints(code)
        is_given = np.zeros(len(hashes) + RUN, dtype=bool)
        for start, one in enumerate(hashes):
            if one in self.given:
                is_given[start : start + RUN] = True
        at_centre = is_given[RUN // 2 :].tolist()
        return frozenset(one for one, given in zip(hashes, at_centre, strict=False) if not given)


def _fingerprints(code: str) -> list[int]:
    stripped, _ = filter_code(code, "", "python")
    return hashed_kgrams(stripped, RUN).tolist()
