"""A context template's story string, which is Handlebars with SillyTavern's macros among its fields."""

from __future__ import annotations

import re
from collections.abc import Mapping

from pydantic_handlebars import HandlebarsError, render

from ...datasets.errors import InputError

# Handlebars drops the line of a block's tag that stands alone on it, and this library keeps that line.
_ALONE = re.compile(r"^[ \t]*(\{\{(?:[#/!][^{}]*+|else\b[^{}]*+)\}\})[ \t]*(?:\n|\Z)", re.MULTILINE)
_MACRO = re.compile(r"(?<![{\\])\{\{(?!else\}|this\})(?:(\w++)(?::[^{}]*+)?|//[^{}]*+)\}\}")


def rendered(template: str, fields: Mapping[str, str]) -> str:
    """Whatever is not one of the fields is left as a macro, to be filled afterwards."""
    template = _MACRO.sub(lambda tag: tag[0] if tag[1] in fields else f"\\{tag[0]}", template)
    try:
        return render(_ALONE.sub(r"\1", template.replace("\r", "")), dict(fields))
    except (HandlebarsError, RecursionError) as error:
        raise InputError(f"the story string cannot be read as a template: {error}") from None


def checked(template: str) -> str:
    try:
        rendered(template, {})
    except InputError as error:
        raise ValueError(str(error).removeprefix("the story string ")) from None
    return template
