"""A run's check and its result: how each model and preset did, the faults, and where the judge erred."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import BaseModel, Field

from ..calibration.rates.cells import Roll
from ..calibration.run_check.check import RunCheck
from ..calibration.run_check.soundness import Soundness, soundness
from ..calibration.run_check.standing import Standing
from ..datasets.records import Item, Verdict
from ..service.blindness import record_as_shown
from ..service.review.check_queue import standing_shown
from ..service.run_check import check_of, standing
from ..service.workspace import Workspace
from ..store import items, verdicts
from ..store.run_checks import surest_flags
from .failures import CONFIRMED, EMPTY, FoundBy, faults_of, notes_on

EXAMPLES = 3  # of each kind of fault
_OPENING = 200  # characters of a reply that are shown where nothing is quoted

_SUREST_FIRST: tuple[FoundBy, ...] = get_args(FoundBy)


class FaultExample(BaseModel):
    item: str
    case: str
    model: str | None
    preset: str | None
    found_by: FoundBy = Field(description="`both`: a rater confirmed the judge. `judge`: nobody has read it.")
    quotes: list[str]
    opening: str = Field(description="How the reply begins.")
    reason: str = Field(description="The judge's or the check's, if it failed the reply.")
    notes: list[str] = Field(description="The raters'.")


class FaultKind(BaseModel):
    rubric: str = Field(description=f"Or `{EMPTY}`.")
    replies: int = Field(description="By the labels where there are any, and otherwise by the verdicts.")
    confirmed: int = Field(description="Those of them that a rater failed.")
    where: dict[str, int] = Field(description="By tested model and preset, the most first.")
    examples: list[FaultExample] = Field(description="The surest first.")


class JudgeErrors(BaseModel):
    by: Literal["rubric", "preset", "case"]
    name: str
    read: int = Field(description="Replies.")
    missed: int = Field(description="Verdicts that passed where a rater failed, even on a flagged reply.")
    wrongly_flagged: int


class RunResult(BaseModel):
    models: list[Soundness] = Field(description="Each tested model and preset, the soundest first.")
    faults: list[FaultKind] = Field(description="The most frequent first.")
    errors: list[JudgeErrors] = Field(description="Where the verdicts that raters overruled lie.")


class RunReading(Standing):
    result: RunResult | None = Field(description="Null until the check is finished, unless it is revealed.")


@dataclass(frozen=True)
class _Failure:
    roll: Roll
    found_by: FoundBy
    rubrics_failed: int  # by the whole reply


def run_reading(
    workspace: Workspace, run: str, *, reveal: bool = False, for_a_person: bool = True
) -> RunReading:
    """The verdicts that a person is shown are noted as seen."""
    found = standing_shown(workspace, run) if for_a_person else standing(workspace, run)
    if not (found.finished or reveal):
        return RunReading(**dict(found), result=None)
    check = check_of(workspace, run)
    kinds = [_kind(workspace, check, rubric, own, for_a_person) for rubric, own in _failures(check).items()]
    result = RunResult(
        models=soundness(check),
        faults=sorted(kinds, key=lambda kind: (-kind.replies, -kind.confirmed, kind.rubric)),
        errors=list(_errors(check)),
    )
    return RunReading(**dict(found), result=result)


def _failures(check: RunCheck) -> dict[str, list[_Failure]]:
    """By rubric."""
    found: dict[str, list[_Failure]] = defaultdict(list)
    for roll, own in faults_of(check, list(check.pool.graders.values())):
        for rubric, by in own.items():
            found[rubric].append(_Failure(roll, by, len(own)))
    return found


def _kind(
    workspace: Workspace, check: RunCheck, rubric: str, failures: list[_Failure], for_a_person: bool
) -> FaultKind:
    call, graded = workspace.store.call, check.pool.graders.get(rubric)
    flags = call(surest_flags, check.pool.run, rubric, graded.version, graded.judge) if graded else {}
    place = {item: at for at, item in enumerate(flags)}
    ranked = sorted(
        failures, key=lambda e: (_SUREST_FIRST.index(e.found_by), -e.rubrics_failed, place.get(e.roll.seq, 0))
    )
    distinct: dict[str, _Failure] = {}
    for each in ranked:
        distinct.setdefault(each.roll.content, each)
    shown = list(distinct.values())[:EXAMPLES]
    if for_a_person:
        record_as_shown(workspace, rubric, [each.roll.content for each in shown if graded])
    seqs = [each.roll.seq for each in shown]
    loaded = {each.seq: each.item for each in call(items.load_items, seqs)}
    said = {e.item: e.verdict for e in call(verdicts.load_verdicts, [flags[s] for s in seqs if s in flags])}
    notes = notes_on(workspace, seqs)
    return FaultKind(
        rubric=rubric,
        replies=len(failures),
        confirmed=sum(each.found_by in CONFIRMED for each in failures),
        where=dict(Counter(str(each.roll.cell.arm) for each in failures).most_common()),
        examples=[
            _example(each, loaded[seq], said.get(seq), notes[seq].get(rubric, []))
            for seq, each in zip(seqs, shown, strict=True)
        ],
    )


def _example(failure: _Failure, item: Item, verdict: Verdict | None, notes: list[str]) -> FaultExample:
    text = " ".join(item.output.split())
    return FaultExample(
        item=item.id or "",
        case=failure.roll.cell.case,
        model=item.model,
        preset=item.preset,
        found_by=failure.found_by,
        quotes=[each.quote for each in verdict.evidence if each.quote] if verdict else [],
        opening=text[:_OPENING] + "…" * (len(text) > _OPENING),
        reason=verdict.rationale if verdict else "",
        notes=notes,
    )


def _errors(check: RunCheck) -> Iterator[JudgeErrors]:
    """Errors that are bunched matter, since a bound on the whole run says little of one case's rolls."""
    groupings: dict[Literal["rubric", "preset", "case"], Callable[[Roll, str], str]] = {
        "rubric": lambda _, rubric: rubric,
        "preset": lambda roll, _: str(roll.cell.arm),
        "case": lambda roll, _: roll.cell.case,
    }
    labelled = list(check.overruled())
    for by, name_of in groupings.items():
        counts: dict[str, Counter[str | None]] = defaultdict(Counter)
        read: dict[str, set[int]] = defaultdict(set)
        for reply, rubric, how in labelled:
            counts[name := name_of(reply.roll, rubric)][how] += 1
            read[name].add(reply.roll.seq)
        rows = [
            JudgeErrors(
                by=by,
                name=name,
                read=len(read[name]),
                missed=n["missed"],
                wrongly_flagged=n["wrongly_flagged"],
            )
            for name, n in counts.items()
            if name and n.total() > n[None]
        ]
        yield from sorted(rows, key=lambda row: (-row.missed, -row.wrongly_flagged, row.name))
