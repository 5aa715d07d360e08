"""LangChain's dumps of messages and results. They are read as plain data: nothing is instantiated."""

from __future__ import annotations

from typing import Any

from ...digest import digest
from ...errors import Fault, InputError
from ..base import Format, ParsedFile
from ..source import Source, as_list, as_object
from ..state import ImportState
from .conversations import add_conversation, finished
from .turns import is_message, parse_turns, replies_in


def _is_message(value: Any) -> bool:
    return is_message(value) and bool({"type", "lc"} & set(value)) and "output" not in value


def _is_result(value: Any) -> bool:
    generations = as_list(as_object(value).get("generations"))
    return (
        bool(generations)
        and isinstance(generations[0], list)
        and set(value) <= {"generations", "llm_output", "run", "type"}
    )


def _is_unreadable(value: Any) -> bool:
    return as_object(value).get("type") == "not_implemented" and "lc" in value


def _recognises(source: Source) -> bool:
    _, first = next(source.records.entries(), ("", None))
    first = first[0] if isinstance(first, list) and first else first
    return _is_message(first) or _is_result(first) or _is_unreadable(first)


def _read(source: Source, state: ImportState) -> ParsedFile:
    found, entries = ParsedFile(), list(source.records.entries())
    if entries and _is_message(entries[0][1]):
        entries = [(source.place, [value for _, value in source.objects()])]
    for place, value in entries:
        if _is_result(value):
            _add_result(found, place, value)
        elif isinstance(value, list):
            turns = parse_turns(value, place, state.choices.user)
            add_conversation(found, place, turns, {}, every=state.choices.every_reply)
        elif _is_unreadable(value):
            message = (
                "holds only Python's printout of an object, which is all that LangChain's dumpd saves of an"
                " LLMResult (`not_implemented`). Export it again with json.dump(result.model_dump(), file)"
            )
            raise InputError(Fault(message, place))
        else:
            raise (
                value
                if isinstance(value, InputError)
                else InputError(Fault("should be a list of messages or an LLMResult", place))
            )
    if found.counts.get("prompts"):
        found.warnings.append(
            f"{source.place}: an LLMResult does not hold its prompts, so these items have no context. Save"
            ' them beside it, as in {"prompt": …, "result": result.model_dump()}'
        )
    return finished(found, source)


def _add_result(found: ParsedFile, place: str, result: Any) -> None:
    for number, rolls in enumerate(result["generations"], 1):
        replies = replies_in({"generations": [rolls], "llm_output": result.get("llm_output")}) or []
        case = f"prompt-{number}-{digest([reply.text for reply in replies], length=6)}"
        found.count("prompts")
        found.add(
            (place, reply.as_output() | {"case": case, "roll": roll}) for roll, reply in enumerate(replies, 1)
        )


FORMAT = Format("langchain", "LangChain dump", _recognises, _read, general=True)
