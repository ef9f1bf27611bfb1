"""Load test files with Otter's own classes."""

import ast
import importlib
import importlib.util
import sys
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import cloudpickle

from autograder import treecheck


@dataclass(frozen=True)
class Tests:
    file: Any  # Otter's ExceptionTestFile
    parameters: list[str]
    source: str

    @cached_property
    def literals(self) -> frozenset[str]:
        """The only texts that a hidden case may show. Most quiz forms never need them."""
        return _literals(self.source) | _kit_literals()


@lru_cache(maxsize=512)
def load_tests(source: str, path: Path) -> Tests:
    file = otter().ExceptionTestFile.from_string(source, str(path))
    for value in file.test_cases[0].body.test_func.__globals__.values():
        if isinstance(value, FunctionType):
            name_module(value)
    parameters = {name for case in file.test_cases for name in case.body._get_func_params()}
    return Tests(file, sorted(parameters), source)


def name_module(function: FunctionType) -> None:
    """Otter's test files have no name, so pickling a helper would load every lazy module."""
    function.__module__ = function.__module__ or "__main__"


@cache
def otter() -> ModuleType:
    """Otter's module of exception-format tests, with `treecheck` importable as in a handout."""
    sys.meta_path.insert(0, _KitFinder())
    cloudpickle.register_pickle_by_value(treecheck)  # the sandbox cannot import a probe
    if "otter" in sys.modules:
        return importlib.import_module("otter.test_files.exception_test")
    # Importing the `otter` package takes seconds, for exporters and validators that the two
    # modules of test classes do not use. So import those under packages that load lazily.
    folder = Path(importlib.util.find_spec("otter").origin).parent  # type: ignore[union-attr, arg-type]
    _lazy_package("otter", folder)
    package = _lazy_package("otter.test_files", folder / "test_files")
    module = importlib.import_module("otter.test_files.exception_test")
    vars(package)["test_case"] = module.test_case
    return module


def _lazy_package(name: str, folder: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
    assert spec and spec.loader
    package = sys.modules[name] = importlib.util.module_from_spec(spec)

    def load_the_rest(attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del vars(package)["__getattr__"]
        spec.loader.exec_module(package)  # type: ignore[union-attr]
        return getattr(package, attribute)

    vars(package)["__getattr__"] = load_the_rest
    return package


class _KitFinder:
    """Makes `treecheck.X` the very module `autograder.treecheck.X`, on first use."""

    def find_spec(self, name: str, *_: Any) -> Any:
        is_kit = name.partition(".")[0] == "treecheck"
        return importlib.util.spec_from_loader(name, self) if is_kit else None  # type: ignore[arg-type]

    def create_module(self, _: Any) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(f"autograder.{module.__name__}")


@cache
def _kit_literals() -> frozenset[str]:
    folder = Path(treecheck.__path__[0])
    return frozenset().union(
        *(_literals(path.read_text(encoding="utf-8")) for path in folder.glob("*.py"))
    )


def _literals(source: str) -> frozenset[str]:
    return frozenset(
        node.value
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
