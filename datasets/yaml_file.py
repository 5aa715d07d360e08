"""Reads a YAML file into a pydantic model, naming the line of each mistake."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from .decoding import mend_surrogates
from .errors import Fault, InputError, TooLargeError
from .validation import Location, dotted, explain

MAX_YAML_BYTES = 4 << 20
MAX_NODES = 200_000  # counted with aliases expanded
MAX_DEPTH = 32

# Text pasted from a web page may be indented with no-break spaces, which YAML does not accept.
_LEAD_IN = re.compile(r"^[ \xa0-]*+(?:[\w-]++:\xa0)?", re.MULTILINE)
_LITERAL = re.compile(r"true|false|null|-?(?:0|[1-9]\d{0,30})(?:\.\d+)?(?:[eE][+-]?\d{1,2})?")
_AFTER_VALUE = re.compile(r" #(?P<spaced>\s|\Z)?")
_SETTING = re.compile(r"[a-z0-9][!-~]*")  # one word such as `warn` or `90%`, rather than a sentence

Model = TypeVar("Model", bound=BaseModel)


class YamlFile:
    """Every scalar stays text for the model to convert, so `name: no` is never read as false."""

    def __init__(self, text: str, place: str, *, shipped: bool = False) -> None:
        """libyaml is far quicker, but crashes on deep nesting, so it reads only the files that we ship."""
        loader = yaml.CSafeLoader if shipped and yaml.__with_libyaml__ else yaml.SafeLoader
        self.place = place
        self._lines: dict[Location, int] = {(): 1}
        self._text = _LEAD_IN.sub(lambda lead: lead[0].replace("\xa0", " "), text)
        try:
            self._root = root = yaml.compose(self._text, Loader=loader)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            message = f"is not valid YAML: {error.problem}"
            if "mapping values" in str(error.problem):
                message += " (text that holds a colon needs quotes around it)"
            if "'\\t'" in str(error.problem):
                message += " (indent with spaces, not tabs)"
            if "'`'" in str(error.problem):
                message += " (delete any Markdown fence)"
            raise InputError(self._at_line(mark.line + 1 if mark else 1, message)) from None
        except yaml.YAMLError as error:
            raise InputError(Fault(f"is not valid YAML: {error}", place=place)) from None
        except RecursionError:
            raise TooLargeError(Fault(f"is nested more than {MAX_DEPTH} deep", place=place)) from None
        self.data: Any = None if root is None else self._plain(root, ())

    def parse(self, model: type[Model], prepare: Callable[[dict[str, Any]], Any] = dict) -> Model:
        if not isinstance(self.data, dict):
            raise InputError(self.fault((), "should hold keys and values, such as `name: …`"))
        try:
            return model.model_validate(prepare(self.data))
        except ValidationError as error:
            mistakes = explain(error, list(model.model_fields))
            raise InputError(*(self.fault(location, message) for location, message in mistakes)) from None

    def as_json(self, location: Location) -> Any:
        """The value at `location` with numbers and booleans converted, for data that has no model."""
        node: Any = self._root
        for step in location:
            node = node.value[step] if isinstance(step, int) else {k.value: v for k, v in node.value}[step]
        return _as_json(node)

    def fault(self, location: Location, message: str) -> Fault:
        nearest = location
        while nearest not in self._lines:
            nearest = nearest[:-1]
        return self._at_line(self._lines[nearest], message, dotted(location))

    def _at_line(self, line: int, message: str, field: str | None = None) -> Fault:
        return Fault(message, place=f"{self.place}, line {line}", field=field)

    def _plain(self, node: yaml.Node, location: Location) -> Any:
        self._lines.setdefault(location, node.start_mark.line + 1)
        if len(self._lines) > MAX_NODES or len(location) > MAX_DEPTH:
            message = f"holds more than {MAX_NODES:,} values or is nested more than {MAX_DEPTH} deep"
            raise TooLargeError(self._at_line(node.start_mark.line + 1, message))
        if not node.tag.startswith("tag:yaml.org,2002:") or ":python/" in node.tag:
            raise InputError(self.fault(location, f"the tag {node.tag} is not supported"))
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(child, (*location, index)) for index, child in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, location)
        if isinstance(node, yaml.ScalarNode) and self._may_be_cut(node):
            message = (
                "YAML ignores everything from the # on. If that is part of the text, put quotes around the"
                " whole text. If it is a comment, put two spaces before the #"
            )
            raise InputError(self._at_line(node.end_mark.line + 1, message, dotted(location)))
        return None if node.tag.endswith(":null") else mend_surrogates(node.value)

    def _may_be_cut(self, node: yaml.ScalarNode) -> bool:
        """Whether a # after an unquoted value may have been meant as part of the value."""
        after = not node.style and _AFTER_VALUE.match(self._text, node.end_mark.index)
        if not after or _LITERAL.fullmatch(node.value):
            return False
        return after["spaced"] is None or not _SETTING.fullmatch(node.value)

    def _mapping(self, node: yaml.MappingNode, location: Location) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                message = "a key should be plain text (text that begins with { needs quotes around it)"
                raise InputError(self._at_line(line, message, dotted(location)))
            if key.value in found:
                raise InputError(self._at_line(line, "is given twice", dotted((*location, key.value))))
            self._lines[(*location, key.value)] = line
            found[key.value] = self._plain(value, (*location, key.value))
        return {key: value for key, value in found.items() if value is not None}


def _as_json(node: yaml.Node) -> Any:
    """Converts only JSON's literals, so `no` stays a string."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: _as_json(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_as_json(child) for child in node.value]
    bare = isinstance(node, yaml.ScalarNode) and not node.style
    return json.loads(node.value) if bare and _LITERAL.fullmatch(node.value) else node.value
