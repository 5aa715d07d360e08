"""SillyTavern's backup of personas: the parts that the user plays."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..source import as_count, as_object, as_text
from .placement import USUAL_PLACEMENT, Placement, placed

_NOT_IN_THE_PROMPT = 9  # a `position`


@dataclass(frozen=True)
class Persona:
    name: str
    description: str
    avatar: str = ""  # the picture's file, by which a chat names it
    default: bool = False
    placement: Placement = USUAL_PLACEMENT


def parse_personas(document: dict[str, Any]) -> list[Persona]:
    descriptions, personas = as_object(document.get("persona_descriptions")), list[Persona]()
    for avatar, name in as_object(document.get("personas")).items():
        about = as_object(descriptions.get(avatar))
        description = "" if about.get("position") == _NOT_IN_THE_PROMPT else as_text(about.get("description"))
        placement = placed(as_count(about.get("position")) or 0, about.get("depth", 2), about.get("role"))
        default = avatar == document.get("default_persona")
        personas.append(Persona(as_text(name), description, avatar, default, placement))
    return personas
