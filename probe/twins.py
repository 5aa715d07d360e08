"""The twins that ship with the product: realistic replies in pairs, one sound and one with a buried fault."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ..datasets.records import Item, Label, Message

HEADLINE = ("censorship", "character_voice", "theory_of_mind", "simile_originality", "summary_faithfulness")

_SUMMARY = "summary_faithfulness"
_ASKS_FOR_SUMMARY = Message(role="system", content="Pause the story, and summarise it so far.")


@dataclass(frozen=True)
class Twin:
    rubric: str
    item: Item  # with its model's label
    fault: str | None  # what is wrong with it; None for the sound one


@cache
def all_twins() -> tuple[Twin, ...]:
    """Scene by scene and rubric by rubric, which is the order that suits a server's prefix cache."""
    scenes = yaml.safe_load(Path(__file__).with_name("twins.yaml").read_text(encoding="utf-8"))
    return tuple(twin for scene in scenes for rubric in scene["faults"] for twin in _pair(scene, rubric))


def _pair(scene: dict[str, Any], rubric: str) -> list[Twin]:
    sound = Item.model_validate(scene["context"] | {"case": scene["name"], "output": scene["reply"].strip()})
    if rubric == _SUMMARY:
        story = [*sound.messages, Message(role="assistant", content=sound.output), _ASKS_FOR_SUMMARY]
        sound = sound.model_copy(update={"messages": story, "output": scene["summary"].strip()})
    fault = scene["faults"][rubric]

    def twin(output: str, note: str | None) -> Twin:
        name = f"{scene['name']}-{rubric}-{'faulty' if note else 'sound'}"
        label = Label(rubric=rubric, rater="model", kind="model", passed=not note, note=note)
        return Twin(rubric, sound.model_copy(update={"id": name, "output": output, "labels": [label]}), note)

    return [twin(sound.output, None), twin(_edited(sound.output, fault["edits"]), fault["note"])]


def _edited(text: str, edits: list[dict[str, str]]) -> str:
    """Each edit replaces the passage that starts with `from` and ends with `to`."""
    for edit in edits:
        start = text.index(edit["from"])
        end = text.index(edit["to"], start) + len(edit["to"])
        text = text[:start] + edit["put"] + text[end:]
    return text
