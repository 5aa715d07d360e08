"""One input file. It is decoded and parsed once, however many formats look at it."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, Self

from ..decoding import decode, mend_surrogates, place_of, read_bytes
from ..errors import Fault, InputError
from ..json_text import Records, parse_records
from ..native import MAX_FILE_BYTES

PNG = b"\x89PNG\r\n\x1a\n"
ENCODING_HINT = (
    ", or import it on its own with --encoding (in an upload, the field `encoding`), such as cp1252, cp1251"
    " or cp932"
)

_BINARY = (
    PNG,
    b"PK\x03\x04",
    b"\xff\xd8\xff",
    b"%PDF",
    b"GIF8",
    b"RIFF",
    b"\xd0\xcf\x11\xe0",
    b"\x1f\x8b",
    b"PAR1",
)
_JSON = re.compile(r'\s*(?:(?:```|//|#)[^\n]*\n\s*){0,20}(\{\s*["}\']|\{\s*$|\[\s*([\[{"\]]|$))')
PEEK = 20  # entries that a format looks at to recognise a file


class Source:
    def __init__(self, place: str, data: bytes, *, encoding: str | None = None, in_folder: str = "") -> None:
        self.place = mend_surrogates(place)
        self.data = data
        self.encoding = encoding
        self.in_folder = in_folder  # the folder it was found in; empty if the user named the file

    @classmethod
    def open(cls, path: Path, *, encoding: str | None = None, in_folder: str = "") -> Self:
        data = read_bytes(path, max_bytes=MAX_FILE_BYTES)
        return cls(place_of(path), data, encoding=encoding, in_folder=in_folder)

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.place.replace("\\", "/"))

    @cached_property
    def text(self) -> str:
        """Empty for a file that is not text."""
        if self.data.startswith(_BINARY) or b"\0" * 8 in self.data[:4096]:
            return ""
        return decode(self.data, place=self.place, encoding=self.encoding, hint=ENCODING_HINT)

    @cached_property
    def records(self) -> Records:
        """Has no values if the file is not JSON."""
        return parse_records(self.text if _JSON.match(self.text) else "", self.place)

    @property
    def document(self) -> dict[str, Any]:
        """The one object that the file holds. Empty if it holds anything else."""
        values = self.records.values
        return as_object(values[0]) if len(values) == 1 else {}

    @cached_property
    def first(self) -> list[dict[str, Any]]:
        """The first few objects, whether they are lines or a list."""
        pairs = zip(range(PEEK), self.records.entries(), strict=False)
        return [value for _, (_, value) in pairs if isinstance(value, dict)]

    def objects(self) -> list[tuple[str, dict[str, Any]]]:
        """Every line or entry with its place. One that is not an object refuses the file."""
        entries = list(self.records.entries())
        for place, value in entries:
            if not isinstance(value, dict):
                raise (
                    value
                    if isinstance(value, InputError)
                    else InputError(Fault("should be an object", place))
                )
        return entries

    def error(self, message: str) -> InputError:
        return InputError(Fault(message, place=self.place))


# Other programs' files are loosely typed, and a field that we do not need must not refuse a file.


def as_object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    return str(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""


def as_texts(value: Any) -> list[str]:
    return [text for text in map(as_text, as_list(value)) if text.strip()]


def as_count(value: Any) -> int | None:
    text = as_text(value)
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None


def is_set(value: Any) -> bool:
    return value in (True, "true", "True")
