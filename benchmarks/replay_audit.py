"""Replays people's recorded labels through the review queue, and checks the decision on what is left.

    python -m benchmarks.replay_audit FILE --judge J [--rubric R] [--orders N] [--claim C] [--past-manual]

FILE is a native export whose items hold people's labels and the judge's verdicts. Each replay imports
the items without their labels into a scratch database, and answers the audit until there is a decision.
Where the raters split the answer is `unsure`, which counts as a failure here as it does in the audit.
"""

from __future__ import annotations

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from secondreader.calibration.records import Claim, Policy
from secondreader.datasets.errors import Fault, InputError, SecondReaderError
from secondreader.datasets.native import Batch, read_items
from secondreader.datasets.records import Choice, Item, Label
from secondreader.service.certifying import assess_one
from secondreader.service.coverage import with_review_flags
from secondreader.service.items import importing
from secondreader.service.reports.agreement import AgreementRow, agreement_report
from secondreader.service.review import labelling, reviewing
from secondreader.service.settings import FILE_NAME
from secondreader.service.workspace import Workspace, open_workspace
from secondreader.store import tickets, verdicts

HEADER = """| Claim | Order | Decision | Labels | Bounds | Items left | Accepted | Missed | False flags |
|-|-|-|-|-|-|-|-|-|"""


@dataclass(frozen=True)
class Recording:
    rubric: str
    batch: Batch  # with one judge's verdicts, and no labels
    answers: Mapping[str, Choice]  # by content


@dataclass(frozen=True)
class Outcome:
    """The counts are of the items that the audit never asked for."""

    row: AgreementRow
    labels: int
    left: int
    accepted: int
    failures: int
    missed: int  # among the accepted verdicts, as are the false flags
    false_flags: int


def recording(batch: Batch, judge: str, rubric: str | None = None) -> Recording:
    """Keeps the items that have both a person's label and this judge's verdict."""
    graded = {each.rubric for placed in batch.items for each in placed.item.verdicts if each.judge == judge}
    if rubric is None and len(graded) > 1:
        raise InputError(Fault(f"choose a --rubric from {', '.join(sorted(graded))}"))
    rubric = rubric or next(iter(graded), "")
    votes: dict[str, Counter[Choice]] = defaultdict(Counter)
    kept = []
    for placed in batch.items:
        item = placed.item
        own = [each for each in item.verdicts if (each.judge, each.rubric) == (judge, rubric)]
        if own and (given := _choices(item, rubric)):
            votes[item.content_key()].update(given)
            bare = item.model_copy(update={"labels": [], "verdicts": own[-1:], "rubrics": [rubric]})
            kept.append(replace(placed, item=bare))
    if not kept:
        raise InputError(Fault(f"no item has both a person's label and a verdict by {judge!r}"))
    return Recording(rubric, replace(batch, items=kept), {key: _answer(each) for key, each in votes.items()})


def replay(recorded: Recording, policy: Policy, order: int, *, past_manual: bool = False) -> Outcome:
    """`order` names the run, which seeds the audit's order."""
    rubric = recorded.rubric
    with TemporaryDirectory() as folder, open_workspace(Path(folder, "replay.duckdb")) as workspace:
        keys = (f"{key} = {json.dumps(value)}" for key, value in policy.model_dump(exclude_none=True).items())
        Path(folder, FILE_NAME).write_text("\n".join([f'[rubrics."{rubric}"]', *keys]), encoding="utf-8")
        importing.import_batch(workspace, f"replay-{order}", recorded.batch)
        asked: set[str] = set()
        while token := reviewing.next_reading(workspace, rubrics=[rubric]).ticket:
            content = workspace.store.call(tickets.find, [token])[token].content
            labelling.add_labels(workspace, [_label(token, recorded.answers[content])])
            asked.add(content)
            (found,) = assess_one(workspace, rubric).graders
            if found.certificate or (found.decision.decision == "manual" and not past_manual):
                break
        return _outcome(workspace, recorded, asked)


def _choices(item: Item, rubric: str) -> list[Choice]:
    people: list[Label] = [each for each in item.labels if (each.rubric, each.kind) == (rubric, "human")]
    return list({each.rater: each.choice for each in people}.values())


def _answer(votes: Counter[Choice]) -> Choice:
    ((choice, count),) = votes.most_common(1)
    return choice if 2 * count > votes.total() else "unsure"


def _label(token: str, choice: Choice) -> labelling.AddressedLabel:
    if choice == "pass" or choice == "fail":
        return labelling.AddressedLabel(ticket=token, passed=choice == "pass")
    return labelling.AddressedLabel(ticket=token, answer=choice)


def _outcome(workspace: Workspace, recorded: Recording, asked: set[str]) -> Outcome:
    (row,) = agreement_report(workspace, shown=0).agreement
    left = [each for each in workspace.store.call(verdicts.find_verdicts) if each.content not in asked]
    failed = [recorded.answers[each.content] in ("fail", "unsure") for each in left]
    accepted = Counter(
        (truth, verdict.outcome == "fail")
        for truth, verdict in zip(failed, with_review_flags(workspace, left), strict=True)
        if not verdict.needs_review
    )
    return Outcome(
        row,
        len(asked),
        len(left),
        accepted.total(),
        sum(failed),
        accepted[True, False],
        accepted[False, True],
    )


def line(claim: Claim, order: int, outcome: Outcome) -> str:
    row = outcome.row
    checked: Sequence[str] = ("", "")
    if outcome.accepted:
        checked = (
            _share(outcome.missed, outcome.failures),
            _share(outcome.false_flags, outcome.left - outcome.failures),
        )
    cells = [
        f"`{claim}`",
        order,
        f"`{row.decision}`" + (f" at {row.cut:.2f}" if row.cut else ""),
        outcome.labels,
        f"{row.miss.at_most:.0%}, {row.false_flag.at_most:.0%}",
        outcome.left,
        outcome.accepted,
        *checked,
    ]
    return "| " + " | ".join(map(str, cells)) + " |"


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole}" + (f" ({part / whole:.1%})" if whole else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--judge", required=True, help="whose stored verdicts to audit")
    parser.add_argument("--rubric", help="needed only if the judge graded several")
    parser.add_argument("--orders", type=int, default=3, help="how many audit orders to try")
    parser.add_argument("--claim", choices=get_args(Claim), help="by default, both")
    parser.add_argument("--past-manual", action="store_true", help="keep labelling after `manual`")
    options = parser.parse_args()
    try:
        batch = read_items(options.file.read_text(encoding="utf-8"), str(options.file))
        recorded = recording(batch, options.judge, options.rubric)
    except (OSError, UnicodeError, SecondReaderError) as error:
        parser.error(str(error))
    split = sum(answer == "unsure" for answer in recorded.answers.values())
    print(f"{options.judge} on {recorded.rubric}: {len(recorded.batch.items):,} items, {split:,} unsure\n")
    print(HEADER)
    for claim in [options.claim] if options.claim else get_args(Claim):
        for order in range(1, options.orders + 1):
            outcome = replay(recorded, Policy(claim=claim), order, past_manual=options.past_manual)
            print(line(claim, order, outcome), flush=True)


if __name__ == "__main__":
    main()
