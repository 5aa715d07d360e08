"""SillyTavern's backup of personas: the parts that the user plays."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..base import Format, Found
from ..source import Source, as_object, as_text

if TYPE_CHECKING:
    from ..staging import Stage

_NOT_IN_THE_PROMPT = 9  # a `position`


@dataclass(frozen=True)
class Persona:
    name: str
    description: str
    avatar: str = ""  # the picture's file, by which a chat names it
    default: bool = False


def _read(source: Source, stage: Stage) -> Found:
    document = source.document
    descriptions = as_object(document.get("persona_descriptions"))
    names = as_object(document.get("personas"))
    for avatar, name in names.items():
        about = as_object(descriptions.get(avatar))
        description = "" if about.get("position") == _NOT_IN_THE_PROMPT else as_text(about.get("description"))
        stage.personas.append(
            Persona(as_text(name), description, avatar, avatar == document.get("default_persona"))
        )
    return Found({"personas": len(names)})


FORMAT = Format(
    "personas",
    "persona backup",
    lambda source: {"personas", "persona_descriptions"} <= set(source.document),
    _read,
    companion=True,
)
