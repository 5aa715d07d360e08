"""The argument and result types of the Python API."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ..datasets.errors import Fault, InputError
from ..datasets.records import Item, Verdict

Given = Item | Mapping[str, Any]
Rubrics = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


@dataclass(frozen=True, kw_only=True)
class Run:
    """Graded items. An ungraded verdict is among `verdicts`, with its reason, and raises nothing."""

    name: str
    verdicts: list[Verdict] = field(repr=False)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Checked:
    """True only if the line is fit to be spoken, so that `if check(line):` means what it says."""

    ok: bool
    symptoms: list[str]
    verdicts: list[Verdict] = field(repr=False)
    skipped: list[str]
    warnings: list[str]

    def __bool__(self) -> bool:
        return self.ok


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """False only if red, so that `assert client.compare(run)` is the gate."""

    status: Literal["green", "amber", "red"]
    summary: str
    reasons: list[str]
    details: dict[str, Any] = field(repr=False)  # as `compare --json` prints it

    def __bool__(self) -> bool:
        return self.status != "red"


def as_data(item: Given) -> Any:
    if isinstance(item, Item):
        return item.model_dump(mode="json", exclude_defaults=True)
    return dict(item) if isinstance(item, Mapping) else item


def as_batch(items: Iterable[Given]) -> list[Any]:
    if isinstance(items, Item | Mapping | str | os.PathLike):
        raise InputError(Fault('should be a list of items, such as [{"output": "…"}]', field="items"))
    if not (found := [as_data(item) for item in items]):
        raise InputError(Fault("should hold at least one item", field="items"))
    return found


def as_names(rubrics: Rubrics) -> list[str]:
    return [os.fspath(each) for each in ([rubrics] if isinstance(rubrics, str | os.PathLike) else rubrics)]
