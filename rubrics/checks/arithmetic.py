"""Evaluates a small arithmetic expression, without `eval`."""

from __future__ import annotations

import ast
import math
import re
from typing import Any

from simpleeval import DEFAULT_OPERATORS, InvalidExpression, SimpleEval

_LONGEST = 300  # characters
_FUNCTIONS = {name: getattr(math, name) for name in ("sqrt", "pow", "log", "exp", "sin", "cos", "tan")}
_FUNCTIONS["abs"] = abs
# Everything is a float, so that a huge power overflows at once and is never worked out.
_EVALUATOR: Any = SimpleEval(DEFAULT_OPERATORS | {ast.Pow: math.pow}, _FUNCTIONS, {"pi": math.pi})
_EVALUATOR.nodes[ast.Constant] = lambda node: float(node.value)
_MODULE = re.compile(r"\b(?:[Mm]ath|np|numpy)\.")
_DATE = re.compile(r"\d{4}([-/])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2\d{4}")
_ALLOWED = re.compile(rf"(?:[0-9. +\-*/%(),]|(?<=[0-9])e|pi|{'|'.join(_FUNCTIONS)})+")


def value_of(given: Any) -> float | None:
    """None for anything that is not a number or arithmetic, such as a date."""
    if isinstance(given, bool) or not isinstance(given, int | float | str) or len(str(given)) > _LONGEST:
        return None
    text = _MODULE.sub("", str(given)).replace("^", "**").replace("×", "*").strip()
    if _DATE.fullmatch(text) or not _ALLOWED.fullmatch(text):
        return None
    try:
        return float(_EVALUATOR.eval(text))
    except (
        InvalidExpression,
        SyntaxError,
        ArithmeticError,
        ValueError,
        TypeError,
        RecursionError,
        MemoryError,
    ):
        return None
