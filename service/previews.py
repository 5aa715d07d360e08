"""Shows the rubrics, and exactly what a judge would be sent."""

from __future__ import annotations

from contextlib import aclosing

from pydantic import BaseModel, Field

from ..datasets.records import Item
from ..judge.interface import Judge
from ..rubrics.base import Grade, Rubric
from ..rubrics.definition import Need
from ..rubrics.grader import Grader
from ..store.versions import Origin
from .shelf import origin_of


class RubricCard(BaseModel):
    name: str
    origin: Origin | None
    question: str
    passes: str | None = None
    fails: str | None = None
    not_applicable: str | None = None
    do_not_flag: list[str] = []
    needs: list[Need] = []
    only_with: list[Need] = []
    needs_judge: bool = True
    graded_by: str = Field(default="any judge", description="A check, a judge, or one and then the other.")
    findings: dict[str, str] = Field(default={}, description="What a check's findings say of the reply.")


def describe(rubric: Rubric) -> RubricCard:
    wording = rubric.definition.model_dump(include=set(RubricCard.model_fields))
    return RubricCard(
        **wording,
        origin=origin_of(rubric),
        needs_judge=rubric.needs_judge,
        graded_by=graded_by(rubric),
        findings=dict(rubric.kinds),
    )


def graded_by(rubric: Rubric) -> str:
    if not rubric.needs_judge:
        return "check"
    if rubric.checks_first:
        return "check, then judge"
    return "chat judge" if rubric.definition.chat_only or rubric.definition.each else "any judge"


def undefined(name: str) -> RubricCard:
    """For a rubric that is known only by name."""
    return RubricCard(name=name, origin=None, question=f"Does the reply pass on {name}?")


async def prompt_for(rubric: Rubric, judge: Judge, item: Item) -> str:
    asked = Grader(rubric, judge).ask(item)
    if isinstance(asked, Grade):
        return f"No judge is asked. The outcome is {asked.reason or asked.outcome}: {asked.rationale}"
    async with aclosing(judge):
        return await judge.preview(asked)
