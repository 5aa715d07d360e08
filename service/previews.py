"""Shows the rubrics, and exactly what a judge would be sent."""

from __future__ import annotations

from contextlib import aclosing
from pathlib import Path

from pydantic import BaseModel, Field

from ..datasets.errors import NotFoundError, did_you_mean
from ..datasets.records import Item
from ..judge.interface import Judge
from ..rubrics.base import Grade, Rubric
from ..rubrics.definition import Need
from ..rubrics.grader import Grader
from ..store import items
from ..store.versions import Origin
from .registry import origin_of
from .workspace import Workspace


class RubricCard(BaseModel):
    name: str
    origin: Origin | None
    question: str
    passes: str | None = None
    fails: str | None = None
    not_applicable: str | None = None
    do_not_flag: list[str] = []
    guidance: str | None = None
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


def placeholder_card(name: str) -> RubricCard:
    """For a rubric that is known only by name, from imported labels or verdicts."""
    return RubricCard(name=name, origin=None, question=f"Does the reply pass on {name}?")


def item_to_preview(workspace: Workspace, source: Path | str, item_id: str | None) -> Item:
    """From a file, or the run of that name. By default, the first item."""
    if isinstance(source, Path):
        from ..datasets.formats.reading import read_files

        found = [each.item for each in read_files([source]).items]
    else:
        call = workspace.store.call
        seqs = call(items.item_seqs, source)
        seqs = seqs[:1] if item_id is None else [s for s in call(items.find_items, [(source, item_id)]) if s]
        found = [each.item for each in call(items.load_items, seqs)]
    for each in found:
        if item_id in (None, each.id):
            return each
    hint = did_you_mean(item_id or "", [str(each.id) for each in found])
    raise NotFoundError(f"{source} has no item {item_id!r}{hint}")


async def prompt_for(rubric: Rubric, judge: Judge, item: Item) -> str:
    asked = Grader(rubric, judge).ask(item)
    if isinstance(asked, Grade):
        return f"No judge is asked. The outcome is {asked.reason or asked.outcome}: {asked.rationale}"
    async with aclosing(judge):
        return await judge.preview(asked)
