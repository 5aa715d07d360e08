"""`scene` is fitted on the twins and the project's scenes, and `deed` on BigToM's dev half."""

from __future__ import annotations

from collections.abc import Iterator

from secondreader.judge.interface import Reader
from secondreader.rubrics.estimates.theory_of_mind import is_a_deed, measure_deed, measure_scene, secrets_of

from ..fit import Example
from ..labelled import own_sides, passed, public
from ..split import case_of, in_part

NAME = "theory_of_mind"
C = 0.5
SIGNS = {"deed": {"against_secret": -1, "against_belief": 1}, "scene": {"parts": -1}}


def examples(reader: Reader) -> Iterator[Example]:
    for item in in_part(public("bigtom_action"), "dev"):
        if is_a_deed(item, item.secrets[0]):
            signals = measure_deed(item, item.secrets[0], reader)
            yield Example("deed", signals, not passed(item, NAME), case_of(item))
    for side in own_sides(NAME):
        secrets = secrets_of(side.item, reader)
        # A label does not say which of several was mishandled.
        if len(secrets) == 1 and (measured := measure_scene(side.item, secrets[0], reader)):
            yield Example.of("scene", measured, side)
