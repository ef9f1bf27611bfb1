"""Import libraries in the warm process, and touch what they would otherwise load on first use."""

import importlib
import sys
from contextlib import suppress

_exercised: set[str] = set()


def import_all(modules: list[str]) -> None:
    for module in modules:
        with suppress(ImportError):
            importlib.import_module(module)


def preload(modules: list[str]) -> None:
    import_all(modules)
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
    pd.crosstab(frame["kind"], frame["size"])


def _pyplot() -> None:
    import matplotlib.pyplot as plt

    _, axes = plt.subplots()
    axes.plot([0, 1], label="line")
    axes.scatter([0], [1])
    axes.bar(["bar"], [1])
    axes.legend()
    if pandas := sys.modules.get("pandas"):
        pandas.Series([0, 1]).plot(ax=plt.subplots()[1])
    plt.close("all")


def _trees() -> None:
    import pandas as pd
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    rows, targets = pd.DataFrame({"size": [0, 1]}), pd.Series([0, 1])
    for tree in (DecisionTreeClassifier(), DecisionTreeRegressor()):
        tree.fit(rows, targets).score(rows, targets)


EXERCISES = {
    "pandas": _pandas,
    "matplotlib.pyplot": _pyplot,
    "sklearn.tree": _trees,
}
