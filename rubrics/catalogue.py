"""The built-in rubrics, and users' own from YAML files."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..datasets.decoding import read_text
from ..datasets.errors import Fault, InputError, did_you_mean
from ..datasets.yaml_file import MAX_YAML_BYTES, YamlFile
from .base import Rubric
from .definition import SLOT, Definition
from .plain import PlainRubric

SUFFIXES = (".yaml", ".yml")


@cache
def built_in_names() -> tuple[str, ...]:
    """Each YAML file in this folder is a rubric."""
    names = (file.name for file in files(str(__package__)).iterdir())
    return tuple(sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml")))


@cache
def built_in(name: str) -> Rubric:
    """Its logic is the class `RUBRIC` in the module of the same name; with no module, it is plain."""
    text = (files(str(__package__)) / f"{name}.yaml").read_text(encoding="utf-8")
    module = f"{__package__}.{name}"
    logic = import_module(module).RUBRIC if find_spec(module) else PlainRubric
    return logic(YamlFile(text, f"{name}.yaml").parse(Definition, lambda given: {**given, "based_on": name}))


def from_definition(definition: Definition) -> Rubric:
    logic = type(built_in(definition.based_on)) if definition.based_on else PlainRubric
    return logic(definition)


def from_file(path: Path) -> Rubric:
    return from_text(read_text(path, max_bytes=MAX_YAML_BYTES), str(path))


def from_text(text: str, place: str) -> Rubric:
    file = YamlFile(text, place)
    return from_definition(file.parse(Definition, lambda given: _over_base(file, given)))


def from_folder(folder: Path) -> dict[str, Rubric]:
    if not folder.is_dir():
        raise InputError(Fault("is not a folder of rubrics", place=str(folder)))
    found: dict[str, Rubric] = {}
    for path in sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES):
        rubric = from_file(path)
        if found.setdefault(rubric.name, rubric) is not rubric:
            raise InputError(Fault(f"another file here also defines {rubric.name!r}", place=str(path)))
    return found


def _over_base(file: YamlFile, given: dict[str, Any]) -> dict[str, Any]:
    """Lays a file's keys over those of the built-in rubric that it is `based_on`."""
    name = given.get("based_on")
    if name is not None and name not in built_in_names():
        hint = did_you_mean(str(name), built_in_names())
        raise InputError(file.fault(("based_on",), f"there is no built-in rubric {name!r}{hint}"))
    base = built_in(name).definition.model_dump() if name else {"questions": {}, "probes": {}}
    merged = {**base, **given}
    for table in ("questions", "probes"):
        if isinstance(edits := given.get(table), dict):
            for key, text in edits.items():
                if mistake := _misfit(key, text, base[table]):
                    raise InputError(file.fault((table, key), mistake))
            merged[table] = {**base[table], **edits}
    return merged


def _misfit(key: str, text: object, known: dict[str, str]) -> str | None:
    if not known:
        return "only a rubric that is `based_on` a built-in one with such wording can set this"
    if key not in known:
        return f"is not one of {', '.join(known)}"
    slots = sorted(set(SLOT.findall(known[key])))
    if isinstance(text, str) and sorted(set(SLOT.findall(text))) != slots:
        listed = ", ".join(f"{{{slot}}}" for slot in slots)
        return f"should have exactly the slots {listed}" if slots else "should have no {slots}"
    return None
