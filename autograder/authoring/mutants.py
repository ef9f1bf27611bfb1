"""Small mechanical changes to a reference answer. One that keeps full marks may show a gap."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass

OPERATORS: dict[type[ast.AST], type[ast.AST]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Pow: ast.Mult,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
}
WORDS = {"min": "max", "max": "min", "mean": "median", "sum": "mean", "std": "var", "var": "std"}
WORDS |= {f"{kind}{a}": f"{kind}{WORDS[a]}" for kind in ("arg", "idx") for a in ("min", "max")}
PARTS = {"train": "test", "test": "train", "left": "right", "right": "left"}


@dataclass(frozen=True)
class Mutant:
    change: str
    source: str


def mutants(source: str) -> Iterator[Mutant]:
    tree = ast.parse(source)
    original = ast.unparse(tree).splitlines()
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in list(ast.walk(tree)):
        for field, value in _changes(node, names):
            before = getattr(node, field)
            setattr(node, field, value)
            mutated = ast.unparse(tree)
            setattr(node, field, before)
            pairs = zip(original, mutated.splitlines(), strict=False)
            old, new = next((old, new) for old, new in pairs if old != new)
            yield Mutant(f"`{old.strip()}` -> `{new.strip()}`", mutated)


def _changes(node: ast.AST, names: set[str]) -> Iterator[tuple[str, object]]:
    """Each (field, other value) that makes a mutant of this node."""
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) if type(op) in OPERATORS:
            yield "op", OPERATORS[type(op)]()
        case ast.Compare(ops=[comparison]) if type(comparison) in OPERATORS:
            yield "ops", [OPERATORS[type(comparison)]()]
        case ast.UnaryOp(op=ast.USub() | ast.Invert()):
            yield "op", ast.UAdd()
        case ast.Constant(value=bool(flag)):
            yield "value", not flag
        case ast.Constant(value=int(number) | float(number)):
            yield "value", number + 1
        case ast.Attribute(attr=word) if word in WORDS:
            yield "attr", WORDS[word]
        case ast.Name(id=word, ctx=ast.Load()):
            swapped = "_".join(PARTS.get(part, part) for part in word.split("_"))
            if word in ("min", "max") or (swapped != word and swapped in names):
                yield "id", WORDS.get(word, swapped)
        case ast.Call(keywords=keywords):
            for dropped in keywords:
                yield "keywords", [copy.copy(kept) for kept in keywords if kept is not dropped]
