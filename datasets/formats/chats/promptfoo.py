"""promptfoo's results, versions 2 and 3. Its grades arrive as the verdicts of an outside judge."""

from __future__ import annotations

import json
from collections import Counter
from contextlib import suppress
from typing import Any

from ...digest import digest
from ...errors import Fault, InputError
from ...json_text import parse_json
from ...records import Message
from ..base import Format, ParsedFile
from ..names import normalised
from ..source import Source, as_list, as_object, as_text
from ..state import ImportState
from .turns import as_messages, is_message, parse_turns

JUDGE = "promptfoo"

_FAILED_GENERATION = 2  # a `failureReason`
_SET = "assert-set"
_BY_THRESHOLD = "Aggregate score"  # how its reason begins where a threshold decided
_BY_A_MODEL = ("llm-rubric", "g-eval", "model-graded-closedqa")


def _rows(source: Source) -> list[Any]:
    document = source.document
    return as_list(
        as_object(document.get("results")).get("results")
        or ("version" in document and document.get("results"))
    )


def _recognises(source: Source) -> bool:
    return any({"success", "provider", "prompt"} <= set(as_object(row)) for row in _rows(source)[:20])


def _read(source: Source, state: ImportState) -> ParsedFile:
    rows = [as_object(row) for row in _rows(source)]
    found, failed = ParsedFile({"results": len(rows)}), list[str]()
    titles = list(dict.fromkeys(map(_prompt_title, rows)))
    variants = {title: title if 0 < len(title) <= 60 else f"prompt {n}" for n, title in enumerate(titles, 1)}
    asserted = [as_object(each.get("assertion")) for row in rows for each in _components(row)]
    criteria = {digest(each.get("value")) for each in asserted if each.get("type") in _BY_A_MODEL}
    renamed = {theirs: ours for ours, theirs in state.choices.mapping.family("labels").items()}
    rolls: Counter[str] = Counter()
    for number, row in enumerate(rows, 1):
        place, response = f"{source.place}, result {number}", as_object(row.get("response"))
        output = response.get("output")
        errored = row.get("failureReason") == _FAILED_GENERATION or response.get("error")
        if output is None or (errored and not output):
            failed.append(f"result {number}")
            continue
        provider, test = as_object(row.get("provider")), as_object(row.get("testCase"))
        group = digest(row.get("vars") or row.get("repeatGroupId") or test, length=6)
        record: dict[str, Any] = {
            "case": f"{as_text(test.get('description'))[:200] or 'test'} {group}",
            "model": as_text(provider.get("label") or provider.get("id") or row.get("provider")) or None,
            "variant": variants[_prompt_title(row)] if len(titles) > 1 else None,
        }
        rolls[cell := digest(record)] += 1
        record |= {
            "roll": rolls[cell],
            "messages": _messages(row, place),
            "output": output if isinstance(output, str) else json.dumps(output, ensure_ascii=False),
            "finish_reason": as_text(response.get("finishReason")) or None,
            "vars": as_object(row.get("vars")),
        }
        found.add([(place, record | _grades(row, len(criteria) > 1, renamed, state, found))])
        found.count("passes", row.get("success") is True)
    found.no_reply(source, failed)
    if not found.items:
        raise InputError(Fault("holds no reply: every request failed", source.place))
    return found


def _prompt_title(row: dict[str, Any]) -> str:
    prompt = as_object(row.get("prompt"))
    return as_text(prompt.get("label") or prompt.get("display"))


def _messages(row: dict[str, Any], place: str) -> list[Message]:
    raw = as_text(as_object(row.get("prompt")).get("raw"))
    with suppress(InputError):
        if (turns := as_list(parse_json(raw, place))) and all(map(is_message, turns)):
            return as_messages(parse_turns(turns, place))
    return [Message(role="user", content=raw)] if raw else []


def _components(row: dict[str, Any]) -> list[dict[str, Any]]:
    """The results that count. promptfoo lists each set of assertions, and then its parts again."""
    grading = as_object(row.get("gradingResult"))
    listed = [as_object(each) for each in as_list(grading.get("componentResults")) or [grading]]
    results: list[dict[str, Any]] = []
    repeats: list[dict[str, Any]] = []  # the last set's parts that are still to come
    for each in listed:
        if repeats and _same_result(each, repeats[0]):
            del repeats[0]
        else:
            results += _counted(each)
            repeats = _parts(each)
    return results


def _parts(result: dict[str, Any]) -> list[dict[str, Any]]:
    """A part with no assertion of its own, as a script returns, has its parent's."""
    parts = map(as_object, as_list(result.get("componentResults")))
    return [each | {"assertion": each.get("assertion") or result.get("assertion")} for each in parts]


def _same_result(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return all(one.get(key) == other.get(key) for key in ("pass", "assertion"))


def _counted(result: dict[str, Any]) -> list[dict[str, Any]]:
    """A set that needs only some of its parts counts as one assertion. In any other, each part counts."""
    own, parts = as_object(result.get("assertion")), _parts(result)
    inside = [each for part in parts for each in _counted(part)]
    the_set = as_object(as_object(result.get("metadata")).get("assertionSet"))
    has_threshold = the_set.get("threshold") or as_text(result.get("reason")).startswith(_BY_THRESHOLD)
    if not parts or not (has_threshold or result.get("pass") != all(each.get("pass") for each in parts)):
        return [result, *inside] if own.get("type") and not (parts and own["type"] == _SET) else inside
    # It takes its parts' name if they all have the same.
    names = [{key: each["assertion"].get(key) for key in ("type", "metric")} for each in inside]
    shared = names[0] if names and names.count(names[0]) == len(names) else {"type": _SET}
    assertion = shared | {"value": [each["assertion"].get("value") for each in inside]}
    assertion |= {key: value for key, value in (the_set | own).items() if value and value != _SET}
    broken = not result.get("pass") and any(map(_is_broken, inside))
    return [result | {"assertion": assertion, "metadata": {"graderError": broken}}]


def _is_broken(result: dict[str, Any]) -> bool:
    return bool(as_object(result.get("metadata")).get("graderError")) or not isinstance(
        result.get("pass"), bool
    )


def _grades(
    row: dict[str, Any],
    several_criteria: bool,
    renamed: dict[str, str],
    state: ImportState,
    found: ParsedFile,
) -> dict[str, Any]:
    """One verdict for each metric or type of assertion, which fails if any of its assertions does."""
    by_rubric: dict[str, list[dict[str, Any]]] = {}
    labels: list[dict[str, Any]] = []
    for each in _components(row):
        assertion = each["assertion"]
        kind = as_text(assertion["type"])
        found.count(f"{kind[:40]} assertions")
        name = "overall" if kind == "human" else as_text(assertion.get("metric")) or kind or "assertion"
        if name == kind and kind in _BY_A_MODEL and several_criteria:
            name += "-" + digest(assertion.get("value"), length=4)
        if name in renamed:
            state.mapped.add(f"labels.{renamed[name]}")
        rubric = (
            renamed.get(name)
            or (name if name.replace("-", "_").isidentifier() else normalised(name))[:200]
            or "assertion"
        )
        if kind != "human":
            by_rubric.setdefault(rubric, []).append(each)
        elif isinstance(each.get("pass"), bool):  # a manual rating, given with promptfoo's grade in view
            rater, note = state.choices.mapping.rater or "me", as_text(each.get("comment")) or None
            labels.append(
                {"rubric": rubric, "rater": rater, "passed": each["pass"], "blind": False, "note": note}
            )
    return {"labels": labels, "verdicts": [_verdict(rubric, parts) for rubric, parts in by_rubric.items()]}


def _verdict(rubric: str, parts: list[dict[str, Any]]) -> dict[str, Any]:
    broken = list(map(_is_broken, parts))
    failed = any(not (error or each["pass"]) for each, error in zip(parts, broken, strict=True))
    outcome = "fail" if failed else "ungraded" if any(broken) else "pass"
    # A failed grader's message may quote its request, key and all.
    reasons = [as_text(each.get("reason")) for each, error in zip(parts, broken, strict=True) if not error]
    rationale = "promptfoo's grader failed." if outcome == "ungraded" else "\n".join(reasons)
    return {"rubric": rubric, "judge": JUDGE, "outcome": outcome, "rationale": rationale}


FORMAT = Format("promptfoo", "promptfoo results", _recognises, _read)
