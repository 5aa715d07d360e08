"""The list of rubrics, and one of them in full."""

from __future__ import annotations

from collections.abc import Sequence

from ...rubrics.base import Rubric
from ...rubrics.presets import PRESETS
from ...service.previews import RubricCard, graded_by
from ..terminal import say, table

_ORDER = ["check", "check, then judge", "any judge", "chat judge"]


def show_cards(cards: Sequence[RubricCard], *, of_preset: bool) -> None:
    cards = sorted(cards, key=lambda card: _ORDER.index(card.graded_by))
    table(["rubric", "graded by", "asks"], ((c.name, c.graded_by, c.question) for c in cards), left=3)
    if of_preset:
        say("\nEach item gets those of them that have something to look at in it.")
    else:
        say(f"\nPresets, which go wherever a rubric's name does: {', '.join(PRESETS)}.")
    say("To see a rubric, add its name. To see its prompt, add a file of items too.", "dim")


def show_rubric(rubric: Rubric) -> None:
    definition = rubric.definition
    say(definition.instructions())
    say(f"\nGraded by: {graded_by(rubric)}.", "dim")
    if definition.needs:
        say(f"It needs the item's {' and '.join(definition.needs)}.", "dim")
    if rubric.kinds:
        say(f"Its findings: {', '.join(rubric.kinds)}.", "dim")
    if definition.checks:
        say("To see its checks, add --yaml.", "dim")
