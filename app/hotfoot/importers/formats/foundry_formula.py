"""Works out Foundry's formulas, such as `floor(@prof / 2) + 1`. Nothing in one is executed."""

import ast
import math
import operator
import re
from collections.abc import Callable

_LONGEST = 120
_LARGEST = 10_000
_REFERENCE = re.compile(r"@(\w+(?:[.-][a-zA-Z]\w*)*)")
_FLAVOUR = re.compile(r"\[[^\[\]]*\]")
_FORMULA = re.compile(r"(?:[-+*/(),.\d ]|floor|ceil|min|max|abs)*")
_OPERATIONS: dict[object, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
    "min": min,
    "max": max,
}


class NotFixed(Exception):
    """The formula rolls dice, or needs something that only Foundry knows."""


def evaluate(formula: object, look_up: Callable[[str], float]) -> float:
    """Work out a formula, or raise `NotFixed`. `look_up` gives the value of an @reference."""
    if not isinstance(formula, str):
        return bounded(formula)
    if len(formula) > _LONGEST:
        raise NotFixed
    if formula in ("true", "false"):
        return formula == "true"
    try:
        return bounded(_value_of(ast.parse(_arithmetic(formula, look_up), mode="eval").body))
    except (SyntaxError, LookupError, TypeError, ValueError, ArithmeticError, RecursionError):
        raise NotFixed from None


def bounded(number: object) -> float:
    if not isinstance(number, int | float) or not abs(number) < _LARGEST:
        raise NotFixed
    return number


def _arithmetic(formula: str, look_up: Callable[[str], float]) -> str:
    words = _REFERENCE.sub(lambda name: f"({look_up(name[1]):f})", _FLAVOUR.sub("", formula))
    arithmetic = re.sub(r"(?<=\d) ?ft\.?$", "", words.strip())
    if not _FORMULA.fullmatch(arithmetic) or re.search(r"[\d.][a-z]", arithmetic):
        raise NotFixed
    return arithmetic


def _value_of(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            return number
        case ast.UnaryOp(op=op, operand=operand):
            return _OPERATIONS[type(op)](_value_of(operand))
        case ast.BinOp(left=left, op=op, right=right):
            return _OPERATIONS[type(op)](_value_of(left), _value_of(right))
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return _OPERATIONS[name](*map(_value_of, arguments))
    raise NotFixed
