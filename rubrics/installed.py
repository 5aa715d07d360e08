"""Loads plug-in rubrics from other packages. A broken one fails alone, and only when it is used."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from ..datasets.errors import Fault, InputError
from ..datasets.records import CONTEXT_FIELDS, Finding, Item
from .base import Rubric
from .checks.base import Check, CheckThenJudge
from .checks.findings import CannotCheck, NothingToCheck
from .definition import Definition
from .plugin import Plugin

GROUP = "secondreader.rubrics"
_OF_THE_REPLY = ("output", "openings", "attempts", "finish_reason")

log = logging.getLogger(__name__)


@cache
def names() -> tuple[str, ...]:
    """The names of all declared plug-ins. Nothing is imported."""
    return tuple(sorted(_entries()))


@cache
def working_names() -> tuple[str, ...]:
    working = []
    for name in names():
        try:
            working.append(load(name).name)
        except InputError as error:
            log.warning("%s", error)
    return tuple(working)


@cache
def load(name: str) -> Rubric:
    entry = _entries().get(name)
    if entry is None:
        raise InputError(Fault(f"the rubric {name!r} came from a package that is no longer installed"))
    try:
        plugin = entry.load()
        if not isinstance(plugin, Plugin):
            raise TypeError("it should be a function marked with secondreader.rubrics.plugin.rubric")
        definition = Definition.model_validate({"name": name, "based_on": name, **plugin.wording})
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(Fault(f"the rubric {name!r} ({entry.value}) does not load: {cause}")) from None
    return _logic(plugin, entry, judged=definition.then_judge)(definition)


@cache
def _entries() -> dict[str, EntryPoint]:
    try:
        return {entry.name: entry for entry in entry_points(group=GROUP)}
    except Exception as error:  # any package's malformed entry_points.txt
        log.warning("No rubrics from other packages are offered, as their list cannot be read: %s", error)
        return {}


def _content(item: Item) -> Item:
    """The item with only the fields that verdicts are cached by, so no labels and no model name."""
    return Item.model_validate(item.model_dump(include={*CONTEXT_FIELDS, *_OF_THE_REPLY}))


def _finding(given: object) -> Finding:
    finding = Finding.model_validate(given)
    if unknown := next(iter(finding.model_extra or ()), None):  # a misspelt `ok` would pass every reply
        raise TypeError(f"a Finding has no `{unknown}`")
    return finding


def _logic(plugin: Plugin, entry: EntryPoint, *, judged: bool) -> type[Rubric]:
    class Installed(CheckThenJudge if judged else Check):  # type: ignore[misc]
        def find(self, item: Item) -> Iterable[Finding]:
            try:
                given = plugin(_content(item))
                found = None if given is None else [_finding(each) for each in given]
            except (Exception, SystemExit) as error:
                why = f"The rubric {entry.name} ({entry.value}) raised {type(error).__name__}: {error!s:.200}"
                raise CannotCheck("provider_error", why) from None
            if found is None:
                raise NothingToCheck(self.definition.not_applicable or "It does not apply to this item.")
            return found

        def fingerprint(self, reader: str | None) -> Mapping[str, object]:
            release = entry.dist.version if entry.dist else None
            # Take `plugin_version` from the plug-in, since a stored definition may have an older one.
            installed = [entry.value, release, plugin.wording["plugin_version"]]
            return {**super().fingerprint(reader), "plugin": installed}

    return Installed
