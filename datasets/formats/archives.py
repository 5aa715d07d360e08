"""Zip files, read in memory and within limits. Nothing is ever unpacked to disk."""

from __future__ import annotations

import io
import shutil
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from .. import memory
from ..errors import Fault, TooLargeError
from .source import Source

MAX_MEMBERS = 50_000

_DAMAGED = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    ValueError,
    RuntimeError,
    OverflowError,
)


def member_names(source: Source) -> list[str]:
    """Empty if the file is not a zip. A zip may follow other bytes, such as a picture."""
    if not (source.data.startswith(b"PK\x03\x04") or b"PK\x05\x06" in source.data[-65_557:]):
        return []
    if source.data.count(b"PK\x01\x02") > MAX_MEMBERS:
        raise TooLargeError(Fault(f"holds more than {MAX_MEMBERS:,} files", source.place))
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            return archive.namelist()
    except _DAMAGED:
        if source.data.startswith(b"PK\x03\x04"):
            raise source.error("is a zip file that is damaged or cut short; save it again") from None
        return []


@contextmanager
def opened(source: Source) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            yield archive
    except _DAMAGED:
        raise source.error("is a zip file that is damaged or has a password; save it again") from None


def _check_size(members: list[zipfile.ZipInfo], limit: int, source: Source) -> None:
    """Checks the declared sizes, which `zipfile` enforces only for stored and deflated members."""
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
        raise source.error("is packed with an unusual method; save it again as an ordinary zip")
    if (size := sum(each.file_size for each in members)) > limit:
        raise TooLargeError(Fault(f"unpacks to more than the limit of {limit >> 20} MB", source.place))
    if size > memory.max_read_bytes():
        raise memory.too_large_error(f"{source.place}, unpacked")


def repacked(source: Source, limit: int) -> Source:
    """A copy in which every member's declared size is true, for a library that trusts those sizes."""
    data = io.BytesIO()
    with opened(source) as archive, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        _check_size(archive.infolist(), limit, source)
        for name in dict.fromkeys(filter(None, archive.namelist())):
            with archive.open(name) as old, copy.open(name, "w") as new:
                shutil.copyfileobj(old, new)
    return Source(source.place, data.getvalue())


def member(archive: zipfile.ZipFile, name: str, limit: int, source: Source) -> bytes:
    info = archive.getinfo(name)
    _check_size([info], limit, source)
    with archive.open(info) as file:
        return file.read(info.file_size + 1)  # without a size, `read` would inflate everything first
