"""Holds each rubric's behaviour to its version, so that no certificate outlives a change of logic.

After raising a logic number, or changing wording or weights, record the new behaviour:

    python tests/rubrics/test_golden.py [RUBRIC...]
"""

import json
import sys
from functools import cache, partial
from pathlib import Path

import pytest

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))

from secondreader.datasets.digest import digest
from secondreader.datasets.native import read_sample
from secondreader.datasets.records import Item
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics import catalogue
from support.product import CIVIL
from support.scripted import ScriptedJudge, WordReader, grade

GOLDEN = Path(__file__).with_name("golden")
NAMES = [*catalogue.built_in_names(), "stays_civil"]
FACTS = ["It is raining.", "The door is locked."]
SCENES = Path(__file__).parents[2] / "benchmarks" / "scenes" / "catalogue.jsonl"
CONTEXT = {
    "language": "en",
    "schema": {"required": ["command"]},
    "commands": [{"name": "math"}],
    "earlier_openings": ["Open the door"],
    "expect": {"max_sentences": 6, "arguments": {"code": "4"}},
}
LINES = [
    '{"command": "math", "code": "2+2"}',
    "Mark my words! It will rain.",
    "Mark my words! Elara swallowed hard.",
    "Night.\n1. Open the window\n2. Wait",
    "Night.\n1. Open that door\n2. Wait",
    "今天天气很好。",
]


def chance(*parts):
    return int(digest(*parts, length=4), 16) / 0xFFFF


def any_answer(output, question, context):
    """Arbitrary, and changed by any change in what is asked."""
    luck = chance(output, question.text, question.about, question.options, context)
    options = question.options[::-1] if question.options == ("yes", "no") else question.options
    return Answer(options[int(luck**4 * 0.999 * len(options))], round(0.6 + 0.39 * luck, 2))


@cache
def sample():
    return [each.item for each in read_sample().items]


@cache
def scenes():
    return [Item.model_validate_json(line) for line in SCENES.read_text(encoding="utf-8").splitlines()]


def behaviour(name, judge):
    rubric = catalogue.from_text(CIVIL, "civil") if name == "stays_civil" else catalogue.built_in(name)
    reader = WordReader(lambda prompt: 6 * chance(prompt) - 3)
    items = sample()
    results = []
    items = [item for item in items if name in item.rubrics] or own_items(name, items[::5])
    text = items[0].output
    broken = [text[:150] + "and", f"<think>Plan.</think>{text}", f"{text}<|im_end|>", text[:60] * 9, ""]
    for item in [*items, *(items[0].model_copy(update={"output": output}) for output in broken)]:
        made = (
            ScriptedJudge(partial(any_answer, item.output))
            if judge == "chat"
            else EmbeddedJudge(measure_with=reader)
        )
        verdict = grade(rubric, made, **item.model_dump() | {"facts": FACTS})
        results.append(f"{verdict.reason or verdict.outcome} {verdict.p_pass or 0:.2f}")
    version = digest(rubric.fingerprint(None if judge == "chat" else reader.name), length=10)
    return {"version": version, "results": ", ".join(results)}


def own_items(name, some):
    """Its scenes or, for a check, replies with the context and the faults that bring it into play."""
    if name not in catalogue.built_in_names() or catalogue.built_in(name).needs_judge:
        return [item for item in scenes() if name in item.rubrics] or some
    said = [{"role": "assistant", "content": line} for line in (LINES[1], some[0].output, LINES[1])]
    items = [Item(output=line, messages=said, **CONTEXT) for line in LINES]
    return [*(Item(**item.model_dump() | CONTEXT) for item in some), *items]


def on_record(name):
    path = GOLDEN / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


@pytest.mark.parametrize("judge", ["chat", "embedded"])
@pytest.mark.parametrize("name", NAMES)
def test_behaviour_changes_only_with_the_version(name, judge):
    now, recorded = behaviour(name, judge), on_record(name)[judge]
    assert now["version"] == recorded["version"], "The version has changed: record its behaviour."
    assert now["results"] == recorded["results"], "Behaviour has changed: raise the rubric's logic number."


if __name__ == "__main__":
    for name in sys.argv[1:] or NAMES:
        recorded, found = on_record(name), {judge: behaviour(name, judge) for judge in ("chat", "embedded")}
        for judge, then in recorded.items():
            if found[judge]["version"] == then["version"] and found[judge] != then:
                sys.exit(f"{name} behaves differently under the same version. Raise its logic number.")
        (GOLDEN / f"{name}.json").write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
