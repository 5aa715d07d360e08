"""Reads users' files as bytes, within the size limits, and decodes them to text."""

from __future__ import annotations

import json
import re
from pathlib import Path

from . import memory
from .errors import Fault, InputError, TooLargeError

_SURROGATE = re.compile("[\ud800-\udfff]")


def decode(data: bytes, *, place: str, encoding: str | None = None, hint: str = "") -> str:
    """Reads UTF-8, UTF-16 or UTF-32, unless `encoding` names another. `hint` ends the error's message."""
    try:
        text = data.decode(encoding or json.detect_encoding(data), "surrogatepass")
    except LookupError:
        raise InputError(f"{encoding!r} is not an encoding; try cp1252, cp1251 or cp932") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = f"is not {encoding or 'valid UTF-8 or UTF-16'} text. Convert it to UTF-8{hint}"
        raise InputError(Fault(message, place=f"{place}, line {line}")) from None
    except ValueError:
        raise InputError(Fault(f"cannot be read as {encoding!r}", place=place)) from None
    return mend_surrogates(text.removeprefix("\ufeff"))


def read_text(path: Path, *, max_bytes: int) -> str:
    """Reads a file that people write by hand: a rubric, suite, mapping or settings file."""
    text = decode(read_bytes(path, max_bytes=max_bytes), place=place_of(path))
    return text if "\n" in text else text.replace("\r", "\n")


def read_bytes(path: Path, *, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            size = path.stat().st_size
            most = min(max_bytes, memory.max_read_bytes())
            data = b"" if size > most else file.read(-1 if size else most + 1)  # a pipe has no size
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "that is not a file's name"
        raise InputError(Fault(f"cannot be read: {cause}", place=place_of(path))) from None
    if max(size, len(data)) > max_bytes:
        raise TooLargeError(Fault(f"is larger than the limit of {max_bytes >> 20} MB", place=place_of(path)))
    if max(size, len(data)) > most:
        raise memory.too_large_error(place_of(path))
    return data


def place_of(path: Path) -> str:
    """The path as text for a message. A file's name need not be valid Unicode."""
    return mend_surrogates(str(path))


def mend_surrogates(text: str) -> str:
    """Replaces lone surrogates (half an emoji) with U+FFFD, since DuckDB and the SDKs reject them."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
