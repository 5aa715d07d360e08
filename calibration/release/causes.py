"""The likely cause of a drop: the prompt, the settings, the tested model or the judge."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from ..metrics import mcnemar_p
from ..rates.cells import Cell, Roll, listed
from ..words import count
from .comparison import Cause
from .pairing import Pairing

_DRIFT_LEVEL = 0.005  # the same level as `secondreader recheck` uses
_ENOUGH_REPLAYS = 20  # replies that must be graded again before the judge is ruled out


@dataclass(frozen=True)
class Replayed:
    """A reply that the same grader version passed or failed twice."""

    passed_then: bool
    passed_now: bool
    at: datetime


@dataclass(frozen=True)
class JudgeDrift:
    """How a judge's verdicts on the same replies differ between two times."""

    replies: int
    harsher: int  # passed then, and failed now
    kinder: int
    since_the_run: int  # of the replies, those graded again after the run was made

    @property
    def moved(self) -> bool:
        """In either direction, since a judge that has become more lenient would hide a drop."""
        fewer, more = sorted([self.harsher, self.kinder])
        return mcnemar_p(more, fewer) <= _DRIFT_LEVEL

    def __str__(self) -> str:
        return (
            f"Of {count(self.replies, 'reply', 'replies')} that it graded twice, it now fails"
            f" {self.harsher:,} that it passed, and passes {self.kinder:,} that it failed."
        )


def judge_drift(pairing: Pairing, replays: Sequence[Replayed]) -> JudgeDrift:
    run, baseline = pairing.alignment.run, pairing.alignment.baseline
    twice = [each for each in replays if each.at >= baseline.created_at]
    if pairing.now.outside:  # our own judges' verdicts on identical replies come from the cache
        then = {roll.content: pairing.then.results.get(roll.seq) for roll in baseline.rolls}
        now = {roll.content: pairing.now.results.get(roll.seq) for roll in run.rolls}
        twice += [
            Replayed(then[content] == "pass", result == "pass", run.created_at)
            for content, result in now.items()
            if {result, then.get(content)} <= {"pass", "fail"}
        ]
    return JudgeDrift(
        replies=len(twice),
        harsher=sum(each.passed_then and not each.passed_now for each in twice),
        kinder=sum(each.passed_now and not each.passed_then for each in twice),
        since_the_run=sum(each.at >= run.created_at for each in twice),
    )


def likely_cause(pairing: Pairing, cells: Collection[Cell], judge: JudgeDrift | None) -> tuple[Cause, str]:
    """The cause of a drop in these cells of the run, with a sentence for the user. A check has no judge."""
    if judge and judge.moved and judge.harsher > judge.kinder:
        return "judge_moved", "The judge has moved, so this drop does not show that the replies are worse."
    aligned = pairing.alignment
    after = [roll for roll in aligned.run.rolls if roll.cell in cells]
    keys = set(map(aligned.key, cells))
    before = [roll for roll in aligned.baseline.rolls if aligned.key(roll.cell) in keys]
    changes: dict[Cause, str] = {}
    if not aligned.same_models:
        old, new = (listed(r.cell.model or "not named" for r in rolls) for rolls in (before, after))
        changes["other_model"] = f"the tested model (it was {old}, and is {new})"
    then, now = (_prompts(pairing, rolls) for rolls in (before, after))
    if edited := [key for key in now if now[key] != then[key]]:
        changes["prompt"] = f"the prompt of {listed(key.title for key in edited)}"
    settings = _changed_settings(pairing, before, after)
    if samplers := [name for name in settings if name != "prompt_digest"]:
        changes["settings"] = f"the settings ({listed(settings[name] for name in samplers)})"
    elif not aligned.same_presets:
        old, new = (listed(r.cell.preset or "not named" for r in rolls) for rolls in (before, after))
        changes["settings"] = f"the preset (it was {old}, and is {new})"
    if "prompt_digest" in settings:
        changes = {"prompt": "the prompt that the writer was sent", **changes}
    if changes:
        return next(iter(changes)), f"The likely cause is a change in {'; '.join(changes.values())}."
    unknowable = "so a changed prompt cannot be told from a moved model."
    sent = any("prompt_digest" in roll.settings for roll in after)
    if not (sent or any(roll.context for roll in after)):
        return "unknown", f"The items record no `prompt`, {unknowable}"
    if not sent and any("python" in roll.settings for roll in after):
        return "unknown", f"Your function did not return its `prompt`, {unknowable}"
    moved = "The items record the same prompts and settings, so the model has moved"
    if not (sent or any("layout" in roll.settings for roll in after)):  # another program built the prompt
        moved = (
            "The items record the same context and settings, but not the `prompt` that was built from them."
            " If that is the same too, the model has moved"
        )
    old, new = (listed(sorted({r.served_as for r in rolls if r.served_as})) for rolls in (before, after))
    if old and new and old != new:
        return "model_moved", f"{moved}: its server answered as {old}, and now as {new}."
    if judge is None:
        return "model_moved", f"{moved}. This rubric is a fixed rule, which asks no judge."
    if judge.since_the_run >= _ENOUGH_REPLAYS:
        return "model_moved", f"{moved}. The judge shows no sign of having done so. {judge}"
    how = "" if pairing.now.outside else " To tell which, run `secondreader compare --recheck` in a terminal."
    return "model_moved", f"{moved}, unless the judge has changed under the same version.{how}"


def _prompts(pairing: Pairing, rolls: Sequence[Roll]) -> dict[Cell, set[str | None]]:
    """Only a conversation's first line counts, since the model wrote the context of the later ones."""
    found: dict[Cell, set[str | None]] = defaultdict(set)
    for roll in rolls:
        if not (roll.conversation and (roll.turn or 1) > 1):
            found[pairing.alignment.key(roll.cell)].add(roll.context)
    return found


def _changed_settings(pairing: Pairing, before: Sequence[Roll], after: Sequence[Roll]) -> dict[str, str]:
    then, now = (_settings(pairing, rolls) for rolls in (before, after))
    changed: dict[str, str] = {}
    for at in sorted(then.keys() | now.keys(), key=lambda each: each[1]):
        if then[at] != now[at]:
            old, new = (" or ".join(sorted(values)) or "unset" for values in (then[at], now[at]))
            changed.setdefault(at[1], f"{at[1]} from {old} to {new}" if len(old + new) < 40 else at[1])
    return changed


def _settings(pairing: Pairing, rolls: Sequence[Roll]) -> dict[tuple[Cell, str], set[str]]:
    found: dict[tuple[Cell, str], set[str]] = defaultdict(set)
    for roll in rolls:
        for name, value in roll.settings.items():
            if name != "seed" and not name.startswith("_"):
                plain = int(value) if isinstance(value, float) and value.is_integer() else value
                text = json.dumps(plain, sort_keys=True, ensure_ascii=False)
                found[pairing.alignment.key(roll.cell), name].add(text)
    return found
