"""Short ways to put a reply to a check."""

import json

from secondreader.datasets.records import Item
from secondreader.rubrics.base import Grade
from secondreader.rubrics.catalogue import built_in

COMMANDS = [
    {"name": "math", "parameters": {"properties": {"code": {"type": "string"}}, "required": ["code"]}},
    {"name": "search"},
    {"name": "finalAnswer"},
]
CHAIN = {"chain": ["math", "finalAnswer"]}
LINE = {
    "type": "object",
    "properties": {"text": {"type": "string"}, "emotion": {"enum": ["neutral", "joy"]}},
    "required": ["text", "emotion"],
}


def ask(name, output, **item):
    return built_in(name).ask(Item(output=output, **item))


def result(name, output, **item):
    """The faults' kinds, or else the outcome, or `judge` if a judge is to be asked."""
    grade = ask(name, output, **item)
    if not isinstance(grade, Grade):
        return "judge"
    return " ".join(dict.fromkeys(each.kind for each in grade.findings if not each.ok)) or grade.outcome


def said(*lines):
    return [{"role": "assistant", "name": name, "content": text} for name, text in lines]


def user(text):
    return [{"role": "user", "content": text}]


def envelope(text, emotion="neutral"):
    return json.dumps({"text": text, "emotion": emotion})
