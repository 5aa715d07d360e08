"""Finds the rubric that a name means, and the rubrics that an item is graded on."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ..datasets.errors import Fault, InputError, NotFoundError, did_you_mean
from ..datasets.records import Item
from ..rubrics import catalogue
from ..rubrics.base import Rubric
from ..rubrics.definition import Definition
from ..store.versions import Origin


class Shelf:
    """A folder's rubrics come first, then the built-in ones, then users' own that were graded with before."""

    def __init__(
        self,
        *,
        folder: Path | None = None,
        stored: Callable[[], Iterable[Definition]] = tuple,
        read_files: bool = True,
    ) -> None:
        self._folder = catalogue.from_folder(folder) if folder else {}
        self._read_files = read_files  # never for a name that came over HTTP
        self._files: dict[str, Rubric] = dict(self._folder)
        self._load_stored = stored
        self._stored: tuple[float, dict[str, Rubric]] | None = None

    def names(self) -> list[str]:
        from_files = (rubric.name for rubric in list(self._files.values()))
        return list(dict.fromkeys([*catalogue.built_in_names(), *self._own(), *from_files]))

    def get(self, name: str) -> Rubric:
        """`name` may be the path of a YAML file, whose own name then means that file too."""
        return self._files.get(name) or self._load(name)

    def look_again(self) -> None:
        self._stored = None

    def name_of(self, name: str) -> str:
        """For a report, which may be on a rubric known only from labels and outside verdicts."""
        return self.get(name).name if is_path(name) and self._read_files and Path(name).exists() else name

    def chosen(self, names: Sequence[str]) -> list[Rubric]:
        by_name: dict[str, Rubric] = {}
        for rubric in map(self.get, names):
            if by_name.setdefault(rubric.name, rubric).definition != rubric.definition:
                raise InputError(f"two of these rubrics are named {rubric.name!r}; grade with one at a time")
        return list(by_name.values())

    def for_item(self, item: Item, override: Sequence[str] = ()) -> list[Rubric]:
        if names := override or item.rubrics:
            return self.chosen(names)
        offered = self.chosen([*catalogue.built_in_names(), *self._folder])
        return [rubric for rubric in offered if rubric.applies(item)]

    def _load(self, name: str) -> Rubric:
        if name in catalogue.built_in_names():
            return catalogue.built_in(name)
        if rubric := self._own().get(name):
            return rubric
        if not is_path(name):
            known = ", ".join(self.names())
            own = "give the path of its YAML file" if self._read_files else "start `serve` with --rubrics DIR"
            hint = did_you_mean(name, self.names()) or f". There are {known}. For your own, {own}."
            raise InputError(Fault(f"there is no rubric {name!r}{hint}", field="rubrics"))
        if not self._read_files:
            message = "a request cannot name a file; start `serve` with --rubrics DIR and use its name"
            raise InputError(Fault(message, field="rubrics"))
        rubric = self._files[name] = catalogue.from_file(Path(name))
        self._files[rubric.name] = rubric
        return rubric

    def _own(self) -> dict[str, Rubric]:
        """Read again every second, since another command may store one while the service runs."""
        stored = self._stored
        if stored is None or time.monotonic() > stored[0] + 1:
            rubrics = {each.name: catalogue.from_definition(each) for each in self._load_stored()}
            stored = self._stored = time.monotonic(), rubrics
        return stored[1]


def require_known(names: Sequence[str], known: Sequence[str]) -> Sequence[str]:
    for name in names:
        if name not in known:
            raise NotFoundError(
                Fault(f"there is no rubric {name!r}{did_you_mean(name, known)}", field="rubric")
            )
    return names


def is_path(name: str) -> bool:
    return name.lower().endswith(catalogue.SUFFIXES)


def origin_of(rubric: Rubric) -> Origin:
    shipped = rubric.name in catalogue.built_in_names() and rubric is catalogue.built_in(rubric.name)
    return "built_in" if shipped else "file"
