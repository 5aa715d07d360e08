"""The options of an import. Each is an option of `import` and a field of the upload form."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ..decoding import mend_surrogates
from .mapping import Mapping, mapping_from


@dataclass(frozen=True)
class ImportOptions:
    format: str | None = None
    mapping: Mapping = field(default_factory=Mapping)
    user: str | None = None
    authors_note: str | None = None  # replaces a chat's own; empty for none
    lore: bool = True
    hidden: bool = False  # a chat's hidden messages were in the prompt
    every_reply: bool = False
    rubrics: tuple[str, ...] = ()  # the known rubrics; a column named after one holds labels


def choices_from(
    options: Any, pairs: Sequence[str], saved: Sequence[Mapping], rubrics: Sequence[str]
) -> ImportOptions:
    """Builds them from the command's options or the form's fields, which have the same names."""
    about = {"cuts": options.cut, "dates": options.dates, "sheet": options.sheet, "rater": options.rater}
    return ImportOptions(
        format=options.format,
        mapping=mapping_from(pairs, saved=saved, answers=options.answer or [], **about),
        user=options.user and mend_surrogates(options.user),
        authors_note=""
        if options.no_authors_note
        else options.authors_note and mend_surrogates(options.authors_note),
        lore=not options.no_lore,
        hidden=options.with_hidden,
        every_reply=options.every_reply,
        rubrics=tuple(rubrics),
    )
