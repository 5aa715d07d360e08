"""The --map, --answer and --cut options: what a file's fields and answers mean. It can be saved as YAML."""

from __future__ import annotations

import operator
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, cast, get_args

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from ..base import AnyCase, OneOrMore
from ..decoding import place_of, read_text
from ..errors import Fault, InputError, did_you_mean
from ..records import Choice, Kind
from ..validation import explain
from ..yaml_file import MAX_YAML_BYTES, YamlFile
from .names import ITEM_FIELDS, REVIEW_FIELDS

TARGETS = (*sorted(ITEM_FIELDS), "prompt", "system", "error", *REVIEW_FIELDS)
_FAMILIES = ("labels.", "fails.", "character.", "settings.")
_CUT = re.compile(r"(?:([A-Za-z][\w-]*)\s*(?=[<>]))?(>=|<=|>|<|)\s*(-?\d{1,9}(?:[.,]\d{1,9})?)")
_COMPARE = {">=": operator.ge, "": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


def _target(name: str) -> str:
    name = name.strip()
    if name.lower() in TARGETS:
        return name.lower()
    if name.startswith(_FAMILIES) and 0 < len(name.partition(".")[2]) <= 200:
        return name
    hint = did_you_mean(name, TARGETS) or f". For a column of labels, write labels.{name}=…"
    raise ValueError(f"{name!r} is not a field of an item{hint}")


def _cut(text: str) -> str:
    if not _CUT.fullmatch(text := text.strip()):
        raise ValueError(f"{text!r} is not a cut; write the scores that pass, as in '>=4' or 'relevance<=2'")
    return text


def _with_a_real_kind(fields: dict[str, list[str]]) -> dict[str, list[str]]:
    for path in fields.get("kind", ()):
        if path.startswith("=") and path[1:].lower() not in get_args(Kind):
            raise ValueError(f"`kind` should be human, model or constructed, not {path[1:]!r:.60}")
    return fields


_Target = Annotated[str, AfterValidator(_target)]
_Paths = Annotated[list[str], OneOrMore, Field(min_length=1)]


class Mapping(BaseModel):
    model_config = ConfigDict(extra="forbid")

    fields: Annotated[dict[_Target, _Paths], AfterValidator(_with_a_real_kind)] = {}
    answers: dict[str, Annotated[Choice, AnyCase]] = {}
    cuts: Annotated[list[Annotated[str, AfterValidator(_cut)]], OneOrMore] = []
    dates: Annotated[Literal["dmy", "mdy"] | None, AnyCase] = None
    sheet: str | None = None
    rater: Annotated[str, Field(min_length=1, max_length=500)] | None = None

    @property
    def kind(self) -> Kind | None:
        """The kind for labels that state none, from `--map kind==model`."""
        path = self.fields.get("kind", [""])[-1]
        return cast(Kind, path[1:].lower()) if path.startswith("=") else None

    def family(self, prefix: str) -> dict[str, str]:
        """The paths of `PREFIX.NAME` fields, such as `labels.relevance`, by NAME."""
        pairs = self.fields.items()
        return {
            name.removeprefix(f"{prefix}."): paths[-1]
            for name, paths in pairs
            if name.startswith(f"{prefix}.")
        }

    def cut_rubrics(self) -> set[str]:
        """The rubrics that have a cut of their own."""
        return {found[1] for cut in self.cuts if (found := _CUT.fullmatch(cut)) and found[1]}

    def passes(self, rubric: str, score: float) -> bool | None:
        """Whether the score passes the cut. None if no cut was given for this rubric."""
        cuts = {found[1]: found for cut in self.cuts if (found := _CUT.fullmatch(cut))}
        cut = cuts.get(rubric) or cuts.get(None)
        return _COMPARE[cut[2]](score, float(cut[3].replace(",", "."))) if cut else None

    def as_yaml(self) -> str:
        data = self.model_dump(exclude_defaults=True)
        data["fields"] = {name: paths[0] if len(paths) == 1 else paths for name, paths in self.fields.items()}
        return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)


def load_mapping(path: Path) -> Mapping:
    return YamlFile(read_text(path, max_bytes=MAX_YAML_BYTES), place_of(path)).parse(Mapping)


def mapping_from(
    pairs: Sequence[str], *, saved: Sequence[Mapping] = (), answers: Sequence[str] = (), **others: Any
) -> Mapping:
    """Builds a mapping from typed options such as `output=reply.text`, which override the saved ones."""
    data: dict[str, Any] = {"fields": {}, "answers": {}}
    for each in (mapping.model_dump(exclude_defaults=True) for mapping in saved):
        data |= each | {key: data[key] | each.get(key, {}) for key in ("fields", "answers")}
    typed: dict[str, list[str]] = {}
    for pair in (pair for given in pairs for pair in re.split(r",\s*(?=[\w.-]+=)", given)):
        name, equals, path = pair.partition("=")
        if not equals:
            raise InputError(Fault(f"{pair!r} should be FIELD=PATH, as in output=reply.text", "--map"))
        typed.setdefault(name.strip(), []).append(path.strip())
    data["fields"] |= typed
    for pair in answers:
        word, equals, choice = pair.rpartition("=")
        if not equals:
            raise InputError(
                Fault(f"{pair!r} should be ANSWER=pass, fail, not_applicable or unsure", "--answer")
            )
        data["answers"][word.strip()] = choice
    try:
        return Mapping.model_validate(data | {key: value for key, value in others.items() if value})
    except ValidationError as error:
        option = {"fields": "map", "answers": "answer", "cuts": "cut"}
        raise InputError(
            *(Fault(why, f"--{option.get(str(at[0]), at[0])}") for at, why in explain(error))
        ) from None
