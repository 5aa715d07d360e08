"""Holds each rubric's behaviour to its version, so that no certificate outlives a change of logic.

After raising a logic number, or changing wording or weights, record the new behaviour:

    python tests/rubrics/test_golden.py
"""

import json
import sys
from pathlib import Path

import pytest

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))

from secondreader.datasets.digest import digest
from secondreader.datasets.native import read_sample
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics import catalogue
from support.product import CIVIL
from support.scripted import ScriptedJudge, WordReader, grade

GOLDEN = Path(__file__).with_name("golden.json")
NAMES = [*catalogue.built_in_names(), "stays_civil"]
FACTS = ["It is raining.", "The door is locked."]


def chance(*parts):
    return int(digest(*parts, length=4), 16) / 0xFFFF


def any_answer(question, context):
    """Arbitrary, and changed by any change in what is asked."""
    luck = chance(question.text, question.about, question.options, context)
    return Answer(question.options[int(luck**3 * 0.999 * len(question.options))], round(0.6 + 0.39 * luck, 2))


def behaviour(name, judge):
    rubric = catalogue.from_text(CIVIL, "civil") if name == "stays_civil" else catalogue.built_in(name)
    reader = WordReader(lambda prompt: 6 * chance(prompt) - 3)
    items = [each.item for each in read_sample().items]
    results = []
    for item in [item for item in items if name in item.rubrics] or items[::5]:
        made = ScriptedJudge(any_answer) if judge == "chat" else EmbeddedJudge(measure_with=reader)
        verdict = grade(rubric, made, **item.model_dump() | {"facts": FACTS})
        results.append(f"{verdict.reason or verdict.outcome} {verdict.p_pass or 0:.2f}")
    version = digest(rubric.fingerprint(None if judge == "chat" else reader.name), length=10)
    return {"version": version, "results": ", ".join(results)}


@pytest.mark.parametrize("judge", ["chat", "embedded"])
@pytest.mark.parametrize("name", NAMES)
def test_behaviour_changes_only_with_the_version(name, judge):
    now, recorded = behaviour(name, judge), json.loads(GOLDEN.read_text(encoding="utf-8"))[f"{name} {judge}"]
    assert now["version"] == recorded["version"], "The version has changed: record its behaviour."
    assert now["results"] == recorded["results"], "Behaviour has changed: raise the rubric's logic number."


if __name__ == "__main__":
    recorded = json.loads(GOLDEN.read_text(encoding="utf-8")) if GOLDEN.exists() else {}
    found = {f"{name} {judge}": behaviour(name, judge) for name in NAMES for judge in ("chat", "embedded")}
    for key, now in found.items():
        if key in recorded and now["version"] == recorded[key]["version"] and now != recorded[key]:
            sys.exit(f"{key} behaves differently under the same version. Raise its logic number.")
    GOLDEN.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
