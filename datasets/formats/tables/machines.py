"""Tells a machine's grades from people's answers. Only people's can certify a judge."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...records import Kind
from ..names import normalised

_GRADING = "judge|judges|grader|autograder|autoeval"
_MODELS = (
    r"(chat)?gpt\w*|claude|sonnet|opus|haiku|gemini|gemma_?\d\w*|(llama|qwen|deepseek|grok)\w*|mi[sx]tral"
    r"|openai|anthropic|promptfoo|smollm\w*|(phi|glm)_?\d\w*|(\dx)?\d{1,3}b"
)
_A_MACHINE = re.compile(
    rf"(^|_)({_GRADING}|{_MODELS}|llm|auto|automatic|automated|machine|embedded|classifier)($|_)"
    r"|^(ai|model|bot|script|code|o[1-9](_\w+)?)$"
)
_A_GRADE = re.compile(
    rf"(^|_)({_GRADING}|p_pass|needs_review|rationale)($|_)"
    rf"|^({_MODELS}|llm|ai|auto\w*|model|eval\w*)_(verdict|grade|score|label|says|rating|pass|passed)$"
    r"|^(eval|evals|evaluation|evaluations|grading|grading_result|verdicts)$"
)
_NAMES_THE_JUDGE = re.compile(r"(llm_)?(judge|grader)(_(model|name|llm))?|(eval|evaluator|grading)_model")
_HUNDREDTHS = re.compile(r"0?[.,](?!(\d|25|75)0*$)\d+")
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(["human", "person", "manual"], "human"),
    **dict.fromkeys(["constructed", "synthetic"], "constructed"),
    **dict.fromkeys(["model", "llm", "ai", "auto", "automatic", "machine", "judge", "code"], "model"),
}


def is_a_machine(name: str) -> bool:
    """Whether the name of a rater, column or sheet is that of a model or a script."""
    return "@" not in name and bool(_A_MACHINE.search(normalised(name)))


def taken_for_a_machine(whose: str) -> str:
    return (
        f"the answers of {whose} were taken for a machine's, which certify nothing. If people gave them, add"
        " --map kind==human"
    )


def shows_a_grade(names: Iterable[str]) -> bool:
    """Whether any of these fields is a judge's grade, which the rater may have seen."""
    return any(_A_GRADE.search(normalised(name)) for name in names)


def names_the_judge(column: str) -> bool:
    return bool(_NAMES_THE_JUDGE.fullmatch(normalised(column)))


def are_computed(scores: Iterable[str]) -> bool:
    """Whether there is a score such as 0.91, which people do not give."""
    return any(_HUNDREDTHS.fullmatch(score.strip()) for score in scores)


def kind_in(text: str) -> Kind | None:
    """The kind of label that a cell states."""
    return _KINDS.get(normalised(text))
