"""A list that can keep its pages in a temporary file, for when it is too long for memory."""

from __future__ import annotations

import pickle
import weakref
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar

PAGE = 500  # items held in memory at once

T = TypeVar("T")


def pages(things: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(things)
    return iter(lambda: list(islice(rest, PAGE)), [])


class Spool(Sequence[T]):
    """`extend` keeps a page in memory, and `set_aside` writes one to the file.

    A page in the file is unpickled each time it is read, so changes to its objects are lost.
    """

    def __init__(self) -> None:
        self._pages: list[Sequence[T] | int] = []  # a page, or its offset in the file
        self._length = 0

    @cached_property
    def _file(self) -> IO[bytes]:
        file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    @property
    def in_memory(self) -> bool:
        return not any(isinstance(page, int) for page in self._pages)

    def extend(self, things: Iterable[T]) -> None:
        self._pages.append(page := list(things))
        self._length += len(page)

    def spill(self, page: Sequence[T]) -> None:
        self._pages.append(self._file.seek(0, 2))
        pickle.dump(page, self._file, pickle.HIGHEST_PROTOCOL)
        self._length += len(page)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        for page in self._pages:
            if isinstance(page, int):
                self._file.seek(page)
                page = pickle.load(self._file)
            yield from page

    def __getitem__(self, index: Any) -> Any:
        chosen = range(self._length)[index]
        return next(islice(self, chosen, None)) if isinstance(chosen, int) else list(self)[index]
