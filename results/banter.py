"""Conversations: how often their lines break down and how, and who broke down first."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from ..calibration.rates.cells import Arm, Cell, Counts, Graded, Result, Roll, RunRecord, pass_rate, summed
from ..calibration.rates.clustered import clustered_interval
from ..calibration.rates.giveaways import FEWEST_VERDICTS, REVEALING
from ..calibration.release.contrasts import behind
from ..calibration.words import count
from ..datasets.records import Item, Verdict
from ..datasets.spool import pages
from ..rubrics.checks.json_reply import spoken
from ..service.workspace import Workspace
from ..store import items
from .runs import results_of, verdicts_by_item

_MOST_COPIERS = 3

QUOTED = 12  # the most conversations whose first broken line a terminal quotes

_COPYING = ("copied_broken_line", "echoed")  # the findings whose `source` is another speaker's line


class BanterLine(BaseModel):
    item: str
    turn: int
    speaker: str
    new_topic: str | None = Field(description="Set where the topic begins or changes.")
    state: Literal["sound", "broken", "ungraded", "held_back"] = Field(
        description="Broken if it failed any rubric; sound only if all graded it. JSON holds nothing back."
    )
    partly_graded: bool = Field(description="It is ungraded, though it passed some rubrics.")
    symptoms: list[str] = Field(description="The kinds of fault that were found, or the rubric's name.")
    copies: int | None = Field(description="The turn of the broken line that it copied.")
    dropped: bool = Field(description="It was kept from the other speakers.")


class Conversation(BaseModel):
    name: str
    case: str
    model: str | None
    preset: str | None
    first_broken: int | None = Field(description="A turn.")
    copied_by: list[int] = Field(description="The turns that copied it, or copied those that did.")
    lines: list[BanterLine]

    @property
    def title(self) -> str:
        """A chat has a case for each turn, and is known by its own name."""
        return self.name if self.case.startswith("turn-") else self.case

    @property
    def speakers(self) -> list[str]:
        return list(dict.fromkeys(line.speaker for line in self.lines))

    @property
    def whole(self) -> bool:
        return all(line.state == "sound" for line in self.lines)

    @property
    def account(self) -> str:
        """A summary for the user. It quotes no line, since a rater may be about to read that line."""
        first = next((line for line in self.lines if line.state == "broken"), None)
        states, lines = Counter(line.state for line in self.lines), count(len(self.lines), "line")
        unknown = {"ungraded": states["ungraded"], "held back": states["held_back"]}
        rest = " and ".join(f"{number:,} {word}" for word, number in unknown.items() if number)
        rest = rest and f"Of {lines}, {rest}."
        if first is None:
            return rest or "No line broke down."
        copiers = [f"{line.speaker} (turn {line.turn})" for line in self.lines if line.turn in self.copied_by]
        if len(copiers) > _MOST_COPIERS + 1:
            copiers[_MOST_COPIERS:] = [f"and at {len(copiers) - _MOST_COPIERS} later turns"]
        after = f"Copied by {', '.join(copiers)}." if copiers else ""
        said = f"First broken at turn {first.turn}, by {first.speaker}: {', '.join(first.symptoms)}."
        return " ".join(filter(None, (said, "It was dropped." if first.dropped else after, rest)))


class ConditionRate(BaseModel):
    model: str | None
    preset: str | None
    conversations: int
    lines: int = Field(description="How many lines are sound or broken.")
    broken: int
    ungraded: int = Field(description="Not among `lines`.")
    partly_graded: int = Field(description="Of the ungraded, those that passed some rubrics.")
    breakdown_rate: float | None = Field(description="Null if no line is sound and some are ungraded.")
    interval: tuple[float, float] | None = Field(description="95%, for new conversations like these.")
    behind: str | None = Field(default=None, description="The best condition, if it leads by more than luck.")
    symptoms: dict[str, int] = Field(description="How many lines show each. One may show several.")


class BanterRates(BaseModel):
    conditions: list[ConditionRate] = Field(description="One for each tested model and preset.")
    conversations: list[Conversation]

    @property
    def account(self) -> str | None:
        """A sentence on whether the conditions differ by more than chance."""
        rated = [each for each in self.conditions if each.breakdown_rate is not None]
        if worse := [each for each in rated if each.behind]:
            said = (f"{Arm(c.model, c.preset)} breaks down more than {c.behind}" for c in worse)
            return f"{'; '.join(said)}, by more than luck."
        if len(rated) < 2:
            return None
        fewest = count(min(each.conversations for each in rated), "conversation")
        return (
            f"With {fewest} to a condition, any gap here could be luck: the lines of a conversation fail"
            " together. Roll more of them to tell."
        )

    @property
    def symptoms(self) -> list[str]:
        """The commonest first."""
        return [
            name for name, _ in sum((Counter(c.symptoms) for c in self.conditions), Counter()).most_common()
        ]


@dataclass(frozen=True)
class _GradedTurn:
    roll: Roll
    item: Item
    failed: list[Verdict]
    results: dict[str, Result]  # by rubric


def banter_of(
    workspace: Workspace,
    run: RunRecord,
    graders: Sequence[Graded],
    *,
    unstarted: Collection[str] = (),
    held: Collection[str] = (),
) -> BanterRates | None:
    """`held` are the held-back rubrics. They count in each condition's totals, but not in the turns."""
    grouped: dict[tuple[Arm, str], list[Roll]] = defaultdict(list)
    for roll in run.rolls:
        if roll.conversation:
            grouped[roll.cell.arm, roll.conversation].append(roll)
    if not (grouped and graders):
        return None
    lines_by_arm = Counter(roll.cell.arm for rolls in grouped.values() for roll in rolls)
    conversations: list[Conversation] = []
    by_arm: dict[Arm, list[Conversation]] = defaultdict(list)
    for (arm, name), rolls in grouped.items():
        turns = _turns(workspace, rolls, graders, unstarted)
        conversations.append(shown := _conversation(name, turns, held))
        by_arm[arm].append(
            _conversation(name, turns, ()) if held and lines_by_arm[arm] >= FEWEST_VERDICTS else shown
        )
    conditions = [_condition(*each) for each in by_arm.items()]
    trailing = behind(_by_topic([conversation for own in by_arm.values() for conversation in own]))
    for each in conditions:
        each.behind = trailing.get(Arm(each.model, each.preset))
    return BanterRates(conditions=conditions, conversations=conversations)


def first_broken_lines(workspace: Workspace, run: str, banter: BanterRates) -> dict[str, str]:
    """The text of each conversation's first broken line, by item id."""
    call = workspace.store.call
    firsts = [
        next((each for each in conversation.lines if each.state == "broken"), None)
        for conversation in banter.conversations
    ]
    seqs = call(items.find_items, [(run, line.item) for line in firsts if line][:QUOTED])
    return {
        each.item.id or "": spoken(each.item) for each in call(items.load_items, list(filter(None, seqs)))
    }


def _turns(
    workspace: Workspace, rolls: list[Roll], graders: Sequence[Graded], unstarted: Collection[str]
) -> list[_GradedTurn]:
    rolls = sorted(rolls, key=lambda roll: (roll.turn or 0, roll.seq))
    seqs = [roll.seq for roll in rolls]
    loaded = {
        each.seq: each.item for page in pages(seqs) for each in workspace.store.call(items.load_items, page)
    }
    failing = [seq for seq in seqs if any(each.results.get(seq) == "fail" for each in graders)]
    verdicts = verdicts_by_item(workspace, failing, graders)
    return [
        _GradedTurn(
            roll,
            loaded[roll.seq],
            [each for each in verdicts[roll.seq] if each.outcome == "fail"],
            results_of(roll, graders, unstarted),
        )
        for roll in rolls
    ]


def _conversation(name: str, turns: Sequence[_GradedTurn], held: Collection[str]) -> Conversation:
    lines: list[BanterLine] = []
    broken: dict[int, Item] = {}
    topic = None
    for place, turn in enumerate(turns, 1):
        item, results = turn.item, set(turn.results.values())
        failed = [each for each in turn.failed if each.rubric not in held]
        symptoms = list(dict.fromkeys(symptom for each in failed for symptom in _symptoms(each)))
        symptoms = symptoms or ["empty"] * (turn.roll.blank or "empty" in results)
        if symptoms:
            state = "broken"
        elif results & {"lost", "unfit"}:
            state = "ungraded"
        elif any(turn.results.get(rubric) in REVEALING for rubric in held):
            state = "held_back"
        else:
            state = "sound" if "pass" in results else "ungraded"
        line = BanterLine(
            item=item.id or "",
            turn=place if turn.roll.turn is None else turn.roll.turn,
            speaker=(item.character and item.character.name) or "(not named)",
            new_topic=item.topic if item.topic != topic else None,
            state=state,
            partly_graded=state == "ungraded" and "pass" in results,
            symptoms=symptoms,
            copies=_copied(failed, broken),
            dropped=(item.model_extra or {}).get("dropped") is True,
        )
        lines.append(line)
        topic = item.topic or topic
        if symptoms and not line.dropped:
            broken[line.turn] = item
    return _with_copy_chain(name, turns[0].roll.cell, lines)


def _with_copy_chain(name: str, cell: Cell, lines: list[BanterLine]) -> Conversation:
    chain = [line.turn for line in lines if line.state == "broken"][:1]
    for line in lines:
        if line.copies in chain:
            chain.append(line.turn)
    return Conversation(
        name=name,
        case=cell.case,
        model=cell.model,
        preset=cell.preset,
        first_broken=chain[0] if chain else None,
        copied_by=chain[1:],
        lines=lines,
    )


def _symptoms(verdict: Verdict) -> list[str]:
    return [finding.kind for finding in verdict.findings if not finding.ok] or [verdict.rubric]


def _copied(failed: Sequence[Verdict], broken: dict[int, Item]) -> int | None:
    sources = [f.source.strip() for each in failed for f in each.findings if f.kind in _COPYING and f.source]
    for turn, item in broken.items() if sources else ():
        if {item.output.strip(), spoken(item).strip()} & set(sources):
            return turn
    return None


def _by_topic(conversations: Sequence[Conversation]) -> dict[Cell, Counts]:
    found: dict[Cell, list[Counts]] = defaultdict(list)
    for conversation in conversations:
        states = Counter(line.state for line in conversation.lines)
        counts = Counts(
            passed=states["sound"], failed=states["broken"], lost=states["ungraded"], conversations=1
        )
        found[Cell(conversation.model, conversation.preset, conversation.case, None)].append(counts)
    return {cell: summed(own) for cell, own in found.items()}


def _condition(arm: Arm, conversations: Sequence[Conversation]) -> ConditionRate:
    states = [Counter(line.state for line in each.lines) for each in conversations]
    clusters = [(each["broken"], each["broken"] + each["sound"]) for each in states]
    broken, judged = map(sum, zip(*clusters, strict=True))
    lines = [line for each in conversations for line in each.lines]
    ungraded = sum(each["ungraded"] for each in states)
    rated = len(lines) == judged + ungraded and pass_rate(judged - broken, broken, ungraded) is not None
    return ConditionRate(
        model=arm.model,
        preset=arm.preset,
        conversations=len(conversations),
        lines=judged,
        broken=broken,
        ungraded=ungraded,
        partly_graded=sum(line.partly_graded for line in lines),
        breakdown_rate=round(broken / judged, 4) if rated else None,
        interval=clustered_interval(clusters) if rated else None,
        symptoms=dict(Counter(symptom for line in lines for symptom in line.symptoms).most_common()),
    )
