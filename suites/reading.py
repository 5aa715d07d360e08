"""Reads a suite file strictly, and remembers the line of everything in it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel

from ..datasets.decoding import read_text
from ..datasets.errors import Fault, InputError, did_you_mean
from ..datasets.native import MAX_FAULTS
from ..datasets.thresholds import Threshold
from ..datasets.validation import Location
from ..datasets.yaml_file import MAX_YAML_BYTES, YamlFile
from .instruct import FORMATS
from .records import CHAT, Case, Preset, Suite
from .varying import ResolvedPreset, resolved_presets

FOLDER = Path(__file__).parent
BUNDLED = ("roleplay", "narrator", "banter")
DEFAULT_PRESET = "default"

_FREE_FORM = ("extra", "schema", "parameters", "arguments")
_INTEGER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{0,18}\.[0-9]+|[0-9](?=e))(?:e[-+]?[0-9]{1,2})?")

Model = TypeVar("Model", bound=BaseModel)


class StrictFile(YamlFile):
    """Refuses unknown keys. An item keeps those as the user's own fields, but in a suite they are typos."""

    def __init__(self, path: Path) -> None:
        self._valueless: dict[Location, list[str]] = {}  # keys that parsing drops
        super().__init__(read_text(path, max_bytes=MAX_YAML_BYTES), str(path))

    def parse_strictly(self, model: type[Model]) -> Model:
        try:
            parsed = self.parse(model)
        except InputError as error:
            raise InputError(*map(_with_hint, error.faults[:MAX_FAULTS])) from None
        if unknown := [self.fault(*each) for each in _unknown_keys(parsed, (), self._valueless)]:
            raise InputError(*unknown[:MAX_FAULTS])
        return parsed

    def error_at(self, location: Location, message: str) -> InputError:
        return InputError(self.fault(location, message))

    def _mapping(self, node: yaml.MappingNode, location: Location) -> dict[str, Any]:
        found = super()._mapping(node, location)
        self._valueless[location] = [key.value for key, _ in node.value if key.value not in found]
        for key, value in node.value if node.flow_style else ():
            if value.value == "" and value.tag.endswith(":null") and key.value not in found:
                message = "has no value (between braces, text that holds a comma needs quotes around it)"
                raise self.error_at((*location, key.value), message)
        return found

    def _plain(self, node: yaml.Node, location: Location) -> Any:
        value = super()._plain(node, location)
        if value is None and len(location) == 2 and location[0] in ("presets", "models", "cases"):
            return {}  # a name with nothing under it is an entry with all the defaults
        # Free-form values have no declared type, so an unquoted one may be a number or a boolean.
        named = location[2:-1] if location[:1] != ("every_case",) else location[1:-1]
        unquoted = isinstance(node, yaml.ScalarNode) and node.style is None and isinstance(value, str)
        if unquoted and any(key in _FREE_FORM for key in named):
            return _typed(str(value))
        return value


@dataclass(frozen=True)
class ResolvedCase:
    """A case with what it takes from `every_case` and `like`, and where each key was written."""

    name: str
    case: Case
    origins: dict[str, Location]
    rubrics: dict[str, Location]

    def at(self, key: str, *deeper: int | str) -> Location:
        return (*self.origins.get(key, ("cases", self.name)), *deeper)


@dataclass(frozen=True)
class SuiteFile:
    name: str
    folder: Path
    suite: Suite
    cases: dict[str, ResolvedCase]
    presets: dict[str, ResolvedPreset]
    file: StrictFile

    def path(self, written: str) -> Path:
        """Relative to the suite's folder. Both kinds of slash work, so that a suite can be shared."""
        return self.folder / Path(written.replace("\\", "/")).expanduser()


def find_suite(name: str) -> Path:
    """A file, or failing that a bundled suite."""
    path = Path(name)
    if not path.is_file() and name in BUNDLED:
        return FOLDER / f"{name}.yaml"
    if not path.exists():
        hint = did_you_mean(name, [*BUNDLED, *(each.name for each in Path().glob("*.y*ml"))])
        raise InputError(
            f"there is no suite {name!r}{hint or '.'} Name a YAML file, or one of {', '.join(BUNDLED)}."
            " `secondreader init` writes one to start from."
        )
    return path


def read_suite(path: Path) -> SuiteFile:
    file = StrictFile(path)
    suite = file.parse_strictly(Suite)
    known = [CHAT, *FORMATS, *suite.formats]
    presets = resolved_presets(file, suite.presets or {DEFAULT_PRESET: Preset()})
    formats = [(("models", name, "format"), each.format) for name, each in suite.models.items()]
    for at, written in [*formats, *((each.at("format"), each.keys.format) for each in presets.values())]:
        if written is not None and written not in known:
            hint = did_you_mean(written, known) or f". There are {', '.join(known)}"
            raise file.error_at(at, f"there is no format {written!r}{hint}")
    if suite.every_case.like:
        raise file.error_at(("every_case", "like"), "belongs in a case")
    shared = _inherit(ResolvedCase("", Case(), {}, {}), "", suite.every_case, ("every_case",), shared=None)
    cases: dict[str, ResolvedCase] = {}
    for name, case in suite.cases.items():
        if case.like is not None and case.like not in cases:
            hint = did_you_mean(case.like, list(cases))
            raise file.error_at(
                ("cases", name, "like"), f"there is no case {case.like!r} above this one{hint}"
            )
        cases[name] = _inherit(cases.get(case.like or "", shared), name, case, ("cases", name), shared=shared)
    return SuiteFile(suite.name or path.stem, path.parent, suite, cases, presets, file)


def _inherit(
    base: ResolvedCase, name: str, case: Case, at: Location, *, shared: ResolvedCase | None
) -> ResolvedCase:
    """A key replaces the one that it inherits, except that the rubrics of `every_case` always stay."""
    given = {key: getattr(case, key) for key in case.model_fields_set}
    own = {rubric: (*at, "rubrics", index) for index, rubric in enumerate(case.rubrics)}
    rubrics = (shared.rubrics if shared else {}) | own if "rubrics" in given else base.rubrics
    origins = base.origins | {key: (*at, key.removesuffix("_")) for key in given}
    return ResolvedCase(name, base.case.model_copy(update=given), origins, rubrics)


def _typed(text: str) -> object:
    """Uses JSON's rules and not YAML's, so that `no` and `12:30` stay text."""
    lower = text.lower()
    if lower in ("true", "false"):
        return lower == "true"
    return int(text) if _INTEGER.fullmatch(text) else float(text) if _DECIMAL.fullmatch(lower) else text


def _with_hint(fault: Fault) -> Fault:
    """Adds a spelling hint. Only a `Threshold` refuses unknown keys during validation."""
    if fault.message != "is not a known key":
        return fault
    key = (fault.field or "").rpartition(".")[2]
    return replace(fault, message=fault.message + did_you_mean(key, list(Threshold.model_fields)))


def _unknown_keys(
    value: object, at: Location, valueless: dict[Location, list[str]]
) -> Iterator[tuple[Location, str]]:
    if isinstance(value, BaseModel):
        names = {field.alias or key: key for key, field in type(value).model_fields.items()}
        for key in (*(value.model_extra or ()), *(key for key in valueless.get(at, ()) if key not in names)):
            hint = did_you_mean(key, list(names))
            if at[:1] == ("presets",) and len(at) in (2, 5):
                if key in ("cast", "character", "schema"):
                    hint = "; it belongs to a case, so roll one run for each that you want to try"
                hint = hint or "; other sampler settings go under `extra`"
            yield (*at, key), f"is not a known key{hint}"
        for written, key in names.items():
            yield from _unknown_keys(getattr(value, key), (*at, written), valueless)
    elif isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _unknown_keys(child, (*at, key), valueless)
