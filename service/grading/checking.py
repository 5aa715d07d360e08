"""Runs the deterministic checks on one line, at once. Nothing is stored, and no judge is asked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import cast

from pydantic import BaseModel, Field

from ...datasets.errors import Fault, InputError
from ...datasets.records import Item, Verdict
from ...judge.interface import Judge
from ...rubrics.base import Grade, Rubric
from ...rubrics.grader import Grader
from ...rubrics.text.reasoning import reasoning_spans
from ..registry import RubricRegistry

# The checks for faults that make a line unfit to be spoken. Slop is not one of those.
_DEFAULT_CHECKS = (
    *("well_formed", "no_repetition", "right_language", "right_length"),
    *("valid_json", "right_command", "openings_offered"),
)


class CheckResult(BaseModel):
    ok: bool = Field(description="Some check was settled, none failed, and none was left without an answer.")
    symptoms: list[str] = Field(description="The kinds of the findings that count against the line.")
    verdicts: list[Verdict]
    skipped: list[str] = Field(description="The rubrics asked for that only a judge could settle.")
    warnings: list[str] = Field(default=[], description="About the request, such as a misspelt field.")


def check(registry: RubricRegistry, item: Item, names: Sequence[str] = ()) -> CheckResult:
    """With no names, and none in the item, every check that the item calls for."""
    if names or item.rubrics:
        rubrics = registry.for_item(item, names)
    else:
        rubrics = [rubric for rubric in registry.chosen(_DEFAULT_CHECKS) if rubric.calls_for(item)]
    runnable = [rubric for rubric in rubrics if rubric.checks_first or not rubric.needs_judge]
    if not runnable:
        asked = ", ".join(names or item.rubrics)
        raise InputError(Fault(f"nothing in {asked} can be checked without a judge", field="rubrics"))
    by_rubric = {rubric.name: verdict for rubric in runnable if (verdict := _checker(rubric).check(item))}
    verdicts = list(by_rubric.values())
    return CheckResult(
        ok=bool(verdicts) and all(verdict.outcome in ("pass", "not_applicable") for verdict in verdicts),
        symptoms=list(dict.fromkeys(each.kind for v in verdicts for each in v.findings if not each.ok)),
        verdicts=verdicts,
        skipped=[rubric.name for rubric in rubrics if rubric.name not in by_rubric],
    )


class _NoJudge:
    name, reader = "check", None

    def fingerprint(self) -> Mapping[str, object]:
        return {}


class _Checker(Grader):
    """A grader that runs only a rubric's checks."""

    def check(self, item: Item) -> Verdict | None:
        """None if only a judge could decide."""
        asked = self.ask(item)
        return self._verdict(item, asked, None) if isinstance(asked, Grade) else None

    def _story(self, item: Item) -> Item:
        return super()._story(item) if has_reasoning(item.output) else item


@lru_cache(maxsize=8)
def has_reasoning(output: str) -> bool:
    """Cached, since every check of a line asks."""
    return bool(reasoning_spans(output))


@lru_cache(maxsize=256)
def _checker(rubric: Rubric) -> _Checker:
    if rubric.definition.combiner:  # it adjusts a judge's answers, and there are none
        rubric = type(rubric)(rubric.definition.model_copy(update={"combiner": None}))
    return _Checker(rubric, cast(Judge, _NoJudge()))
