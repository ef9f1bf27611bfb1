"""How the scores are spread."""

import math
import statistics
from collections import Counter
from dataclasses import dataclass

from autograder.gradebook.book import Gradebook

BANDS = 10


@dataclass(frozen=True)
class Distribution:
    title: str
    percents: list[float]

    @property
    def bands(self) -> list[int]:
        """Each band holds its lower edge. The last also holds full marks and extra credit."""
        counts = Counter(min(int(round(p * BANDS / 100, 6)), BANDS - 1) for p in self.percents)
        return [counts[band] for band in range(BANDS)]

    @property
    def mean(self) -> float:
        return math.fsum(self.percents) / len(self.percents)

    @property
    def quartiles(self) -> list[float]:
        if len(self.percents) == 1:
            return self.percents * 3
        return statistics.quantiles(self.percents, method="inclusive")


def distributions(book: Gradebook, name: str) -> tuple[Counter[str], list[Distribution]]:
    """Students by status, and their scores. Half-marked work is never set beside marked work."""
    written = {question.id for question in book.outline(name).written}
    statuses: Counter[str] = Counter()
    final, autograded = Distribution("Final scores", []), Distribution("Autograded part", [])
    for grade in book.grades(name):
        statuses["excused" if grade.excused else "waiting" if grade.pending else grade.status] += 1
        if grade.score is None:
            continue
        if grade.status == "graded" and grade.max_score:
            final.percents.append(100 * grade.score / grade.max_score)
        auto = grade.points.keys() - written
        if grade.raw_score is not None and (possible := sum(grade.points[q] for q in auto)):
            autograded.percents.append(
                100 * math.fsum(grade.scores[q] or 0 for q in auto) / possible
            )
    shown = [autograded, final] if statuses["needs_marking"] else [final]
    return statuses, [one for one in shown if one.percents]
