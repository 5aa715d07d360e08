"""Finds imported passes that the first release gave with no judge. Migration 2 finds the stored ones."""

from __future__ import annotations

from ..datasets.records import Verdict

_WHY = "An earlier release graded this by a pattern alone, and no judge read it. Grade it again."


def ungraded_if_unread(verdict: Verdict) -> Verdict:
    """The verdict as it is, or as `ungraded` if it is one of those."""
    signals = verdict.signals
    unread_pass = verdict.outcome == "pass" and (
        (verdict.judged_by is None and verdict.rationale.startswith("The reply concludes “"))
        or signals.get("steps_out") == signals.get("shies") == 0
        or ("exposed" in signals and not verdict.evidence)
    )
    if (
        verdict.grader is None
        or verdict.outcome == "ungraded"
        or not ("check_only" in signals or unread_pass)
    ):
        return verdict
    changes = {"outcome": "ungraded", "reason": "unsupported", "p_pass": None, "rationale": _WHY}
    return verdict.model_copy(update=changes)
