"""Means and correlations from running sums, each with an interval that widens in a small class."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

ERROR_RATE = 0.05
MIN_FOR_CORRELATION = 20
MIN_EACH_SIDE = 3  # with fewer right or fewer wrong, a correlation describes one or two people


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(total: float, count: int, error_rate: float = ERROR_RATE) -> Estimate:
    """Wilson's interval. Part marks vary less than all-or-nothing ones, so there it errs wide."""
    mean, z = total / count, _z(error_rate)
    pull = z * z / count
    centre = (mean + pull / 2) / (1 + pull)
    spread = z * math.sqrt(max(mean * (1 - mean), 0) / count + pull / (4 * count)) / (1 + pull)
    return Estimate(mean, max(centre - spread, 0), min(centre + spread, 1))


@dataclass(slots=True)
class Correlation:
    """Between a question's score `x` and the score `y` on the other questions, both from 0 to 1."""

    count: int = 0
    below_full: int = 0
    above_zero: int = 0
    x: float = 0
    y: float = 0
    xx: float = 0
    yy: float = 0
    xy: float = 0

    def add(self, x: float, y: float) -> None:
        self.count += 1
        self.below_full += x < 1
        self.above_zero += x > 0
        self.x += x
        self.y += y
        self.xx += x * x
        self.yy += y * y
        self.xy += x * y

    def estimate(self) -> Estimate | None:
        """Pearson's r with Fisher's interval, or None where the class cannot support one."""
        n = self.count
        if n < MIN_FOR_CORRELATION or min(self.below_full, self.above_zero) < MIN_EACH_SIDE:
            return None
        spread_x, spread_y = self.xx - self.x**2 / n, self.yy - self.y**2 / n
        if min(spread_x, spread_y) < 1e-9:
            return None
        r = (self.xy - self.x * self.y / n) / math.sqrt(spread_x * spread_y)
        r = min(max(r, -1 + 1e-9), 1 - 1e-9)
        reach = _z(ERROR_RATE) / math.sqrt(n - 3)
        return Estimate(r, math.tanh(math.atanh(r) - reach), math.tanh(math.atanh(r) + reach))


def _z(error_rate: float) -> float:
    return NormalDist().inv_cdf(1 - error_rate / 2)
