"""Second opinions on quiz keys, from scikit-learn and simulation. A `proof` gets this module."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from sklearn import ensemble, linear_model, metrics, model_selection
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

__all__ = ["ensemble", "linear_model", "metrics", "model_selection", "np"]

TRIALS = 200_000


def column(values: Any) -> Any:
    """One feature, or rows of several, as a matrix."""
    return np.asarray(values, dtype=float).reshape(len(values), -1)


def regressor(x: Any, y: Any, **settings: Any) -> Any:
    return DecisionTreeRegressor(random_state=0, **settings).fit(column(x), y)


def classifier(*groups: Sequence[int]) -> Any:
    """A tree on one feature, which is 0 for the first group of class counts, 1 for the next..."""
    rows = [
        (x, label)
        for x, counts in enumerate(groups)
        for label, count in enumerate(counts)
        for _ in range(count)
    ]
    x, y = zip(*rows, strict=True)
    return DecisionTreeClassifier(random_state=0).fit(column(x), y)


def gini(counts: Sequence[int]) -> float:
    return classifier(counts).tree_.impurity[0]


def node_totals(model: Any) -> Any:
    """Each node's impurity times its rows, which for regression is its SSE."""
    return model.tree_.impurity * model.tree_.n_node_samples


def follow(root: Any, row: Mapping[str, float]) -> float:
    """Have scikit-learn learn a drawn tree from points beside its thresholds, and predict `row`."""
    cuts = list(_cuts(root))
    sides = [
        [cut + side for name, cut in cuts if name == feature for side in (-0.25, 0.25)] or [0]
        for feature in row
    ]
    points = list(itertools.product(*sides))
    values = [_leaf(root, dict(zip(row, point, strict=True))) for point in points]
    return regressor(points, values).predict([list(row.values())])[0]


def simulate(trial: Callable[[Any, int], Any], trials: int = TRIALS) -> Any:
    """`trial(rng, trials)` returns one outcome per trial."""
    return trial(np.random.default_rng(0), trials)


def correlated_averages(spread: float, correlation: float, count: int) -> Any:
    """Many averages, each of `count` predictions that have this spread and pairwise correlation."""
    rng = np.random.default_rng(0)
    shared = rng.standard_normal(TRIALS)
    own = sum(rng.standard_normal(TRIALS) for _ in range(count)) / count
    return spread * (np.sqrt(correlation) * shared + np.sqrt(1 - correlation) * own)


def boosted(x: Any, y: Any, rate: float, rounds: int) -> Any:
    """What boosted stumps predict for their own training rows."""
    model = ensemble.GradientBoostingRegressor(learning_rate=rate, n_estimators=rounds, max_depth=1)
    return model.fit(column(x), y).predict(column(x))


def _cuts(node: Any) -> Iterator[tuple[str, float]]:
    if isinstance(node, tuple):
        name, cut = node[0].split(" ≤ ")
        yield name, float(cut)
        yield from _cuts(node[1])
        yield from _cuts(node[2])


def _leaf(node: Any, row: Mapping[str, float]) -> float:
    while isinstance(node, tuple):
        name, cut = next(_cuts(node))
        node = node[1] if row[name] < cut else node[2]
    return float(str(node).split()[0])
