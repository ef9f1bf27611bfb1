"""Work out a short calculation that was typed in quotes. Nothing in it is run as code."""

import ast
import math
import operator
import re
from collections.abc import Callable

MAX_LENGTH = 120
MAX_EXPONENT = 10**6
OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
FUNCTIONS = {"sqrt": math.sqrt, "exp": math.exp}
SIGNS = str.maketrans("\u00d7\u00b7\u00f7\u2212\u2013", "**/--", "$")
ARITHMETIC = re.compile(r"(?:[0-9.+\-*/() ]|sqrt|exp|e)+")
UNWRITTEN_PRODUCT = re.compile(r"(?<=[\d)]) *(?:x|(?=\())")


def calculated(text: str) -> float | None:
    """The value of "(6/7)^5", "1 - 0.3**2", "3 x 4", "2(1 - 1/e)" or "sqrt(2)"; else None."""
    if len(text) > MAX_LENGTH:
        return None
    source = " ".join(text.casefold().translate(SIGNS).replace("^", "**").split())
    source = UNWRITTEN_PRODUCT.sub("*", source)
    if not ARITHMETIC.fullmatch(source):
        return None
    try:
        return _value(ast.parse(source, mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError, KeyError):
        return None


def _value(node: ast.expr) -> float:
    """Every step is one operation on finite floats, so none can take long."""
    match node:
        case ast.Constant(int(literal) | float(literal)):
            value = float(literal)
        case ast.Name("e"):
            value = math.e
        case ast.UnaryOp(sign, operand):
            value = OPERATORS[type(sign)](_value(operand))
        case ast.BinOp(left, operation, right):
            first, second = _value(left), _value(right)
            if isinstance(operation, ast.Pow) and abs(second) > MAX_EXPONENT:
                raise OverflowError
            value = OPERATORS[type(operation)](first, second)
        case ast.Call(ast.Name(function), [argument], []):
            value = FUNCTIONS[function](_value(argument))
        case _:
            raise ValueError
    if not math.isfinite(value):
        raise OverflowError
    return value
