"""Conversations: how often their lines break down and how, and who broke down first."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from ...calibration.rates.cells import Arm, Cell, Counts, Graded, Roll, RunRecord, summed
from ...calibration.rates.clustered import clustered_interval
from ...calibration.release.contrasts import behind
from ...calibration.words import count
from ...datasets.records import Item, Verdict
from ...datasets.spool import pages
from ...rubrics.checks.envelope import spoken
from ...store import items, verdicts
from ..blindness import showable
from ..workspace import Workspace
from .cells import verdicts_by_item

QUOTED = 12  # conversations, in a terminal

_COPYING = ("copied_broken_line", "echoed")  # the findings whose `source` is another speaker's line


class Line(BaseModel):
    item: str
    turn: int
    speaker: str
    new_topic: str | None = Field(description="Set where the topic begins or changes.")
    state: Literal["sound", "broken", "ungraded"] = Field(description="Broken if it failed any rubric.")
    partly_graded: bool = Field(description="It failed nothing, but some rubric could not grade it.")
    symptoms: list[str] = Field(description="The kinds of fault that were found, or the rubric's name.")
    copies: int | None = Field(description="The turn of the broken line that it took up.")
    dropped: bool = Field(description="It was kept from the other speakers.")


class Conversation(BaseModel):
    name: str
    case: str
    model: str | None
    preset: str | None
    first_broken: int | None = Field(description="A turn.")
    copied_by: list[int] = Field(description="The turns that took it up, or took up those that did.")
    lines: list[Line]

    @property
    def speakers(self) -> list[str]:
        return list(dict.fromkeys(line.speaker for line in self.lines))

    @property
    def whole(self) -> bool:
        return self.first_broken is None and any(line.state == "sound" for line in self.lines)

    @property
    def account(self) -> str:
        """It quotes no line, so it gives away none that a rater is about to read."""
        first = next((line for line in self.lines if line.state == "broken"), None)
        if first is None:
            return "No line broke down." if self.whole else "Not graded."
        copiers = [f"{line.speaker} (turn {line.turn})" for line in self.lines if line.turn in self.copied_by]
        after = f"Copied by {', '.join(copiers)}." if copiers else "No copy of it was found."
        said = f"First broken at turn {first.turn}, by {first.speaker}: {', '.join(first.symptoms)}."
        return f"{said} {'It was dropped.' if first.dropped else after}"


class Condition(BaseModel):
    model: str | None
    preset: str | None
    conversations: int
    lines: int = Field(description="That are sound or broken.")
    broken: int
    ungraded: int = Field(description="Not among `lines`.")
    partly_graded: int = Field(description="Counted as sound, so the true rate may be higher.")
    breakdown_rate: float | None
    interval: tuple[float, float] | None = Field(description="95%, for new conversations like these.")
    behind: str | None = Field(default=None, description="The best condition, if it leads by more than luck.")
    symptoms: dict[str, int] = Field(description="How many lines show each. One may show several.")


class Banter(BaseModel):
    conditions: list[Condition] = Field(description="One for each tested model and preset.")
    conversations: list[Conversation]

    @property
    def account(self) -> str | None:
        """Whether the conditions can be told apart, which their rates alone do not say."""
        rated = [each for each in self.conditions if each.lines]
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


def banter_of(workspace: Workspace, run: RunRecord, graders: Sequence[Graded]) -> Banter | None:
    talks: dict[tuple[Arm, str], list[Roll]] = defaultdict(list)
    for roll in run.rolls:
        if roll.conversation:
            talks[roll.cell.arm, roll.conversation].append(roll)
    if not (talks and graders):
        return None
    conversations = [_conversation(workspace, name, rolls, graders) for (_, name), rolls in talks.items()]
    by_arm: dict[Arm, list[Conversation]] = defaultdict(list)
    for each in conversations:
        by_arm[Arm(each.model, each.preset)].append(each)
    conditions = [_condition(*each) for each in by_arm.items()]
    trailing = behind(_by_topic(conversations))
    for each in conditions:
        each.behind = trailing.get(Arm(each.model, each.preset))
    return Banter(conditions=conditions, conversations=conversations)


def first_broken_lines(workspace: Workspace, run: str, banter: Banter) -> dict[str, str]:
    """Their text by item, for a terminal, less those that an audit is about to ask for."""
    call, quotes = workspace.store.call, {}
    firsts = [
        next((each for each in talk.lines if each.state == "broken"), None) for talk in banter.conversations
    ]
    seqs = call(items.find_items, [(run, line.item) for line in firsts if line][:QUOTED])
    for each in call(items.load_items, list(filter(None, seqs))):
        failed = {
            v.verdict.rubric
            for v in call(verdicts.find_verdicts, items=[each.seq])
            if v.verdict.outcome == "fail"
        }
        if all(showable(workspace, rubric, [each.content], 1, before_an_audit=True) for rubric in failed):
            quotes[each.item.id or ""] = spoken(each.item)
    return quotes


def _conversation(
    workspace: Workspace, name: str, rolls: list[Roll], graders: Sequence[Graded]
) -> Conversation:
    rolls = sorted(rolls, key=lambda roll: (roll.turn or 0, roll.seq))
    seqs = [roll.seq for roll in rolls]
    loaded = {
        each.seq: each.item for page in pages(seqs) for each in workspace.store.call(items.load_items, page)
    }
    failing = [seq for seq in seqs if any(each.results.get(seq) == "fail" for each in graders)]
    failures = verdicts_by_item(workspace, failing, graders)
    lines: list[Line] = []
    broken: dict[int, Item] = {}
    topic = None
    for place, roll in enumerate(rolls, 1):
        item, failed = loaded[roll.seq], [each for each in failures[roll.seq] if each.outcome == "fail"]
        results = {g.results.get(roll.seq, "lost" if g.rubric in roll.rubrics else None) for g in graders}
        symptoms = list(dict.fromkeys(symptom for each in failed for symptom in _symptoms(each)))
        symptoms = symptoms or ["empty"] * (roll.blank or "empty" in results)
        state = "broken" if symptoms else "sound" if "pass" in results else "ungraded"
        line = Line(
            item=item.id or "",
            turn=place if roll.turn is None else roll.turn,
            speaker=(item.character and item.character.name) or "(not named)",
            new_topic=item.topic if item.topic != topic else None,
            state=state,
            partly_graded=state == "sound" and bool(results & {"lost", "unfit"}),
            symptoms=symptoms,
            copies=_copied(failed, broken),
            dropped=(item.model_extra or {}).get("dropped") is True,
        )
        lines.append(line)
        topic = item.topic or topic
        if symptoms and not line.dropped:
            broken[line.turn] = item
    return _told(name, rolls[0].cell, lines)


def _told(name: str, cell: Cell, lines: list[Line]) -> Conversation:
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
    for talk in conversations:
        states = Counter(line.state for line in talk.lines)
        counts = Counts(passed=states["sound"], failed=states["broken"], conversations=1)
        found[Cell(talk.model, talk.preset, talk.case, None)].append(counts)
    return {cell: summed(own) for cell, own in found.items()}


def _condition(arm: Arm, conversations: Sequence[Conversation]) -> Condition:
    states = [Counter(line.state for line in each.lines) for each in conversations]
    clusters = [(each["broken"], each["broken"] + each["sound"]) for each in states]
    broken, judged = map(sum, zip(*clusters, strict=True))
    lines = [line for each in conversations for line in each.lines]
    return Condition(
        model=arm.model,
        preset=arm.preset,
        conversations=len(conversations),
        lines=judged,
        broken=broken,
        ungraded=len(lines) - judged,
        partly_graded=sum(line.partly_graded for line in lines),
        breakdown_rate=round(broken / judged, 4) if judged else None,
        interval=clustered_interval(clusters),
        symptoms=dict(Counter(symptom for line in lines for symptom in line.symptoms).most_common()),
    )
