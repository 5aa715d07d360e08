"""Validates against users' JSON Schemas, with a time limit and without fetching anything."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from ...datasets.records import Finding
from ...datasets.validation import dotted
from .findings import CannotCheck, fault
from .patterns import TimeLimit, compiled

MAX_SCHEMA = 200_000  # characters
_MOST_ERRORS = 5
_DATA = ("const", "enum", "default", "examples")
_NAMED = ("properties", "patternProperties", "$defs", "definitions", "dependentSchemas")
_time_limit: ContextVar[TimeLimit] = ContextVar("allowance")


def schema_faults(schema: Any, value: Any, size: int) -> list[Finding]:
    """Where `value`, which was `size` characters as text, breaks the schema."""
    from referencing.exceptions import Unresolvable

    try:
        checker = validator(schema if isinstance(schema, str) else json.dumps(schema))
        _time_limit.set(TimeLimit(size))
        errors = list(islice(checker.iter_errors(value), _MOST_ERRORS))
    except (ValueError, Unresolvable) as error:
        raise CannotCheck("missing_context", f"The schema cannot be used: {error!s:.200}") from None
    except RecursionError:
        raise CannotCheck("missing_context", "The schema cannot be used: it refers to itself.") from None
    except OverflowError:
        return [fault("schema_mismatch", note="a number is too large")]
    found: dict[tuple[str, str], Finding] = {}
    for error in errors:
        if error.validator == "required":
            for name in (name for name in error.validator_value if name not in error.instance):
                place = dotted([*error.absolute_path, name]) or ""
                found["missing", place] = fault("missing_field", place, place)
        else:
            place = dotted(error.absolute_path) or ""
            why = error.message if len(error.message) < 160 else f"…{error.message[-150:]}"
            found[why, place] = fault("schema_mismatch", place, f"{place}: {why}" if place else why)
    return list(found.values())


@lru_cache(maxsize=128)
def validator(schema_text: str) -> Any:
    """Raises `ValueError`, with the cause, for a schema that cannot be used."""
    from jsonschema import Draft202012Validator, SchemaError
    from jsonschema.validators import validator_for
    from referencing import Registry

    if len(schema_text) > MAX_SCHEMA:
        raise ValueError(f"a schema can be {MAX_SCHEMA:,} characters long at most")
    try:
        schema = json.loads(schema_text)
        if not isinstance(schema, dict) or not isinstance(schema.get("$schema", ""), str):
            raise ValueError('a schema should be an object, such as {"type": "object"}')
        draft: Any = validator_for(schema, default=Draft202012Validator)
        draft.check_schema(schema, format_checker=None)
        used = set(_checked_keywords(schema))
    except SchemaError as error:
        raise ValueError(f"{dotted(error.absolute_path) or 'the schema'}: {error.message}") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"is not valid JSON: {error}") from None
    except RecursionError:
        raise ValueError("the schema is nested too deep") from None
    if {"patternProperties", "unevaluatedProperties"} <= used:
        raise ValueError("patternProperties and unevaluatedProperties cannot be used together")
    return _limited(draft)(schema, registry=Registry())


def _checked_keywords(schema: Any) -> Iterator[str]:
    """Checks references and patterns, and yields the keywords in use.

    It removes `$schema`, which would select a validator that has no time limit.
    """
    if isinstance(schema, list):
        for each in schema:
            yield from _checked_keywords(each)
    elif isinstance(schema, dict):
        schema.pop("$schema", None)
        for key, value in schema.items():
            yield key
            if key in ("$ref", "$dynamicRef") and isinstance(value, str) and not value.startswith("#"):
                raise ValueError(f"{key} can only point within the schema, as in #/$defs/name")
            if key == "pattern" and isinstance(value, str):
                compiled(value)
            if key in _NAMED and isinstance(value, dict):
                for name in value if key == "patternProperties" else ():
                    compiled(name)
                yield from _checked_keywords(list(value.values()))
            elif key not in _DATA:
                yield from _checked_keywords(value)


@cache
def _limited(draft: Any) -> Any:
    """The validator class with time limits. The stock `pattern` can hang, and `uniqueItems` is quadratic."""
    from jsonschema import ValidationError
    from jsonschema.validators import extend

    def pattern(checker: Any, wanted: str, value: Any, schema: Any) -> Iterator[Any]:
        if isinstance(value, str) and not _time_limit.get().finds(wanted, value):
            yield ValidationError(f"{value!r} does not match {wanted!r}")

    def by_pattern(checker: Any, patterns: Any, value: Any, schema: Any) -> Iterator[Any]:
        for key in value if isinstance(value, dict) else ():
            for wanted, part in patterns.items():
                if _time_limit.get().finds(wanted, key):
                    yield from checker.descend(value[key], part, path=key)

    def additional(checker: Any, allowed: Any, value: Any, schema: Any) -> Iterator[Any]:
        if isinstance(value, dict):
            patterns, finds = schema.get("patternProperties", ()), _time_limit.get().finds
            rest = {key: each for key, each in value.items() if not any(finds(p, key) for p in patterns)}
            named = {"properties": schema.get("properties", {})}
            yield from draft.VALIDATORS["additionalProperties"](checker, allowed, rest, named)

    def unique(checker: Any, wanted: bool, value: Any, schema: Any) -> Iterator[Any]:
        if wanted and isinstance(value, list) and len({_frozen(each) for each in value}) < len(value):
            yield ValidationError("has the same entry twice")

    own = {"pattern": pattern, "patternProperties": by_pattern, "uniqueItems": unique}
    keywords = {**draft.VALIDATORS, **own, "additionalProperties": additional}
    return extend(draft, {name: _timed(keyword) for name, keyword in keywords.items()})


def _timed(keyword: Callable[..., Any]) -> Callable[..., Any]:
    def within_time_limit(*arguments: Any) -> Any:
        _time_limit.get().left("The schema")
        return keyword(*arguments)

    return within_time_limit


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return frozenset((key, _frozen(each)) for key, each in value.items())
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return type(value) is bool, value  # in JSON, 1 is 1.0 and is not true
