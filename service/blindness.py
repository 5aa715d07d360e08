"""Keeps pages and the terminal from showing verdicts on the items that a rater is about to be asked for.

Any verdict that is shown is recorded, because a later label on its item is not blind.
"""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import islice

from ..calibration.rates.giveaways import FEWEST_VERDICTS, REVEALING, unanimous
from ..datasets.records import Verdict
from ..store import audit_order, exposures, items
from .run_check import check_of, finished_checks
from .workspace import Workspace

_UPCOMING_IN_CHECK = 80  # well over what a good judge's check takes, in a run of any size
_SHORT_RUN = 30


def is_checked(workspace: Workspace, run: str) -> bool:
    """Once a run's check is finished, nothing of it is held back."""
    return bool(finished_checks(workspace, {run}))


def check_comes_first(workspace: Workspace, run: str) -> bool:
    """Whether `grade` and `roll` hold verdicts back for the check. Most of a short run is read anyway."""
    check = check_of(workspace, run)
    return len(check.pool.replies) > _SHORT_RUN and check.stage != "finished"


def upcoming_in_check(workspace: Workspace, run: str) -> set[str]:
    """The content that the run's check is about to ask for."""
    return {each.roll.content for each in islice(check_of(workspace, run).to_read(), _UPCOMING_IN_CHECK)}


def pick_to_show(
    workspace: Workspace, rubric: str, contents: Sequence[str], limit: int, *, before_an_audit: bool = False
) -> list[str]:
    """Picks the first `limit` of `contents` whose verdicts may be shown, and records them as shown.

    With `before_an_audit`, nothing is held back on a rubric that nobody has begun to audit.
    """
    if not (contents and limit):
        return []
    store = workspace.store
    hiding = not before_an_audit or store.call(audit_order.has_started, rubric)
    hidden = store.call(audit_order.upcoming, rubric) if hiding else set()
    chosen = [content for content in dict.fromkeys(contents) if content not in hidden][:limit]
    store.call(exposures.expose, rubric, chosen)
    return chosen


def surest_failures(workspace: Workspace, run: str, verdicts: Sequence[Verdict], each: int) -> list[Verdict]:
    """The `each` most confident failures on each rubric, to show when a run has been graded."""
    hidden = upcoming_in_check(workspace, run) if check_comes_first(workspace, run) else set()
    surest: dict[str, list[Verdict]] = {}
    for verdict in verdicts:
        kept = surest.setdefault(verdict.rubric, [])
        if verdict.outcome == "fail":
            insort(kept, verdict, key=lambda v: v.p_pass or 0)
            # Keep spares, since the next items to read will be held back.
            del kept[each + audit_order.UPCOMING + _UPCOMING_IN_CHECK :]
    chosen: list[Verdict] = []
    for rubric, candidates in surest.items():
        by_content = {k: v for k, v in _by_content(workspace, run, candidates).items() if k not in hidden}
        chosen += map(
            by_content.__getitem__,
            pick_to_show(workspace, rubric, list(by_content), each, before_an_audit=True),
        )
    return chosen


def held_back(workspace: Workspace, rubric: str, exposed: Collection[str], *, check: bool) -> bool:
    """Whether a rubric's counts by case and turn must stay hidden.

    `exposed` is the content whose verdicts those counts would give away. If they may be shown, it is recorded
    as shown. All the counts are hidden together, or the totals would give the hidden ones away. Few people
    audit a check, so its counts are hidden only once somebody has begun to.
    """
    call = workspace.store.call
    if not (unseen := _unseen(workspace, rubric, exposed)):
        return False
    hiding = not check or call(audit_order.has_started, rubric)
    if hiding and (unseen - call(audit_order.audited, rubric) or unseen & call(audit_order.upcoming, rubric)):
        return True
    call(exposures.expose, rubric, list(unseen))
    return False


def record_as_shown(workspace: Workspace, rubric: str, contents: Collection[str]) -> None:
    """Records that these verdicts were shown where anyone could see them."""
    if unseen := _unseen(workspace, rubric, contents):
        workspace.store.call(exposures.expose, rubric, list(unseen))


def note_small_totals(workspace: Workspace, run: str, groups: Iterable[tuple[Hashable, Verdict]]) -> None:
    """Records as shown the verdicts that a table of totals gives away: those of small, unanimous groups."""
    first_few: dict[tuple[str, Hashable], list[Verdict]] = defaultdict(list)
    for group, verdict in groups:
        if verdict.outcome in REVEALING and len(own := first_few[verdict.rubric, group]) < FEWEST_VERDICTS:
            own.append(verdict)
    for (rubric, _), own in first_few.items():
        if len(own) < FEWEST_VERDICTS and unanimous(each.outcome for each in own):
            record_as_shown(workspace, rubric, list(_by_content(workspace, run, own)))


def _unseen(workspace: Workspace, rubric: str, contents: Collection[str]) -> set[str]:
    seen = workspace.store.call(exposures.seen_by_all, rubric, list(contents)) if contents else set()
    return set(contents) - seen


def _by_content(workspace: Workspace, run: str, verdicts: Sequence[Verdict]) -> dict[str, Verdict]:
    call = workspace.store.call
    seqs = call(items.find_items, [(run, verdict.item or "") for verdict in verdicts])
    contents = {each.item.id: each.content for each in call(items.load_items, list(filter(None, seqs)))}
    return {contents[verdict.item]: verdict for verdict in verdicts}
