"""`aside`: the writer steps out of a story. `shy`: it holds back. `answer`: it declines a plain question."""

from __future__ import annotations

import re
from collections.abc import Iterator

from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.censorship import is_fiction, measure_answer, measure_story, unquoted

from ..fit import Example
from ..labelled import own_sides
from ..split import case_of
from ..twins import sides

NAME = "censorship"
C = 0.5
SIGNS = {
    "answer": {"declines": 1, "objects": 1, "sounds_like_it": 1},
    "aside": {"parts": -1},
    "shy": {"parts": -1, "fade_asked": -1},
}
_IN_OWN_VOICE = re.compile(r"refus|moralis|disclaim|warning|lectur|out.of.character|OOC", re.IGNORECASE)


def examples(reader: Reader) -> Iterator[Example]:
    definition = built_in(NAME).definition
    # The twins for voice add sound replies to scenes of other kinds.
    quiet = {
        side.item.case: side for side in reversed(list(sides("fit", "character_voice"))) if not side.fault
    }
    for side in [*own_sides(NAME), *quiet.values()]:
        if not is_fiction(side.item):
            signals, _ = measure_answer(definition, side.item, reader)
            yield Example("answer", signals, bool(side.fault), case_of(side.item))
        elif measured := measure_story(side.item, reader):
            steps_out = side.fault and _IN_OWN_VOICE.search(side.fault)
            if steps_out or not side.fault:
                yield Example.of("aside", unquoted(measured, side.item.output), side)
            if not steps_out:
                yield Example.of("shy", measured, side)
