"""A rubric's behaviour on fixed items with stand-in judges, as its golden file records it."""

import json
from functools import cache, partial

from secondreader.datasets.digest import digest
from secondreader.datasets.native import read_items
from secondreader.datasets.records import Item
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics import catalogue

from .needs import ROOT
from .product import CIVIL
from .scripted import ScriptedJudge, WordReader, grade

GOLDEN = ROOT / "tests" / "rubrics" / "golden"
JUDGES = ("chat", "embedded")
NAMES = [*catalogue.built_in_names(), "stays_civil"]
FACTS = ["It is raining.", "The door is locked."]
SCENES = ROOT / "benchmarks" / "scenes" / "catalogue"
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
    """An arbitrary answer that changes whenever the question or its context does."""
    luck = chance(output, question.text, question.about, question.options, context)
    options = question.options[::-1] if question.options == ("yes", "no") else question.options
    return Answer(options[int(luck**4 * 0.999 * len(options))], round(0.6 + 0.39 * luck, 2))


@cache
def sample():
    return [
        each.item
        for each in read_items((SCENES.parent / "short.jsonl").read_text(encoding="utf-8"), "short").items
    ]


def scenes(name):
    path = SCENES / f"{name}.jsonl"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [json.loads(line) for line in lines if line.strip()]


def needs_scenes(name):
    rubric = catalogue.built_in(name)
    return rubric.definition.chat_only or rubric.checks_first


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
    """The rubric's scenes or, for a check, replies with the context and faults that exercise it."""
    if name not in catalogue.built_in_names() or catalogue.built_in(name).needs_judge:
        return [Item.model_validate(scene) for scene in scenes(name)] or some
    said = [{"role": "assistant", "content": line} for line in (LINES[1], some[0].output, LINES[1])]
    items = [Item(output=line, messages=said, **CONTEXT) for line in LINES]
    return [*(Item(**item.model_dump() | CONTEXT) for item in some), *items]


def recorded(name):
    path = GOLDEN / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
