"""Parses users' JSON and JSON Lines strictly, so that nothing is silently dropped."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from .decoding import mend_surrogates
from .errors import Fault, InputError, TooLargeError

MAX_DEPTH = 64

_LINE_END = re.compile(r"\r\n|\n|\r")  # not `splitlines`, which also breaks at U+2028 inside a story


@dataclass(frozen=True)
class Records:
    """A parsed file: the lines of JSON Lines, or one JSON document."""

    place: str
    values: list[Any]  # a line that is not valid JSON is kept as its InputError
    lines: list[int]

    def entries(self, wrapper: str = "", *, unless: str = "") -> Iterator[tuple[str, Any]]:
        """Each line with its place, or each entry of a document that is a list.

        A document may hold its list under the key `wrapper`, unless it also has the key `unless`.
        """
        document = self.values[0] if len(self.values) == 1 else None
        if isinstance(document, dict) and wrapper and wrapper in document and unless not in document:
            document = document[wrapper]
        if isinstance(document, list):
            return ((f"{self.place}, entry {number}", each) for number, each in enumerate(document, 1))
        return ((f"{self.place}, line {n}", each) for n, each in zip(self.lines, self.values, strict=True))


def parse_records(text: str, place: str) -> Records:
    lines = _numbered(text)
    numbers = [number for number, _ in lines]
    if _are_records(lines):
        return Records(place, [_parsed_or_error(line, place, number) for number, line in lines], numbers)
    return Records(place, [parse_json(text.rstrip(), place)] if lines else [], numbers[:1])


def is_lines(text: str) -> bool:
    """Whether a file that begins with `text` is JSON Lines rather than one document."""
    return _are_records(_numbered(text))


def parse_lines(lines: Iterable[str], place: str) -> Iterator[tuple[str, Any]]:
    """Like `Records.entries`, for a file that is read a line at a time."""
    for number, line in enumerate(lines, 1):
        if line.strip():
            yield f"{place}, line {number}", _parsed_or_error(line.removesuffix("\n"), place, number)


def _numbered(text: str) -> list[tuple[int, str]]:
    lines = _LINE_END.split(text) if "\r" in text else text.split("\n")
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip()]


def _are_records(lines: list[tuple[int, str]]) -> bool:
    return len(lines) > 1 and _one_record_a_line(lines[0][1].strip(), lines[1][1].strip())


def _one_record_a_line(first: str, second: str) -> bool:
    """Looks at two lines, since the first may be broken."""
    if all(line[0] + line[-1] == "[]" and line.count("[") == line.count("]") for line in (first, second)):
        return True
    opens_a_document = first.startswith("[") or first.endswith(("{", "[")) or '"items"' in first[:12]
    if first[0] + first[-1] == "{}" and second.startswith(","):  # a document in comma-first style
        return False
    return not opens_a_document and any(line[0] + line[-1] == "{}" for line in (first, second))


def _parsed_or_error(line: str, place: str, number: int) -> Any:
    try:
        return parse_json(line, place, number)
    except TooLargeError:
        raise
    except InputError as error:
        return error


def parse_json(text: str, place: str, first_line: int = 1) -> Any:
    """NaN, which pandas writes for a missing value, becomes null; half an emoji becomes U+FFFD."""
    here = f"{place}, line {first_line}" if "\n" not in text else place
    try:
        return _cleaned(_DECODER.decode(text), 0)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        message = f"is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        if text.startswith(("```", "//", "#", "/*"), error.pos):
            message += ". JSON has no comments or Markdown fences; delete this one"
        raise InputError(Fault(message, place=f"{place}, line {line}")) from None
    except RecursionError:
        raise TooLargeError(Fault(f"is nested more than {MAX_DEPTH} deep", place=here)) from None
    except _RepeatedKey as error:
        raise InputError(Fault("is given twice", place=here, field=mend_surrogates(str(error)))) from None
    except ValueError:
        raise InputError(Fault("holds a number with too many digits", place=here)) from None


class _RepeatedKey(Exception):
    pass


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise _RepeatedKey(key)
        found[key] = value
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=lambda _: None, strict=False)


def _cleaned(value: Any, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, str):
        return mend_surrogates(value)
    if isinstance(value, float) and math.isinf(value):  # 1e999
        return None
    if isinstance(value, list):
        return [_cleaned(each, depth + 1) for each in value]
    if isinstance(value, dict):
        return {mend_surrogates(key): _cleaned(each, depth + 1) for key, each in value.items()}
    return value
