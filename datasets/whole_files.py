"""Atomic file writes. Every file that the product makes goes through here."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from errno import EACCES
from pathlib import Path
from tempfile import TemporaryDirectory

from .digest import digest
from .errors import Fault, InputError


@contextmanager
def draft_of(path: Path, *, like: Path | None = None) -> Iterator[Path]:
    """Yields a temporary path, which replaces `path` if the block raises nothing.

    The file or folder made there gets the permissions of `like`, or else of the one that it replaces.
    """
    path = Path(os.path.realpath(path))  # write through a symlink, and keep the link
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(EACCES, os.strerror(EACCES), str(path))
    prefix = f".draft-{digest(path.name, length=12)}-"
    for stale in path.parent.glob(f"{prefix}*"):
        shutil.rmtree(stale, ignore_errors=True)
    with TemporaryDirectory(prefix=prefix, dir=path.parent, ignore_cleanup_errors=True) as folder:
        draft = Path(folder, path.name)
        yield draft
        for file in filter(Path.is_file, Path(folder).rglob("*")):
            with file.open("rb+") as written:
                os.fsync(written)  # or a power cut could leave an empty file under the real name
        if (like or path).exists():
            shutil.copymode(like or path, draft)
        draft.replace(path)


def write_file(path: Path, chunks: Iterable[bytes]) -> None:
    try:
        if is_stream(path):
            _write(path, chunks)
        else:
            with draft_of(path) as draft:
                _write(draft, chunks)
    except OSError as error:
        raise unwritable(path, error.strerror or str(error)) from None


def is_stream(path: Path) -> bool:
    """A pipe or a device, such as /dev/stdout, must be written to and never replaced."""
    return path.absolute().parts[1:3] in (("dev", "stdout"), ("dev", "stderr"), ("dev", "fd")) or (
        path.exists() and not path.is_file()
    )


def unwritable(path: Path, why: str) -> InputError:
    return InputError(Fault(f"cannot be written: {why}", place=str(path)))


def _write(path: Path, chunks: Iterable[bytes]) -> None:
    with path.open("wb") as file:
        file.writelines(chunks)
