"""right_command: the choice of command, its arguments, and its place in a chain.

The earlier steps of a chain are the calls in the item's assistant messages, and its recorded tool calls.
"""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from ...datasets.expectations import Command, Expectations
from ...datasets.records import CALL, Finding, Item
from ..checks.arithmetic import value_of
from ..checks.base import Check
from ..checks.calls import Call, calls_in
from ..checks.findings import CannotCheck, fault, ok_finding
from ..checks.schemas import schema_faults
from .valid_json import TRIES, tries


class RightCommand(Check):
    kinds: ClassVar = {
        "no_command": "calls no command in JSON",
        "unknown_command": "calls a command that does not exist",
        "wrong_command": "calls the wrong command",
        "bad_arguments": "has arguments that do not fit the command",
        "wrong_arguments": "has an argument with the wrong value",
        "broken_chain": "takes a step out of turn",
        **TRIES,
        "bonus": "earns a bonus mark",
        "chain_step": "takes the next step of the chain",
        "chain_done": "completes the chain",
    }

    def find(self, item: Item) -> list[Finding]:
        expect = item.expect or Expectations()
        offered = {command.name: command for command in item.commands}
        if stray := [name for name in (*expect.commands, *expect.chain) if name not in offered]:
            raise CannotCheck("missing_context", f"`expect` names {stray[0]!r}, which is not in `commands`.")
        choices = f"there are {', '.join(offered)}"
        calls = calls_in(item.output)
        if not calls:
            return [fault("no_command", item.output.strip()[:80], choices)]
        found: list[Finding] = []
        for call in calls:
            if call.name not in offered:
                found.append(fault("unknown_command", call.name, f"{call.name[:60]}; {choices}"))
            elif expect.commands and call.name not in (*expect.commands, *expect.chain):
                found.append(fault("wrong_command", call.name, call.name))
            else:
                found += _arguments(call, offered[call.name], expect, len(item.output))
        if expect.chain and all(finding.ok for finding in found):
            found.append(_place_in_chain(item, calls[0].name, expect.chain))
        return [*found, tries(item)] if all(finding.ok for finding in found) else found


def _arguments(call: Call, command: Command, expect: Expectations, size: int) -> Iterator[Finding]:
    if command.parameters and (errors := schema_faults(command.parameters, call.arguments, size)):
        for each in errors:
            why = f"{each.note} is missing" if each.kind == "missing_field" else each.note
            yield fault("bad_arguments", call.name, why)
        return
    given = call.arguments if isinstance(call.arguments, dict) else {"input": call.arguments}
    declared = command.parameters.get("properties", {})
    several = len({*expect.commands, *expect.chain}) > 1
    for name, wanted in expect.arguments.items():
        if name in given:
            options = [wanted, *wanted] if isinstance(wanted, list) else [wanted]
            if not any(_same(given[name], option) for option in options):
                yield fault("wrong_arguments", str(given[name]), f"{name} is {given[name]!r:.80}")
        elif name in declared or not several:  # else it may belong to another command
            yield fault("wrong_arguments", call.name, f"{name} is missing")
    written = json.dumps(given, ensure_ascii=False) if expect.bonus else ""
    yield from (ok_finding("bonus", text) for text in expect.bonus if text in written)


def _same(given: Any, wanted: Any) -> bool:
    if (target := value_of(wanted)) is not None and (value := value_of(given)) is not None:
        return math.isclose(value, target, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(given, str | bool) and isinstance(wanted, str | bool):
        return str(given).casefold().split() == str(wanted).casefold().split()
    return given == wanted and isinstance(given, bool) == isinstance(wanted, bool)


def steps_done(item: Item, chain: Sequence[str]) -> int:
    """How many of the chain's steps the item's messages have already taken."""
    done = 0
    for message in item.messages:
        own = message.role == "assistant" or (message.role, message.name) == ("tool", CALL)
        for call in calls_in(message.content) if own else ():
            # A finished chain was an earlier task, or the prompt's example.
            done = (done + (call.name == chain[done])) % len(chain)
    return done


def _place_in_chain(item: Item, name: str, chain: Sequence[str]) -> Finding:
    done = steps_done(item, chain)
    if name == chain[done]:
        return ok_finding("chain_done" if done + 1 == len(chain) else "chain_step", name)
    if done and name == chain[done - 1]:
        return ok_finding("chain_step", name, "again")
    return fault("broken_chain", name, f"{name}, where {chain[done]} comes next")


RUBRIC = RightCommand
