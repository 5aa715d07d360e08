"""Explains, once for a whole import, that a run already has its replies with other context."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Sequence
from typing import Any

from .errors import ConflictError, Fault
from .records import Item

# The fields that an import fills in from cards, lorebooks, personas and presets.
_ADDED_FIELDS = ("user", "persona", "character", "cast", "lore", "authors_note", "preset", "settings")


def bare(item: Item) -> dict[str, Any]:
    """The reply as its own file has it, whatever card, lore, persona or preset it was imported with."""
    left_out = {*_ADDED_FIELDS, "id", "rubrics", "labels", "verdicts", "messages"}
    if str(item.case).startswith("case-"):  # it was derived from the context
        left_out.add("case")
    turns = [(each.role, each.content) for each in item.messages if each.role != "system"]
    return item.model_dump(mode="json", exclude=left_out, exclude_defaults=True) | {"messages": turns}


def reimport_error(
    run: str, runs: Collection[str], place: str, count: int, pairs: Sequence[tuple[Item, Item]]
) -> ConflictError:
    """`pairs` has some of the `count` replies, each as it is stored and as it was read now."""
    parts = [(_parts(old), _parts(new)) for old, new in pairs]
    changed = dict.fromkeys(name for old, new in parts for name in old if old[name] != new[name])
    if "lorebook" in changed:
        changed.pop("choice of lore", None)
    if "card" in changed and not any(old["card"] for old, _ in parts):
        how = "without the card"
    else:
        *most, last = list(changed) or ["context"]
        names = f"{', '.join(most)} and {last}" if most else last
        how = f"with a different {names} (from other files or options, or from an older Second Reader)"
    plain = re.sub(r"\W+", "-", run).strip("-")[:100] or "run"  # needs no quotes in any shell
    free = next(name for n in itertools.count(2) if (name := f"{plain}-{n}") not in runs)
    message = (
        f"run {run!r} already has {count:,} of these replies {how}, and nothing is overwritten: import into"
        f" another run with --run {free}, or first remove this one and its labels with the `delete` command"
    )
    return ConflictError(Fault(message, re.sub(r", (line|entry|result) \d.*", "", place)))


def _parts(item: Item) -> dict[str, object]:
    """By the name that a user knows."""
    cards = [each for each in (item.character, *item.cast) if each and (each.description or each.examples)]
    return {
        "card": cards,
        "system prompt": [each for each in item.messages if each.role == "system"],
        "lorebook": [(each.content, each.title) for each in item.lore],
        "choice of lore": [each.content for each in item.lore if each.shown],
        "author's note": item.authors_note,
        "persona": (item.user, item.persona),
        "preset": (item.preset, item.settings),
        "history": [each for each in item.messages if each.role != "system"],
        "text": item.output,
    }
