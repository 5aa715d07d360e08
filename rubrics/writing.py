"""Writes a rubric's definition as YAML that reads back exactly, and as a diff."""

from __future__ import annotations

import difflib
from typing import Any

import yaml

from ..datasets.digest import digest
from .definition import Definition


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # These line separators survive a round trip only in double quotes.
        style = '"' if set(data) & set("\x85\u2028\u2029") else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        terse = len(data) > 8 and all(isinstance(each, float) or len(str(each)) < 16 for each in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=terse)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(list, _Dumper.represent_list)


def to_yaml(definition: Definition) -> str:
    return _dump(definition.model_dump(mode="json", exclude_defaults=True))


def diff(old: Definition, new: Definition) -> str:
    """A unified diff. The combiner is shown as one line, since its weights are not readable."""
    lines = difflib.unified_diff(_readable(old), _readable(new), lineterm="", n=2)
    return "\n".join(list(lines)[2:])


def _readable(definition: Definition) -> list[str]:
    data = definition.model_dump(mode="json", exclude={"tuned_on"}, exclude_defaults=True)
    if (combiner := definition.combiner) and combiner.is_line:
        data["combiner"] = f"a reply passes at a p_pass of {combiner.threshold:g} or more"
    elif combiner:
        data["combiner"] = f"fitted weights {digest(data['combiner'], length=6)}"
    return _dump(data).splitlines()


def _dump(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
