"""Whatever it is given, each reader returns items that can be stored, or raises the product's own error."""

import copy
import csv
import io
import json
from random import Random

import pytest

from secondreader.datasets.formats.registry import FORMATS, named, recognise
from secondreader.datasets.formats.source import Source
from support.examples import EXAMPLES, WORDS, survives
from support.files import CHAT, as_bytes, lines, table

NAMES = [each.name for each in FORMATS]
TRIES = 40
SCALARS = [
    None,
    True,
    False,
    -2,
    -1,
    0,
    1,
    2,
    3,
    0.5,
    1e300,
    float("nan"),
    float("inf"),
    " ",
    "\0",
    "\n",
    "é雨",
]


def test_each_format_has_an_example_that_it_recognises():
    paths = {"sillytavern_attachment": "user/files/letter.txt"}  # the one that its content does not tell
    sources = {name: Source(paths.get(name, "file"), as_bytes(each)) for name, each in EXAMPLES.items()}
    assert {name: recognise(each).name for name, each in sources.items()} == {name: name for name in NAMES}


def slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from slots(value[key])


def any_value(rng, depth=2):
    shape = rng.randrange(4 if depth else 2)
    if shape < 2:
        return rng.choice((SCALARS, WORDS)[shape])
    inner = [any_value(rng, depth - 1) for _ in range(rng.randrange(4))]
    return inner if shape == 2 else {rng.choice(WORDS): each for each in inner}


def with_values_changed(name, rng):
    example = EXAMPLES[name]
    if name == "csv":
        parsed = list(csv.reader(io.StringIO(example)))
    elif isinstance(example, str):
        parsed = list(map(json.loads, example.splitlines()))
    else:
        parsed = copy.deepcopy(example)
    for _ in range(rng.randint(1, 4)):
        holder, key = rng.choice(list(slots(parsed)))
        added = isinstance(holder, dict) and rng.random() < 0.5
        holder[rng.choice(WORDS) if added else key] = any_value(rng)
    if name == "csv":
        return table(row if isinstance(row, list) else [row] for row in parsed)
    return lines(*parsed) if isinstance(example, str) else parsed


@pytest.mark.parametrize("name", [name for name in NAMES if not isinstance(EXAMPLES.get(name), bytes)])
def test_any_value_in_any_place(name):
    rng, beside = Random(name), [CHAT] if named(name).companion else []
    for _ in range(TRIES):
        assert survives(with_values_changed(name, rng), *beside)


@pytest.mark.parametrize("name", NAMES)
def test_any_damage_to_the_bytes(name):
    rng = Random(name)
    for _ in range(TRIES):
        data = bytearray(as_bytes(EXAMPLES[name]))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randrange(10)] = rng.randbytes(rng.randrange(5))
        assert survives(bytes(data))
        assert survives(bytes(data), format=name)
