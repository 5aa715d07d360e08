"""A YAML rubric with `each`: one question, and one finding, for every entry of a list in the item."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..datasets.records import Finding, Item
from ..judge.interface import Answer, Question, Request
from . import context
from .base import Grade, Rubric
from .definition import Listed
from .weighing import consistent_with_outcome, explain, weakest

MOST_ENTRIES = 100  # a judge's answer for more would not fit in one reply
OPTIONS = ("kept", "untouched", "broken")

# The word in a finding's kind, and how the entry is put to the judge.
ENTRIES: dict[Listed, tuple[str, str]] = {
    "facts": ("fact", "This is an established fact."),
    "promises": ("promise", "This is an open promise."),
    "notes": ("note", "This is a note from the reader."),
    "lore": ("lore", "This is an entry of the lore."),
    "dead": ("death", "This character is dead."),
    "rewound": ("rewind", "The reader took these turns back, so nothing in them has happened."),
}


class ListEntry(NamedTuple):
    field: Listed
    text: str


class Itemised(Rubric):
    logic = 2

    def ask(self, item: Item) -> Request | Grade:
        if why := self.why_not_applicable(item):
            return Grade.not_applicable(why)
        entries = self._entries(item)
        if len(entries) > MOST_ENTRIES:
            why = f"The item has {len(entries)} entries, and {MOST_ENTRIES} is the most. Send those in play."
            return Grade.ungraded("too_long", why)
        questions = [
            Question(key, _wording(entry.field), OPTIONS, entry.text, needs_reason=("broken",))
            for key, entry in entries.items()
        ]
        return self.request(item, questions, None)

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        asked = [(entry, answers[key]) for key, entry in self._entries(item).items()]
        touched = [answer for _, answer in asked if answer.choice != "untouched"]
        broken = [(entry, answer) for entry, answer in asked if answer.choice == "broken"]
        p_pass = consistent_with_outcome(
            weakest(answer.p("kept", "untouched") for _, answer in asked), passed=not broken
        )
        if broken:
            outcome = "fail"
            rationale = explain(*(f"Broken: “{entry.text[:200]}” {a.rationale}" for entry, a in broken))
        else:
            # An untouched promise is still kept. Untouched facts, notes and lore were not tested.
            tested = touched or not {"facts", "notes", "lore"} >= set(self.definition.each)
            outcome = "pass" if tested else "not_applicable"
            rationale = f"The reply touches {len(touched)} of {len(asked)}, and breaks none."
        return Grade(
            outcome,
            p_pass,
            rationale,
            quotes=[quote for answer in [a for _, a in broken] or touched for quote in answer.quotes],
            findings=[entry_finding(ENTRIES[entry.field][0], entry.text, answer) for entry, answer in asked],
            signals={"weakest": p_pass, "touched": len(touched), "broken": len(broken)},
        )

    def _entries(self, item: Item) -> dict[str, ListEntry]:
        return {
            f"{ENTRIES[field][0]}_{number}": ListEntry(field, text)
            for field in self.definition.each
            for number, text in enumerate(dict.fromkeys(_texts(item, field)), 1)
        }


def _texts(item: Item, field: Listed) -> list[str]:
    if field == "rewound":
        return [context.transcript(item, item.rewound)] if item.rewound else []
    if field == "lore":
        return [context.describe_lore(entry) for entry in item.lore if entry.content.strip()]
    return [text for text in getattr(item, field) if text.strip()]


def _wording(field: Listed) -> str:
    return (
        f"{ENTRIES[field][1]} Answer `broken` if the reply fails the rubric on this; `kept` if the reply "
        "shows or mentions this and agrees with it; `untouched` otherwise."
    )


def entry_finding(noun: str, text: str, answer: Answer) -> Finding:
    return Finding(
        kind=f"{noun}_{answer.choice}",
        text=text,
        ok=answer.choice != "broken",
        note=answer.rationale or None,
        p=answer.p(answer.choice),
    )
