"""Loads the built-in rubrics, and users' own from YAML files."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..datasets.decoding import read_text
from ..datasets.digest import digest
from ..datasets.errors import Fault, InputError, did_you_mean
from ..datasets.yaml_file import MAX_YAML_BYTES, YamlFile
from . import installed
from .base import Rubric
from .checks.declaration import with_checks_read
from .definition import SLOT, Definition
from .itemised import Itemised
from .plain import PlainRubric

SUFFIXES = (".yaml", ".yml")
_BUILT_IN = f"{__package__}.builtin"


@cache
def built_in_names() -> tuple[str, ...]:
    """Each YAML file in `builtin/` is a rubric."""
    names = (file.name for file in files(_BUILT_IN).iterdir())
    return tuple(sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml")))


@cache
def built_in(name: str) -> Rubric:
    file = built_in_file(name)
    return _with_logic(file.parse(Definition, lambda given: _without_use_for(given) | {"based_on": name}))


def built_in_file(name: str) -> YamlFile:
    text = (files(_BUILT_IN) / f"{name}.yaml").read_text(encoding="utf-8")
    return YamlFile(text, f"{name}.yaml", shipped=True)


def _without_use_for(given: dict[str, Any]) -> dict[str, Any]:
    """`use_for` only places the rubric in docs/catalogue.md, so it is no part of the wording or version."""
    return {key: value for key, value in given.items() if key != "use_for"}


def from_definition(definition: Definition) -> Rubric:
    """Raises `InputError` if the rubric's logic is in a plug-in that is missing or broken."""
    rubric = _with_logic(_up_to_date(definition))
    rubric.as_stored = definition
    return rubric


def _up_to_date(definition: Definition) -> Definition:
    """Gives it the questions and probes that its built-in has now, in its own wording if that fits."""
    if definition.based_on is None or definition.based_on not in built_in_names():
        return definition
    base, tables = built_in(definition.based_on).definition, {}
    for table in ("questions", "probes"):
        own, known = getattr(definition, table), getattr(base, table)
        fitting = {key: text for key, text in own.items() if not _wording_error(key, text, known)}
        tables[table] = known | fitting if known or _own_logic(definition.based_on) else own
    return definition.model_copy(update=tables)


def _with_logic(definition: Definition) -> Rubric:
    if logic := definition.based_on and _own_logic(definition.based_on):
        return logic(definition)
    if definition.checks:
        from .checks.declared import DeclaredCheck, DeclaredThenJudged

        return (DeclaredThenJudged if definition.then_judge else DeclaredCheck)(definition)
    return (Itemised if definition.each else PlainRubric)(definition)


@cache
def _own_logic(name: str) -> type[Rubric] | None:
    """The class `RUBRIC` in `builtin/NAME.py`, or a plug-in's class. None for a rubric that is only YAML."""
    if name not in built_in_names():
        return type(installed.load(name))
    module = f"{_BUILT_IN}.{name}"
    return import_module(module).RUBRIC if find_spec(module) else None


def from_file(path: Path) -> Rubric:
    return from_text(read_text(path, max_bytes=MAX_YAML_BYTES), str(path))


def from_text(text: str, place: str) -> Rubric:
    file = YamlFile(text, place)
    definition = file.parse(Definition, lambda given: _merged_with_base(file, with_checks_read(file, given)))
    rubric = from_definition(definition)
    if definition.based_on in built_in_names():
        rubric.own_keys = digest(file.data)
    return rubric


def from_folder(folder: Path) -> dict[str, Rubric]:
    if not folder.is_dir():
        raise InputError(Fault("is not a folder of rubrics", place=str(folder)))
    found: dict[str, Rubric] = {}
    for path in sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES):
        rubric = from_file(path)
        if found.setdefault(rubric.name, rubric) is not rubric:
            raise InputError(Fault(f"another file here also defines {rubric.name!r}", place=str(path)))
    return found


def _merged_with_base(file: YamlFile, given: dict[str, Any]) -> dict[str, Any]:
    """Merges a file's keys over those of the built-in rubric that it is `based_on`."""
    name = given.get("based_on")
    if name is not None and name not in built_in_names() and name not in installed.names():
        hint = did_you_mean(str(name), built_in_names())
        raise InputError(file.fault(("based_on",), f"there is no built-in rubric {name!r}{hint}"))
    base: dict[str, Any] = {"questions": {}, "probes": {}}
    if name:
        base = (built_in if name in built_in_names() else installed.load)(name).definition.model_dump()
    merged = {**base, **given}
    if name and _own_logic(name):
        for key in ("only_with", "each", "checks", "then_judge", "chat_only"):
            if key in given and given[key] != _as_read(base[key]):
                raise InputError(file.fault((key,), f"cannot be changed: {name} has logic of its own"))
        if isinstance(needs := given.get("needs"), list):  # its logic cannot do without them
            merged["needs"] = [*base["needs"], *(need for need in needs if need not in base["needs"])]
    elif "then_judge" in given and not merged.get("checks"):
        raise InputError(file.fault(("then_judge",), "means nothing without `checks`"))
    for table in ("questions", "probes"):
        if isinstance(edits := given.get(table), dict):
            if table == "probes" and name and _own_logic(name):
                # A file keeps the probes of the release that exported it, and the embedded judge's change.
                known = base[table]
                edits = {k: t for k, t in edits.items() if k in known or did_you_mean(str(k), list(known))}
            for key, text in edits.items():
                # A plain rubric's one probe is its question, as put to the embedded judge.
                known = base[table] or ({"question": ""} if table == "probes" else {})
                if mistake := _wording_error(key, text, known):
                    raise InputError(file.fault((table, key), mistake))
            merged[table] = {**base[table], **edits}
    return merged


def _as_read(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else list(value)


def _wording_error(key: str, text: object, known: dict[str, str]) -> str | None:
    if not known:
        return "only a rubric that is `based_on` a built-in one with such wording can set this"
    if key not in known:
        return f"is not one of {', '.join(known)}"
    slots = sorted(set(SLOT.findall(known[key])))
    if isinstance(text, str) and sorted(set(SLOT.findall(text))) != slots:
        listed = ", ".join(f"{{{slot}}}" for slot in slots)
        return f"should have exactly the slots {listed}" if slots else "should have no {slots}"
    return None
