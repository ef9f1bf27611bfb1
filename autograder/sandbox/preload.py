"""Import libraries in the warm process, and touch what they would otherwise load on first use."""

import importlib
import sys
from contextlib import suppress

_exercised: set[str] = set()


def preload(modules: list[str]) -> None:
    for module in modules:
        with suppress(ImportError):
            importlib.import_module(module)
    for module, exercise in EXERCISES.items():
        if module in sys.modules and module not in _exercised:
            _exercised.add(module)
            exercise()


def _pandas() -> None:
    import io

    import pandas as pd

    frame = pd.read_csv(io.StringIO("kind,size\na,1\nb,2.5\n"))
    repr(frame.groupby("kind")["size"].agg(["mean"]).round(1))
    repr(pd.get_dummies(frame).describe())


def _pyplot() -> None:
    import matplotlib.pyplot as plt

    figure, axes = plt.subplots()
    axes.plot([0, 1], label="line")
    axes.scatter([0], [1])
    axes.bar(["bar"], [1])
    axes.legend()
    plt.close(figure)


def _trees() -> None:
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    for tree in (DecisionTreeClassifier(), DecisionTreeRegressor()):
        tree.fit([[0], [1]], [0, 1]).score([[0], [1]], [0, 1])


EXERCISES = {
    "pandas": _pandas,
    "matplotlib.pyplot": _pyplot,
    "sklearn.tree": _trees,
}
