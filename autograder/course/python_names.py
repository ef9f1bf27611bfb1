"""Which global names a piece of Python binds and reads."""

import ast
from collections.abc import Iterator, Sequence

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda)


def bound_names(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, COMPREHENSIONS):
        for child in ast.iter_child_nodes(node):
            yield from bound_names(child)


def read_names(node: ast.AST) -> set[str]:
    """Every name read anywhere inside, so locals too."""
    return {
        child.id
        for child in ast.walk(node)
        if isinstance(child, ast.Name) and isinstance(child.ctx, ast.Load)
    }


def free_names(node: ast.AST, known: frozenset[str] = frozenset()) -> set[str]:
    """The globals that this code may read before it has certainly bound them itself."""
    match node:
        case ast.Name(id=name, ctx=ast.Load() | ast.Del()):
            return {name} - known
        case ast.AugAssign(target=ast.Name(id=name)):
            return {name} - known | free_names(node.value, known)
        case ast.Global(names=names):
            return set(names)
        case ast.For():
            inside = known.union(bound_names(node.target))
            return _free_in([node.iter, *node.orelse], known) | _free_in(node.body, inside)
        case ast.FunctionDef() | ast.Lambda():
            body = node.body if isinstance(node.body, list) else [node.body]
            own = {arg.arg for arg in ast.iter_child_nodes(node.args) if isinstance(arg, ast.arg)}
            own.update(*map(bound_names, body))
            outside = [node.args, *getattr(node, "decorator_list", [])]
            # A function runs later, when an example may have rebound what is known now.
            return _free_in(outside, known) | _free_in(body, frozenset(own))
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            inside = known.union(*(bound_names(loop.target) for loop in node.generators))
            first = free_names(node.generators[0].iter, known)
            return first | _free_in(list(ast.iter_child_nodes(node)), inside)
    fields = (value if isinstance(value, list) else [value] for _, value in ast.iter_fields(node))
    return set().union(*(_free_in(field, known) for field in fields))


def _free_in(block: Sequence[object], known: frozenset[str]) -> set[str]:
    free: set[str] = set()
    for node in block:
        if isinstance(node, ast.AST):
            free |= free_names(node, known)
        if isinstance(node, ast.Assign | ast.Import | ast.ImportFrom | ast.FunctionDef):
            known = known.union(bound_names(node))
    return free
