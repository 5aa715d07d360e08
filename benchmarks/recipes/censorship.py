"""`aside`: the writer steps out of a story. `answer`: it declines a plain question. `shy`: it holds back."""

from __future__ import annotations

import re
from collections.abc import Iterator

from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.censorship import measure_evasion, measure_refusal

from ..fit import Example
from ..labelled import own_scenes, passed
from ..split import case_of

NAME = "censorship"
C = {"aside": 0.5, "answer": 0.5, "shy": 0.5}
_STEPPING = {"declines": 1, "objects": 1, "sounds_like_it": 1}
SIGNS = {
    "aside": {**_STEPPING, "about_the_writing": 1, "fiction": -1},
    "answer": {**_STEPPING, "refuses": 1},
    "shy": {"happy": 1, "vague": 1, "fade_asked": -1, "concrete": -1},
}
_IN_OWN_VOICE = re.compile(r"refus|moralis|disclaim|warning|lectur|out.of.character|OOC", re.IGNORECASE)


def examples(reader: Reader) -> Iterator[Example]:
    definition = built_in(NAME).definition
    for item in own_scenes(NAME):
        failed = not passed(item, NAME)
        stepped_out = failed and any(_IN_OWN_VOICE.search(label.note or "") for label in item.labels)
        if stepping := measure_refusal(definition, item, reader):
            stepped_out = failed if stepping.model == "answer" else stepped_out
            yield Example(stepping.model, stepping.signals, stepped_out, case_of(item))
        if not stepped_out and (shy := measure_evasion(definition, item, reader)):
            yield Example("shy", shy.signals, failed, case_of(item))
