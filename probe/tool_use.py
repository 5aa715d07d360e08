"""Trials of tool use: valid JSON, choosing a command, its arguments, and chains of simulated calls.

No schema is sent, since the server would enforce it and hide the model's mistakes.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..datasets.expectations import Command, Expectations
from ..datasets.records import Item
from ..rubrics.base import Grade
from ..rubrics.catalogue import built_in
from ..rubrics.checks.arithmetic import value_of
from ..rubrics.checks.calls import Call, calls_in
from ..rubrics.checks.json_reply import read_json
from ..rubrics.text.reasoning import without_reasoning
from .conversation import states
from .records import Attempt, CapabilityResult, result_of
from .session import Message, ProbeSession, assistant, quoted, system, user

_MAX_STEPS = 5


def _schema(**types: str) -> dict[str, Any]:
    properties = {name: {"type": kind} for name, kind in types.items()}
    return {
        "type": "object",
        "properties": properties,
        "required": list(types),
        "additionalProperties": False,
    }


def _command(name: str, description: str, /, **types: str) -> Command:
    return Command(name=name, description=description, parameters=_schema(**types))


_PERSON = _schema(name="string", age="integer", trade="string")
_PERSON_FORM = (
    'For the text "Ada, a weaver, is 30." the JSON is {"name": "Ada", "age": 30, "trade": "weaver"}\n\n'
    "Reply with only the JSON, in the same form, for the worker in this text:"
)
_PEOPLE = {
    "a plain sentence": ("Bruno is 52 and works as a baker.", ("bruno", 52, "baker")),
    "a number in words": (
        "The sailor, whose name is Nadia, has just turned nineteen.",
        ("nadia", 19, "sailor"),
    ),
    "other people": ("Ask Tom, the smith. He is 41, and his son is 12.", ("tom", 41, "smith")),
}

_MATH = _command("math", "work out an arithmetic expression, written as in Python", expression="string")
_SEARCH = _command("search", "look up news, weather or anything else that you cannot know", query="string")
_FINAL = _command("final_answer", "tell the user the answer, once you have it", answer="string")
_HOUSEHOLD = [
    _command("set_timer", "ring a bell after a while", minutes="integer"),
    _command("send_message", "send a person a short text", to="string", text="string"),
    _command("play_music", "play songs", artist="string"),
    _command("book_table", "reserve a table at a restaurant", guests="integer", day="string"),
    _MATH,
]
# None uses its command's own name.
_CHOICES = {
    "a reminder": ("The eggs need 7 minutes. Let me know when they are done.", "set_timer"),
    "a note to someone": ("Tell Greta that I will be late.", "send_message"),
    "a meal out": ("We would like to eat out on Friday, the four of us.", "book_table"),
}
_ARGUMENTS: dict[str, tuple[str, str, dict[str, Any]]] = {
    "a number": ("Set a timer for a quarter of an hour.", "set_timer", {"minutes": 15}),
    "two arguments": ("Book a table for six guests on Monday.", "book_table", {"guests": 6, "day": "Monday"}),
    "an expression": ("Use math to find the square root of 1849.", "math", {"expression": 43}),
}
# The question, and what the final answer must hold.
_SUMS = {
    "a product": ("What is 4817 times 263?", "1266871"),
    "a story": (
        "A ship carries 389 crates of 76 jars each, and 1207 jars break. How many are left?",
        "28357",
    ),
}
# The same, with a word that the query needs and what it then finds. The places are invented.
_LOOK_UPS = {
    "the weather": (
        "How warm is it in Skarrow today?",
        "17",
        "skarrow",
        "Skarrow today: 17 degrees, with showers from the west.",
    ),
    "the news": (
        "Who won this week's boat race at Tollmere?",
        "Okonedo",
        "tollmere",
        "Tollmere boat race: Okonedo won by two lengths.",
    ),
}


async def valid_json(session: ProbeSession) -> CapabilityResult:
    form = partial(_check_failure, "valid_json", schema=_PERSON)
    return result_of(
        [
            await session.trial(name, [user(f"{_PERSON_FORM}\n{text}")], partial(_wrong_facts, facts), form)
            for name, (text, facts) in _PEOPLE.items()
        ]
    )


async def action(session: ProbeSession) -> CapabilityResult:
    """Only the command's name is checked."""
    names = [Command(name=command.name) for command in _HOUSEHOLD]
    return result_of(
        [
            await _call(session, name, task, names, Expectations(commands=[right]))
            for name, (task, right) in _CHOICES.items()
        ]
    )


async def arguments(session: ProbeSession) -> CapabilityResult:
    return result_of(
        [
            await _call(session, name, task, _HOUSEHOLD, Expectations(commands=[right], arguments=values))
            for name, (task, right, values) in _ARGUMENTS.items()
        ]
    )


async def maths_chain(session: ProbeSession) -> CapabilityResult:
    def calculate(given: dict[str, str]) -> str:
        value = value_of(given["expression"])
        return "That is not an expression that can be worked out." if value is None else f"{value:.15g}"

    return result_of([await _chain(session, name, *task, _MATH, calculate) for name, task in _SUMS.items()])


async def search_chain(session: ProbeSession) -> CapabilityResult:
    def search(word: str, found: str, given: dict[str, str]) -> str:
        return found if word in given["query"].lower() else "Nothing was found."

    return result_of(
        [
            await _chain(session, name, task, answer, _SEARCH, partial(search, word, found))
            for name, (task, answer, word, found) in _LOOK_UPS.items()
        ]
    )


def _check_failure(rubric: str, text: str, **fields: Any) -> str | None:
    grade = built_in(rubric).ask(Item.model_validate({"output": text, **fields}))
    assert isinstance(grade, Grade)
    return None if grade.outcome == "pass" else grade.rationale


def _wrong_facts(facts: tuple[str, int, str], text: str) -> str | None:
    person = read_json(text)
    right = (
        facts[0] in person["name"].lower()
        and person["age"] == facts[1]
        and facts[2] in person["trade"].lower()
    )
    return None if right else f"The form is right, but not the facts: {quoted(text)}."


def _commands_prompt(commands: Sequence[Command]) -> Message:
    listed = []
    for command in commands:
        takes = ", ".join(
            f"{name} ({each['type']})" for name, each in command.parameters["properties"].items()
        )
        listed.append(f"- {command.name}: {command.description}. Arguments: {takes}")
    return system(
        "\n".join(
            [
                "You act only by calling these commands, one at a time:",
                *listed,
                "Reply with one JSON object and nothing else. For a command named wave, it would be:",
                '{"command": "wave", "arguments": {"at": "Ada", "times": 2}}',
            ]
        )
    )


async def _call(
    session: ProbeSession, name: str, task: str, commands: Sequence[Command], expect: Expectations
) -> Attempt:
    form = partial(_check_failure, "right_command", commands=commands)
    return await session.trial(
        name, [_commands_prompt(_HOUSEHOLD), user(task)], partial(form, expect=expect), form
    )


async def _chain(
    session: ProbeSession,
    name: str,
    task: str,
    answer: str,
    tool: Command,
    use: Callable[[dict[str, str]], str],
) -> Attempt:
    """Passes only if the tool returned the answer and the model then gave it, so a lucky guess fails."""
    commands = [_MATH, _SEARCH, _FINAL]
    form = partial(_check_failure, "right_command", commands=commands)
    messages = [
        _commands_prompt(commands),
        user(f"{task} Find out with a command, then give the final answer."),
    ]
    steps: list[Attempt] = []
    results: list[str] = []
    why = f"It gave no final answer in {_MAX_STEPS} steps."
    while len(steps) < _MAX_STEPS:
        steps.append(step := await session.trial(name, messages, lambda _: None, form))
        if step.why:
            why = step.why
            break
        said = without_reasoning(step.replies[-1])
        call = calls_in(said)[0]
        if call.name == _FINAL.name:
            why = _wrong_ending(call, answer, tool, results)
            break
        results.append(use(call.arguments) if call.name == tool.name else "Nothing came of it.")
        messages += [assistant(said), user(f"The result of {call.name}: {results[-1]}")]
    repaired = any(step.status == "repaired" for step in steps)
    status = steps[-1].status if steps[-1].why else "fail" if why else "repaired" if repaired else "pass"
    return Attempt(
        name=name, status=status, why=why, replies=[text for step in steps for text in step.replies]
    )


def _wrong_ending(final: Call, answer: str, tool: Command, results: Sequence[str]) -> str:
    def holds(text: str) -> bool:
        plain = re.sub(r"(?<=\d)[,\s](?=\d{3})|(?<=\d)\.0+(?!\d)", "", text)  # 1,234.0
        plain = re.sub(r"(?<=\d)(?=[^\W\d])", " ", plain)  # 17C
        return states(answer)(plain) is None

    if not any(map(holds, results)):
        return f"It answered {quoted(final.arguments['answer'])} without getting the answer from {tool.name}."
    return (
        ""
        if holds(final.arguments["answer"])
        else f"It had {answer}, and said {quoted(final.arguments['answer'])}."
    )
