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

    def apply_to(self, namespace: dict[str, Any]) -> bool:
        """False, with nothing changed, unless the cell would start from the same values here."""
        try:
            if digest_of(namespace, self.reads) != self.inputs:
                return False
        except Exception:  # the student has put something there that cannot be pickled
            return False
        namespace.update(self.loaded())
        return True

    def loaded(self) -> dict[str, Any]:
        return pickle.loads(self.variables)


def digest_of(namespace: dict[str, Any], names: Iterable[str]) -> str:
    import joblib

    values = {name: namespace[name] for name in names if name in namespace}
    modules = {name: v.__name__ for name, v in values.items() if isinstance(v, ModuleType)}
    return str(joblib.hash((sorted(modules), values | modules)))
