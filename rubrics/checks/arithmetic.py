"""The value of a small arithmetic expression. Nothing in it is ever run."""

from __future__ import annotations

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

_LONGEST = 300  # characters
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(math, name) for name in ("sqrt", "pow", "log", "exp", "sin", "cos", "tan")},
    "abs": abs,
}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_MODULE = re.compile(r"\b(?:[Mm]ath|np|numpy)\.")
_DATE = re.compile(r"\d{4}([-/])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2\d{4}")
_ALLOWED = re.compile(rf"(?:[0-9. +\-*/%(),]|(?<=[0-9])e|pi|{'|'.join(_FUNCTIONS)})+")


def value_of(given: Any) -> float | None:
    """None for anything that is not a number or arithmetic, such as a date."""
    if isinstance(given, bool) or not isinstance(given, int | float | str) or len(str(given)) > _LONGEST:
        return None
    text = _MODULE.sub("", str(given)).replace("^", "**").replace("×", "*").strip()
    if _DATE.fullmatch(text):
        return None
    try:
        return _value(ast.parse(text, mode="eval").body) if _ALLOWED.fullmatch(text) else None
    except (SyntaxError, ArithmeticError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            return float(number)
        case ast.Name(id="pi"):
            return math.pi
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left), _value(right))
        case ast.UnaryOp(op=op, operand=operand) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(operand))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*map(_value, arguments))
    raise ValueError
