"""simile_originality: one question for each simile, on whether it is fresh, echoed, a cliché or senseless."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from ...datasets.records import Finding, Item
from ...judge.interface import Answer, Question, Request
from ..base import Grade, Rubric
from ..estimates import simile_originality
from ..parts import halved, merged_answer
from ..text.quotes import verify
from ..text.similes import Simile, each_simile, prompt_similes, similes
from ..text.tasks import brief, imagery_asked_for
from ..text.words import share, stems
from ..weighing import consistent_with_outcome, explain

STALE = ("echoed", "cliche", "senseless")
OPTIONS = ("fresh", *STALE, "literal")
MOST_SIMILES = 80


class SimileOriginality(Rubric):
    logic, estimate_logic = 4, 3
    for_turns = True

    def applies(self, item: Item) -> bool:
        return imagery_asked_for(item) or any(map(_has_similes, brief(item)))

    def ask(self, item: Item) -> Request | Grade:
        found = similes(item.output)
        if len(found) > MOST_SIMILES:
            why = (
                f"The reply has {len(found)} comparisons, and {MOST_SIMILES} is the most. Grade it in parts."
            )
            return Grade.ungraded("too_long", why)
        wording = self.definition.questions
        questions = [
            Question(
                f"simile_{n}", wording["simile"], OPTIONS, s.text, about_subject=True, needs_reason=STALE
            )
            for n, s in enumerate(found, 1)
        ]
        questions.append(Question("unlisted", wording["unlisted"], needs_reason=("yes",)))
        return self.request(item, questions, partial(simile_originality.estimate, self.definition, item))

    def split(self, item: Item) -> Sequence[Item]:
        return halved(item)

    def merge(self, parts: Sequence[Mapping[str, Answer]]) -> Mapping[str, Answer]:
        """A simile that echoes any part of the conversation is an echo."""
        return {key: merged_answer([part[key] for part in parts], ("echoed", "no")) for key in parts[0]}

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        found = similes(item.output)
        classified = [(simile.text, answers[f"simile_{n}"]) for n, simile in enumerate(found, 1)]
        unlisted = answers["unlisted"]
        added = _added(item, found, unlisted)
        classified += [(quote, Answer("fresh", unlisted.p("yes"))) for quote in added]

        sources = prompt_similes(item)
        findings = [
            _finding(text, answer, sources) for text, answer in classified if answer.choice != "literal"
        ]
        count = Counter(finding.kind for finding in findings)
        p_pass = _chance_of_passing([answer for _, answer in classified], 0 if added else unlisted.p("yes"))
        if not (findings or self.name in item.rubrics or imagery_asked_for(item)):
            why = "The reply has no similes, and none were called for."
            return Grade.not_applicable(why, consistent_with_outcome(unlisted.p("no"), passed=True))

        passed = count["fresh"] >= max(1, sum(count[kind] for kind in STALE))
        return Grade(
            "pass" if passed else "fail",
            consistent_with_outcome(p_pass, passed=passed),
            _rationale(count, passed),
            quotes=[finding.text for finding in findings if finding.ok == passed],
            findings=findings,
            signals={kind: count[kind] for kind in ("fresh", *STALE)},
        )


@lru_cache(maxsize=256)  # a chat's items share their card and system prompts
def _has_similes(text: str) -> bool:
    return any(each_simile(text))


def _added(item: Item, found: Sequence[Simile], answer: Answer) -> list[str]:
    """The fresh images that the judge found, if they are in the reply and are not already counted."""
    quotes = [evidence.quote for evidence in verify(item.output, answer.quotes)[0]]
    new = [quote for quote in quotes if not any(s.vehicle in quote or quote in s.text for s in found)]
    return new if answer.choice == "yes" else []


def _finding(text: str, answer: Answer, sources: Sequence[Simile]) -> Finding:
    source = None
    if answer.choice == "echoed":
        named = stems(f"{answer.rationale} {text}")
        fits = {s.text: share(stems(s.vehicle), named) + (s.text in answer.rationale) for s in sources}
        source = max(fits, key=fits.__getitem__) if any(fits.values()) else None
    ok, note = answer.choice == "fresh", answer.rationale or None
    return Finding(kind=answer.choice, text=text, ok=ok, source=source, note=note, p=answer.p(answer.choice))


def _chance_of_passing(answers: Sequence[Answer], one_more: float) -> float:
    """The chance that fresh similes are at least as many as stale ones, if answers were independent."""
    tallies = {(0, 0): 1 - one_more, (1, 0): one_more}
    for answer in answers:
        chances = {(1, 0): answer.p("fresh"), (0, 1): answer.p(*STALE), (0, 0): answer.p("literal")}
        total = sum(chances.values()) or 1.0
        before, tallies = tallies, dict[tuple[int, int], float]()
        for (fresh, stale), p in before.items():
            for (more_fresh, more_stale), chance in chances.items():
                tally = (fresh + more_fresh, stale + more_stale)
                tallies[tally] = tallies.get(tally, 0.0) + p * chance / total
    chance = sum(p for (fresh, stale), p in tallies.items() if fresh >= max(1, stale))
    # Answers are not independent, so cap the result at the confidence of the surest answer.
    max_confidence = max((answer.confidence for answer in answers), default=1.0)
    return min(max(chance, 1 - max(max_confidence, 0.5)), max(max_confidence, 0.5))


def _rationale(count: Counter[str], passed: bool) -> str:
    if not count:
        return "Imagery was called for, and no simile was found."
    verdict = "The imagery is its own." if passed else "Too little of the imagery is its own."
    tally = f"{count['fresh']} fresh, {count['echoed']} echoed from the prompt, {count['cliche']} cliché"
    senseless = f", {count['senseless']} senseless" if count["senseless"] else ""
    return explain(verdict, f"Similes: {tally}{senseless}.")


RUBRIC = SimileOriginality
