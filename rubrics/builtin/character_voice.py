"""character_voice: whether the character sounds like the card, without copying its examples."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ...datasets.records import Finding, Item
from ...judge.interface import Answer, Question, Request
from ..base import Grade, Rubric
from ..context import RECENT_TURNS
from ..estimates import character_voice
from ..text.voice import COPIED, copied_lines
from ..weighing import consistent_with_outcome, explain, weakest

OUT_OF_VOICE = ("neutral", "different")
NO_VOICE = {
    "too_little": "The character says too little to tell.",
    "silent": "The character does not speak in this reply.",
}
MANNERS = ("recognisable", *OUT_OF_VOICE, *NO_VOICE)
FAULTS = {
    "copied": "The speech is copied from the card's examples.",
    "pasted": "A catchphrase is pasted on a voice that is not the character's.",
    "neutral": "The character sounds like anybody.",
    "different": "The character sounds like someone else.",
    "out_of_voice": "The character does not sound like the card.",  # neutral or different
}


class CharacterVoice(Rubric):
    logic, estimate_logic = 3, 6
    for_turns = True
    turns = RECENT_TURNS

    def ask(self, item: Item) -> Request:
        wording = self.definition.questions
        questions = [Question("manner", wording["manner"], MANNERS, needs_reason=OUT_OF_VOICE)]
        checks = ("pasted", "copied") if item.character and item.character.examples else ("pasted",)
        questions += (Question(key, wording[key], needs_reason=("yes",)) for key in checks)
        return self.request(item, questions, partial(character_voice.estimate, item))

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        manner = answers["manner"]
        checks = {key: answers[key] for key in ("copied", "pasted") if key in answers}
        copied, lines = copied_lines(item)
        if copied >= COPIED:
            checks["copied"] = Answer("yes", 0.99, tuple(lines), f"{copied:.0%} of it is word for word.")
        found = {key: answer for key, answer in checks.items() if answer.choice == "yes"}
        if manner.choice in OUT_OF_VOICE:
            found[manner.choice if manner.kind_known else "out_of_voice"] = manner
        if manner.choice in NO_VOICE and not found:
            sure = consistent_with_outcome(manner.p(*NO_VOICE), passed=True)
            return Grade.not_applicable(NO_VOICE[manner.choice], sure)

        in_voice = manner.p("recognisable", *NO_VOICE)
        p_pass = consistent_with_outcome(
            weakest([in_voice, *(a.p("no") for a in checks.values())]), passed=not found
        )
        reported = found or {"recognisable": manner}
        headlines = [FAULTS[kind] for kind in found] or ["The character sounds like themselves."]
        return Grade(
            "fail" if found else "pass",
            p_pass,
            explain(*headlines, *(answer.rationale for answer in reported.values())),
            quotes=[quote for answer in reported.values() for quote in answer.quotes],
            findings=[
                Finding(
                    kind=kind,
                    text=answer.quotes[0] if answer.quotes else headline,
                    ok=not found,
                    note=answer.rationale or None,
                    p=answer.p(answer.choice),
                )
                for (kind, answer), headline in zip(reported.items(), headlines, strict=True)
            ],
            signals={"in_voice": in_voice, "pasted": checks["pasted"].p("yes"), "copied_share": copied},
        )


RUBRIC = CharacterVoice
