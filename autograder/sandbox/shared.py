"""What one of the handout's cells left behind in the judge, for a notebook to take over."""

import pickle
from collections.abc import Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any


@dataclass(frozen=True)
class SharedResult:
    reads: tuple[str, ...]
    inputs: str  # a digest of those variables, as they stood
    variables: bytes  # a pickle of all that the cell assigned

    def loaded(self) -> dict[str, Any]:
        return pickle.loads(self.variables)


_kept: dict[str, tuple[tuple[str, ...], str, dict[str, Any]]] = {}  # by the cell's source


def keep(results: dict[str, SharedResult]) -> None:
    """Have them ready in this process, and in its forks."""
    for source, result in results.items():
        _kept[source] = (result.reads, result.inputs, result.loaded())


def take_over(source: str, namespace: dict[str, Any]) -> bool:
    """False, with nothing changed, unless this cell's result is kept and has the same inputs."""
    if source not in _kept:
        return False
    reads, inputs, variables = _kept.pop(source)  # later cells may alter them
    try:
        if digest_of(namespace, reads) != inputs:
            return False
    except Exception:  # the student has put something there that cannot be pickled
        return False
    namespace.update(variables)
    return True


def digest_of(namespace: dict[str, Any], names: Iterable[str]) -> str:
    import joblib

    values = {name: namespace[name] for name in names if name in namespace}
    modules = {name: v.__name__ for name, v in values.items() if isinstance(v, ModuleType)}
    return str(joblib.hash((sorted(modules), values | modules)))
