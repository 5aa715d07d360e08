"""What reading `checks` from YAML takes beyond the rest of a rubric."""

from __future__ import annotations

import json
import re
from typing import Any

import yaml

from ...datasets.errors import InputError, did_you_mean
from ...datasets.yaml_file import YamlFile
from .declaration import Declaration

_LITERAL = re.compile(r"true|false|null|-?(?:0|[1-9]\d{0,30})(?:\.\d+)?(?:[eE][+-]?\d{1,2})?")


def with_checks_read(file: YamlFile, text: str, given: dict[str, Any]) -> dict[str, Any]:
    """Names a misspelt key, and turns a schema that was written as YAML into JSON text."""
    if not isinstance(checks := given.get("checks"), list):
        return given
    typed = None
    for at, check in enumerate(checks):
        for key in check if isinstance(check, dict) else ():
            if key not in Declaration.model_fields:
                hint = did_you_mean(key, list(Declaration.model_fields))
                raise InputError(file.fault(("checks", at, key), f"is not a known key{hint}"))
            if key == "json_schema" and not isinstance(check[key], str):
                typed = typed or _as_json(yaml.compose(text, Loader=yaml.SafeLoader))
                check[key] = json.dumps(typed["checks"][at][key], ensure_ascii=False)
    return given


def _as_json(node: yaml.Node) -> Any:
    """A schema needs its numbers and booleans, which `YamlFile` leaves as text. `no` is still a word."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: _as_json(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_as_json(child) for child in node.value]
    bare = isinstance(node, yaml.ScalarNode) and node.style is None
    return json.loads(node.value) if bare and _LITERAL.fullmatch(node.value) else node.value
