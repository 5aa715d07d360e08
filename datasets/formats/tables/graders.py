"""Tells a machine's grades from people's answers, which alone may certify a judge."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..names import plain

_GRADING = "judge|judges|grader|autograder|autoeval"
_MODELS = (
    r"(chat)?gpt\w*|claude|sonnet|opus|haiku|gemini|gemma_?\d\w*|(llama|qwen|deepseek|grok)\w*|mi[sx]tral"
    "|openai|anthropic|promptfoo"
)
_A_MACHINE = re.compile(
    rf"(^|_)({_GRADING}|{_MODELS}|llm|auto|automatic|automated|machine)($|_)|^(ai|model)$"
)
_A_GRADE = re.compile(
    rf"(^|_)({_GRADING}|p_pass|needs_review|rationale)($|_)"
    rf"|^({_MODELS}|llm|ai|auto\w*|model|eval\w*)_(verdict|grade|score|label|says|rating|pass|passed)$"
    r"|^(eval|evals|evaluation|evaluations|grading|grading_result|verdicts)$"
)


def is_a_machine(name: str) -> bool:
    """For the name of a rater, or of a column or sheet of answers."""
    return "@" not in name and bool(_A_MACHINE.search(plain(name)))


def shows_a_grade(names: Iterable[str]) -> bool:
    """Whether a field is a judge's grade, which whoever labelled beside it may have seen."""
    return any(_A_GRADE.search(plain(name)) for name in names)
