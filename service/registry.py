"""Finds the rubric that a name means, and the rubrics that an item is graded on."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from ..datasets.errors import Fault, InputError, NotFoundError, did_you_mean
from ..datasets.records import Item
from ..rubrics import catalogue, installed
from ..rubrics.base import Rubric
from ..rubrics.definition import Definition
from ..rubrics.presets import ALWAYS_USED, DEFAULT_RUBRICS, PRESETS
from ..store.versions import Origin


class RubricRegistry:
    """Looks in the user's folder first, then the built-in rubrics, plug-ins, and those in the store."""

    def __init__(
        self,
        *,
        folder: Path | None = None,
        stored: Callable[[], Iterable[Definition]] = tuple,
        read_files: bool = True,
    ) -> None:
        self._folder = catalogue.from_folder(folder) if folder else {}
        self._folder_path = folder
        self._read_files = read_files  # never for a name that came over HTTP
        self._files: dict[str, Rubric] = dict(self._folder)
        self._load_stored = stored
        self._stored: tuple[float, dict[str, Rubric]] | None = None

    def names(self) -> list[str]:
        from_files = (rubric.name for rubric in list(self._files.values()))
        shipped = [*catalogue.built_in_names(), *installed.working_names()]
        return list(dict.fromkeys([*shipped, *self._stored_rubrics(), *from_files]))

    def get(self, name: str) -> Rubric:
        """`name` may be the path of a YAML file. The rubric's own name then refers to that file too."""
        return self._files.get(name) or self._load(name)

    def reload(self) -> None:
        self._stored = None

    def names_for(self, given: Iterable[str]) -> list[str]:
        """The rubric names that these presets, files and names stand for. A plain name need not exist."""
        names = (
            self.get(name).name if is_path(name) and self._read_files and Path(name).exists() else name
            for name in self.expand(given)
        )
        return list(dict.fromkeys(names))

    def is_preset(self, name: str) -> bool:
        """False if the user has a rubric of that name."""
        return name in PRESETS and name not in self._files and name not in self._stored_rubrics()

    def is_check(self, name: str) -> bool:
        """Whether code alone decides this rubric. False for one that is known only by name."""
        return name in self.names() and not self.get(name).needs_judge

    def expand(self, names: Iterable[str]) -> list[str]:
        """Replaces each preset by its members."""
        members = (PRESETS[name] if self.is_preset(name) else (name,) for name in names)
        return list(dict.fromkeys(chain.from_iterable(members)))

    def chosen(self, names: Sequence[str]) -> list[Rubric]:
        named = [self.get(name) for name in names if not self.is_preset(name)]
        taken = {rubric.name for rubric in named}  # a file with a member's name replaces it
        members = (name for name in self.expand(filter(self.is_preset, names)) if name not in taken)
        return _distinct([*named, *map(self.get, members)])

    def for_any_item(self, override: Sequence[str]) -> list[Rubric]:
        """What `for_item` gives for every item. Empty if that depends on the item."""
        if any(map(self.is_preset, override)):
            return []
        return sorted(self.chosen(override), key=lambda rubric: rubric.needs_judge)

    def for_item(self, item: Item, override: Sequence[str] = ()) -> list[Rubric]:
        """The rubrics to grade the item on, checks first. A preset gives only the members that apply."""
        if names := override or item.rubrics:
            named = self.chosen([name for name in names if not self.is_preset(name)])
            always = {member for name in names for member in ALWAYS_USED.get(name, ())}
            found = [r for r in self.chosen(names) if r in named or r.name in always or r.fits(item)]
        else:
            found = [
                rubric for rubric in self.chosen([*DEFAULT_RUBRICS, *self._folder]) if rubric.calls_for(item)
            ]
        return sorted(found, key=lambda rubric: rubric.needs_judge)

    def _load(self, name: str) -> Rubric:
        if name in catalogue.built_in_names():
            return catalogue.built_in(name)
        if name in installed.names():
            return installed.load(name)
        if rubric := self._stored_rubrics(name).get(name) or self._added_to_folder(name):
            return rubric
        if name in PRESETS:
            message = f"{name} is a preset, and this takes one rubric: {', '.join(PRESETS[name])}"
            raise InputError(Fault(message, field="rubrics"))
        if not is_path(name):
            advice = (
                "give the path of its YAML file" if self._read_files else "start `serve` with --rubrics DIR"
            )
            advice = "put its YAML file in the --rubrics folder" if self._folder_path else advice
            hint = did_you_mean(name, [*self.names(), *PRESETS])
            hint = hint or f". `secondreader rubrics` lists them. For your own, {advice}."
            raise InputError(Fault(f"there is no rubric {name!r}{hint}", field="rubrics"))
        if not self._read_files:
            message = "a request cannot name a file; start `serve` with --rubrics DIR and use its name"
            raise InputError(Fault(message, field="rubrics"))
        rubric = self._files[name] = catalogue.from_file(Path(name))
        self._files[rubric.name] = rubric
        return rubric

    def _added_to_folder(self, name: str) -> Rubric | None:
        """A file that was put in the folder after the start. It is used only when it is named."""
        rubric = catalogue.from_folder(self._folder_path).get(name) if self._folder_path else None
        return rubric and self._files.setdefault(name, rubric)

    def _stored_rubrics(self, wanted: str | None = None) -> dict[str, Rubric]:
        """Cached for a second only, and not if `wanted` is missing: another command may have stored one."""
        stored = self._stored
        if stored is None or time.monotonic() > stored[0] + 1 or (wanted and wanted not in stored[1]):
            rubrics: dict[str, Rubric] = {}
            for each in self._load_stored():
                with suppress(InputError):  # its plug-in is no longer installed
                    rubrics[each.name] = catalogue.from_definition(each)
            stored = self._stored = time.monotonic(), rubrics
        return stored[1]


def _distinct(rubrics: Iterable[Rubric]) -> list[Rubric]:
    by_name: dict[str, Rubric] = {}
    for rubric in rubrics:
        first = by_name.setdefault(rubric.name, rubric)
        if first is not rubric and first.definition != rubric.definition:
            raise InputError(f"two of these rubrics are named {rubric.name!r}; grade with one at a time")
    return list(by_name.values())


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
