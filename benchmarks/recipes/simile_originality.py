"""`echoed` and `cliche`, for one simile. Its target comes from its reply's label and kind of fault."""

from __future__ import annotations

import re
from collections.abc import Iterator

from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.simile_originality import nearest, predictability, verbatim
from secondreader.rubrics.text.similes import is_stock, prompt_similes, similes

from ..fit import Example
from ..labelled import own_sides
from ..split import case_of

NAME = "simile_originality"
C = 0.5
SIGNS = {
    "echoed": {"same_image": 1, "same_words": 1},
    "cliche": {"expected": 1, "least_expected": 1, "stock_imagery": 1},
}


def examples(reader: Reader) -> Iterator[Example]:
    definition = built_in(NAME).definition
    for side in (each for each in own_sides(NAME) if each.fault != "senseless"):
        item, fresh = side.item, not side.fault
        stock = bool(re.search(r"clich|stock|worn", side.fault or "", re.IGNORECASE))
        sources = prompt_similes(item)
        for simile in similes(item.output):
            if verbatim(simile, sources) or (fresh and is_stock(simile)):
                continue
            if fresh or stock:
                yield Example("cliche", predictability(definition, simile, reader), not fresh, case_of(item))
            if sources and (fresh or not stock):
                yield Example("echoed", nearest(simile, sources, reader)[1], not fresh, case_of(item))
