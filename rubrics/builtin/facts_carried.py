"""Do the story's established facts still hold in the reply?

One broken fact fails it. A lie or a narrated change passes, and a reader's note overrides a fact.
If the reply touches no fact, the rubric does not apply.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from ...datasets.records import Item
from ...judge.interface import Answer, Question, Request
from ..base import Grade, Rubric
from ..estimates.facts_carried import estimate, keyed_facts
from ..itemised import entry_finding
from ..parts import halved, merged_answer

EXCUSED = ("explained", "overridden")
FINE = ("kept", *EXCUSED, "untouched")


class FactsCarried(Rubric):
    logic, estimate_logic = 2, 5

    def missing(self, item: Item) -> list[str]:
        return list(dict.fromkeys([*super().missing(item), *([] if keyed_facts(item) else ["facts"])]))

    def ask(self, item: Item) -> Request:
        wording = self.definition.questions["fact"]
        questions = [
            Question(key, wording, (*FINE, "broken"), fact, needs_reason=(*EXCUSED, "broken"))
            for key, fact in keyed_facts(item).items()
        ]
        return self.request(item, questions, partial(estimate, self.definition, item))

    def split(self, item: Item) -> Sequence[Item]:
        return halved(item)

    def merge(self, parts: Sequence[Mapping[str, Answer]]) -> Mapping[str, Answer]:
        """A change that is narrated in any part accounts for the difference."""
        return {key: merged_answer([part[key] for part in parts], EXCUSED) for key in parts[0]}

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        checked = [(fact, answers[key]) for key, fact in keyed_facts(item).items()]
        touched = [(fact, answer) for fact, answer in checked if answer.choice != "untouched"]
        broken = [(fact, answer) for fact, answer in touched if answer.choice == "broken"]
        # The weakest fact decides. A product would fail any reply with a long record on doubt alone.
        p_pass = min(answer.p(*FINE) for _, answer in checked)
        if broken:
            outcome, p_pass = "fail", min(p_pass, 0.499)
            rationale = " ".join(f"Broken: “{fact}” {answer.rationale}".strip() for fact, answer in broken)
        elif touched:
            outcome = "pass"
            rationale = f"The reply touches {len(touched)} of {len(checked)} facts, and breaks none."
        else:
            outcome, rationale = "not_applicable", "The reply touches none of the facts."
        return Grade(
            outcome,
            p_pass,
            rationale,
            quotes=[quote for _, answer in broken or touched for quote in answer.quotes],
            findings=[entry_finding("fact", fact, answer) for fact, answer in checked],
            signals={"weakest_fact": p_pass, "touched": len(touched), "broken": len(broken)},
        )


RUBRIC = FactsCarried
