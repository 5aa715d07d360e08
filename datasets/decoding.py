"""Bytes to text, for every file that a user hands over."""

from __future__ import annotations

import codecs
import re
from pathlib import Path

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
    try:
        with path.open("rb") as file:
            too_large = path.stat().st_size > max_bytes
            data = b"" if too_large else file.read(max_bytes + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise InputError(Fault(f"cannot be read: {error.strerror}", place=str(path))) from None
    if too_large or len(data) > max_bytes:
        raise TooLargeError(Fault(f"is larger than the limit of {max_bytes >> 20} MB", place=str(path)))
    return decode(data, place=str(path), encoding=encoding)


def decode(data: bytes, *, place: str, encoding: str | None = None) -> str:
    """Decodes Unicode in any form. A legacy code page is never guessed: many would fit."""
    encoding = encoding or _unicode_form(data)
    try:
        text = data.decode(encoding, "surrogatepass" if encoding.startswith("utf") else "strict")
    except LookupError:
        raise InputError(f"{encoding!r} is not an encoding; try cp1252 or shift_jis") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = (
            f"byte 0x{data[error.start]:02x} is not valid {encoding}. Save the file as UTF-8"
            " (a file of items can also be read with --encoding, such as cp1252 or shift_jis)"
        )
        raise InputError(Fault(message, place=f"{place}, line {line}")) from None
    return mend_surrogates(text.removeprefix("\ufeff"))


def _unicode_form(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats all begin with an ASCII character, so a zero byte beside it means UTF-16.
    if len(data) > 1 and 0 in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def mend_surrogates(text: str) -> str:
    """Puts U+FFFD in place of half an emoji, which neither DuckDB nor the SDKs accept."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
