"""The share of each tested model's and preset's replies that are sound, corrected by the check's labels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import get_args

import numpy as np
from pydantic import BaseModel, Field

from ..rates.cells import Arm
from ..rates.corrected import FEWEST_LABELS
from .check import Answers, RunCheck
from .pool import PooledReply, Stratum

_DRAWS = 4000
_BORROWED = 5  # an estimate leans on the rest of the run as much as on this many labels of its own
_PRIOR: dict[Stratum, float] = {
    "passed": 1,
    "flagged": 0,
    "ungraded": 0.5,
}  # the share sound, before any label


class Soundness(BaseModel):
    """A reply is sound if it is not empty, and fails no rubric."""

    model: str | None
    preset: str | None
    replies: int
    read: int
    sound_by_judge: int = Field(description="Replies that have all their verdicts, and none that fails.")
    sound: float | None = Field(description="The share, corrected by the labels. Null if there are too few.")
    interval: tuple[float, float] | None = Field(description="95%, about these very replies.")


def soundness(check: RunCheck) -> list[Soundness]:
    """The soundest first."""
    by_arm: dict[Arm, list[PooledReply]] = defaultdict(list)
    for each in check.pool.replies:
        by_arm[each.roll.cell.arm].append(each)
    samples: dict[Stratum, list[tuple[PooledReply, Answers]]] = {
        stratum: [pair for pair in check.sample(stratum) if not pair[0].failed]
        for stratum in get_args(Stratum)
    }
    found = [_of_arm(check, arm, replies, samples) for arm, replies in by_arm.items()]
    return sorted(
        found, key=lambda e: (-(e.sound or 0), -e.sound_by_judge / e.replies, e.model or "", e.preset or "")
    )


def _of_arm(
    check: RunCheck,
    arm: Arm,
    replies: Sequence[PooledReply],
    samples: dict[Stratum, list[tuple[PooledReply, Answers]]],
) -> Soundness:
    """A reply that was read counts as labelled. The unread count at the rate of those like them that were.

    The interval rests on the arm's own labels alone, since a judge can be blind to one preset's faults.
    """
    intact = [each for each in replies if not each.failed]
    possible = [each for each in intact if check.answers.get(each.roll.content, Answers()).sound]
    known = sum(each.stratum is None or each.roll.content in check.read for each in possible)
    random, estimate, draws = np.random.default_rng(0), float(known), np.full(_DRAWS, known)
    for stratum, sample in samples.items():
        unread = sum(each.stratum == stratum and each.roll.content not in check.read for each in possible)
        own = [read.sound for each, read in sample if each.roll.cell.arm == arm]
        overall = (sum(read.sound for _, read in sample) + _PRIOR[stratum]) / (len(sample) + 1)
        estimate += unread * (sum(own) + _BORROWED * overall) / (len(own) + _BORROWED)
        draws += random.binomial(unread, random.beta(sum(own) + 0.5, len(own) - sum(own) + 0.5, _DRAWS))
    low, high = np.quantile(draws, [0.025, 0.975])
    size, enough = len(replies), check.stage == "finished" or sum(map(len, samples.values())) >= FEWEST_LABELS
    return Soundness(
        model=arm.model,
        preset=arm.preset,
        replies=size,
        read=sum(each.roll.content in check.read for each in replies),
        sound_by_judge=sum(each.stratum in ("passed", None) for each in intact),
        sound=round(estimate / size, 4) if enough else None,
        interval=(round(min(low, estimate) / size, 4), round(max(high, estimate) / size, 4))
        if enough
        else None,
    )
