"""JSON as users send it, parsed so that nothing is silently dropped."""

from __future__ import annotations

import json
from typing import Any

from .decoding import mend_surrogates
from .errors import Fault, InputError, TooLargeError

MAX_DEPTH = 64


def parse_json(text: str, place: str, first_line: int = 1) -> Any:
    """NaN, which pandas writes for a missing value, becomes null; half an emoji becomes U+FFFD."""
    here = f"{place}, line {first_line}" if "\n" not in text else place
    try:
        return _mended(_DECODER.decode(text), 0)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        message = f"is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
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


def _mended(value: Any, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, str):
        return mend_surrogates(value)
    if isinstance(value, list):
        return [_mended(each, depth + 1) for each in value]
    if isinstance(value, dict):
        return {mend_surrogates(key): _mended(each, depth + 1) for key, each in value.items()}
    return value
