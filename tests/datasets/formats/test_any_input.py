"""Whatever it is given, each reader returns items that can be stored, or raises the product's own error."""

import copy
import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secondreader.datasets.formats.registry import FORMATS, recognise
from secondreader.datasets.formats.source import Source
from support.examples import EXAMPLES, WORDS, survives
from support.files import CHAT, as_bytes, lines, table

NAMES = [each.name for each in FORMATS]
WORD = st.sampled_from(WORDS)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 3) | st.floats() | st.text(max_size=4) | WORD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORD, inner, max_size=3),
    max_leaves=6,
)
QUICK = settings(max_examples=40)


def test_each_format_has_an_example_that_it_recognises():
    assert {name: recognise(Source("file", as_bytes(each))).name for name, each in EXAMPLES.items()} == {
        name: name for name in NAMES
    }


def slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from slots(value[key])


@pytest.mark.parametrize("name", [name for name in NAMES if not isinstance(EXAMPLES[name], bytes)])
@QUICK
@given(st.lists(st.tuples(st.integers(0, 999), VALUES, st.none() | WORD), min_size=1, max_size=4))
def test_any_value_in_any_place(name, changes):
    example = EXAMPLES[name]
    if name == "csv":
        parsed = list(csv.reader(io.StringIO(example)))
    else:
        parsed = (
            list(map(json.loads, example.splitlines()))
            if isinstance(example, str)
            else copy.deepcopy(example)
        )
    for at, value, other_key in changes:
        places = list(slots(parsed))
        holder, key = places[at % len(places)]
        holder[other_key if other_key and isinstance(holder, dict) else key] = value
    if name == "csv":
        parsed = table(row if isinstance(row, list) else [row] for row in parsed)
    assert survives(lines(*parsed) if isinstance(example, str) and name != "csv" else parsed, CHAT)


@pytest.mark.parametrize("name", NAMES)
@QUICK
@given(
    st.lists(
        st.tuples(st.integers(0, 9999), st.integers(0, 9), st.binary(max_size=4)), min_size=1, max_size=3
    )
)
def test_any_damage_to_the_bytes(name, changes):
    data = bytearray(as_bytes(EXAMPLES[name]))
    for at, length, other in changes:
        data[at % len(data) : at % len(data) + length] = other
    assert survives(bytes(data))
    assert survives(bytes(data), format=name)
