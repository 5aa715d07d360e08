"""`examples` and `card`: the voice is recognisable. `card` sees each scene with its examples taken away."""

from __future__ import annotations

from collections.abc import Iterator

from secondreader.judge.interface import Reader
from secondreader.rubrics.builtin.character_voice import COPIED
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.character_voice import measure
from secondreader.rubrics.text.voice import copied_lines

from ..fit import Example
from ..labelled import own_scenes, passed
from ..split import case_of

NAME = "character_voice"
C = 0.3
SIGNS = {
    "examples": {"primed_gain": 1, "style_angle": 1, "style_gap": -1, "like_assistant": -1},
    "card": {"primed_gain": 1, "like_assistant": -1},
}


def examples(reader: Reader) -> Iterator[Example]:
    definition = built_in(NAME).definition
    for item in own_scenes(NAME):
        if item.character is None or copied_lines(item)[0] >= COPIED:
            continue
        views = [item]
        if item.character.examples and item.character.description:
            bare = item.character.model_copy(update={"examples": []})
            views.append(item.model_copy(update={"character": bare}))
        for view in views:
            yield Example(*measure(definition, view, reader), bool(passed(item, NAME)), case_of(item))
