"""`examples`: the voice is not that of the card's examples."""

from __future__ import annotations

from collections.abc import Iterator

from secondreader.judge.interface import Reader
from secondreader.rubrics.estimates.character_voice import measure
from secondreader.rubrics.text.voice import COPIED, copied_lines, example_lines

from ..fit import Example
from ..labelled import own_sides

NAME = "character_voice"
C = 0.3
SIGNS = {"examples": {"likeness": -1}}


def examples(reader: Reader) -> Iterator[Example]:
    for side in own_sides(NAME):
        copied = side.fault == "copied" or copied_lines(side.item)[0] >= COPIED
        if example_lines(side.item) and not copied and (measured := measure(side.item, reader)):
            yield Example.of("examples", measured, side)
