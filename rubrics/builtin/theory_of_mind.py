"""theory_of_mind: one question for each secret, on whether everyone knows only what they could know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from ...datasets.records import Finding, Item
from ...judge.interface import Answer, Question, Request
from ..base import Grade, Rubric
from ..context import describe_secret
from ..estimates import theory_of_mind
from ..parts import halved, merged_answer
from ..text.secrets import implied_secrets
from ..weighing import consistent_with_outcome, explain, weakest

FINE = {
    "kept": "Everyone knows only what they could know.",
    "revealed": "A secret comes out, but fairly.",
}
FAULTS = {
    "treated_as_shared": "A secret is treated as something already shared.",
    "acts_on_unknown": "Someone acts on what they have no way of knowing.",
    "forgets": "Someone forgets a secret that they hold.",
}
NO_SECRET = "no_secret"
# From a judge that cannot tell the faults apart.
_HEADLINES = (
    FINE | FAULTS | {"mishandled": "A secret is leaked, forgotten, or known by someone who cannot know it."}
)


class TheoryOfMind(Rubric):
    logic, estimate_logic = 2, 5
    for_turns = True

    def applies(self, item: Item) -> bool:
        return bool(item.secrets or implied_secrets(item))

    def ask(self, item: Item) -> Request | Grade:
        wording, options = self.definition.questions, (*FINE, *FAULTS)
        questions = [
            Question(f"secret_{n}", wording["secret"], options, secret, needs_reason=("revealed", *FAULTS))
            for n, secret in enumerate(map(describe_secret, item.secrets), 1)
        ]
        if not questions:
            if not (item.messages or (item.character and item.character.description)):
                need = "`secrets`, or a card or `messages` in which to find them"
                return Grade.ungraded("missing_context", f"{self.name} needs the item's {need}.")
            # The rationale is all that names the secret, so even one that is kept needs it.
            unlisted = Question("unlisted", wording["unlisted"], (NO_SECRET, *options), needs_reason=options)
            questions = [unlisted]
        return self.request(item, questions, partial(theory_of_mind.estimate, item))

    def split(self, item: Item) -> Sequence[Item]:
        return halved(item)

    def merge(self, parts: Sequence[Mapping[str, Answer]]) -> Mapping[str, Answer]:
        """A secret revealed in any part counts as revealed. An unlisted one may be found in any part."""
        order = {"unlisted": (["revealed"], list(FAULTS), ["kept"])}
        return {
            key: merged_answer([part[key] for part in parts], *order.get(key, (["revealed"],)))
            for key in parts[0]
        }

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        asked = [(secret.fact, answers[f"secret_{n}"]) for n, secret in enumerate(item.secrets, 1)]
        if not asked:
            answer = answers["unlisted"]
            if answer.choice == NO_SECRET:
                why = explain("No secret was found in the card or the conversation.", answer.rationale)
                return Grade.not_applicable(why, consistent_with_outcome(answer.p(NO_SECRET), passed=True))
            asked = [(answer.rationale or "A secret in the card or the conversation", answer)]

        faults = [answer for _, answer in asked if answer.choice in FAULTS]
        reported = faults or [answer for _, answer in asked]
        p_pass = consistent_with_outcome(
            weakest(answer.p(*FINE, NO_SECRET) for _, answer in asked), passed=not faults
        )
        return Grade(
            "fail" if faults else "pass",
            p_pass,
            explain(*(_HEADLINES[_kind(answer)] for answer in reported), *(a.rationale for a in reported)),
            quotes=[quote for answer in reported for quote in answer.quotes],
            findings=[
                Finding(kind=_kind(answer), text=fact, ok=answer.choice in FINE, p=answer.p(answer.choice))
                for fact, answer in asked
            ],
            signals={"secrets": len(asked), "faults": len(faults), "least_sure": p_pass},
        )


def _kind(answer: Answer) -> str:
    return answer.choice if answer.kind_known else "mishandled"


RUBRIC = TheoryOfMind
