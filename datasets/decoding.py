"""Bytes to text, for every file that a user hands over."""

from __future__ import annotations

import codecs
import logging
import re
from functools import lru_cache
from pathlib import Path

from . import memory
from .code_pages import NAMES, code_page
from .errors import Fault, InputError, TooLargeError

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_text(path: Path, *, max_bytes: int, encoding: str | None = None) -> str:
    """For the files that people write themselves: rubrics, suites, mappings and settings."""
    data, place = read_bytes(path, max_bytes=max_bytes), place_of(path)
    read_as = encoding or encoding_of(data)
    text = decode(data, place=place, encoding=read_as)
    if not encoding and (guess := guessed(text, read_as)):
        _warn_once(f"Warning: {place}: {guess}, save it as UTF-8")
    return text if "\n" in text else text.replace("\r", "\n")


def guessed(text: str, encoding: str) -> str | None:
    """The start of a warning, if the encoding is one that can only have been a guess."""
    if encoding not in NAMES or text.isascii():
        return None
    at = next(index for index, letter in enumerate(text) if not letter.isascii())
    sample = " ".join("".join(c if c.isprintable() else " " for c in text[max(at - 12, 0) : at + 12]).split())
    return f"read as {NAMES[encoding]}. If “{sample}” looks wrong"


@lru_cache(maxsize=256)
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)  # to the service's log, or else to stderr


def read_bytes(path: Path, *, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            size = path.stat().st_size
            most = min(max_bytes, memory.most_at_once())
            data = b"" if size > most else file.read(-1 if size else most + 1)  # a pipe has no size
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "that is not a file's name"
        raise InputError(Fault(f"cannot be read: {cause}", place=place_of(path))) from None
    if max(size, len(data)) > max_bytes:
        raise TooLargeError(Fault(f"is larger than the limit of {max_bytes >> 20} MB", place=place_of(path)))
    if max(size, len(data)) > most:
        raise memory.too_much(place_of(path))
    return data


def place_of(path: Path) -> str:
    """A file's name need not be Unicode."""
    return mend_surrogates(str(path))


def encoding_of(data: bytes) -> str:
    """Unicode in any form, or else a code page in which the bytes are plainly ordinary writing."""
    form = _unicode_form(data)
    if form == "utf-8" and not data.isascii():
        try:
            data.decode(form, "surrogatepass")
        except UnicodeDecodeError:
            return code_page(data) or form
    return form


def decode(data: bytes, *, place: str, encoding: str | None = None) -> str:
    encoding = encoding or encoding_of(data)
    try:
        if codecs.lookup(encoding).name == "shift_jis":
            encoding = "cp932"  # what Windows calls by that name, with more characters
        text = data.decode(encoding, "surrogatepass" if encoding.startswith("utf") else "strict")
    except LookupError:
        raise InputError(f"{encoding!r} is not an encoding; try cp1252 or shift_jis") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = (
            f"byte 0x{data[min(error.start, len(data) - 1)]:02x} is not valid {encoding}, and the file's"
            " encoding is not plain from its text. Save it as UTF-8 (a file to import can also be read with"
            " --encoding, such as cp1252, cp1251 or shift_jis)"
        )
        raise InputError(Fault(message, place=f"{place}, line {line}")) from None
    except ValueError:
        raise InputError(Fault(f"cannot be read as {encoding!r}", place=place)) from None
    return mend_surrogates(text.removeprefix("\ufeff"))


def _unicode_form(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats are full of ASCII characters, each of which has a zero byte beside it in UTF-16.
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if len(data) > 1 and (0 in data[:2] or even + odd > 3):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def mend_surrogates(text: str) -> str:
    """Puts U+FFFD in place of half an emoji, which neither DuckDB nor the SDKs accept."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
