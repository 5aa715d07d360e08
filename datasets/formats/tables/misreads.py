"""Detects signs that a runner's results were misread, in the items that they gave."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...native import LocatedItem
from ..base import listed
from ..names import normalised

_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|ERROR!)|Err:5\d\d")
_PRINTOUT = re.compile(r"""(AIMessage\()?content=['"].*additional_kwargs=|ChatCompletion\(id=""", re.DOTALL)
_NUMBERED_CONTEXT = re.compile(r"(prompt|input|question|user|model|preset)_?\d{1,3}")


def missing_prompts(placed: Sequence[LocatedItem]) -> Iterator[str]:
    bare = [each for each in placed if not each.item.messages]
    if 0 < len(bare) < len(placed):
        yield (
            f"there is no prompt for {_where(bare)}, so no judge will see one. If a blank means the same as"
            " above, fill it in"
        )


def misreads(placed: Sequence[LocatedItem]) -> Iterator[str]:
    """Messages for items whose reply no model wrote, or that would be graded with the wrong prompt."""
    if spoilt := [each for each in placed if _SPREADSHEET_ERROR.fullmatch(each.item.output.strip())]:
        yield (
            f"a spreadsheet took the reply for a formula, and saved {spoilt[0].item.output.strip()} instead,"
            f" in {_where(spoilt)}. Import the file as it was before, or delete those rows"
        )
    if printed := [each for each in placed if _PRINTOUT.match(each.item.output)]:
        yield f"the reply is Python's printout of an object in {_where(printed)}. Save its `.content` instead"
    unused = list(dict.fromkeys(key for each in placed[:200] for key in each.item.model_extra or ()))
    if numbered := [key for key in unused if _NUMBERED_CONTEXT.fullmatch(normalised(key))]:
        yield (
            f"{listed(map(repr, numbered), 4)} would go unused, since numbered replies are taken for rolls of"
            " one prompt and model. Give each reply a row of its own"
        )
    speaker = next((key for key in unused if normalised(key) in ("speaker", "role", "is_user")), "")
    if len({str((each.item.model_extra or {}).get(speaker)) for each in placed}) > 1:
        yield (
            f"has a field {speaker!r}, yet every row would be taken for a model's reply. If it is a"
            " conversation, save it as a JSON list of `role` and `content`. If models wrote every line, give"
            f' --map "character.name={speaker}" and --map conversation=FIELD'
        )


def _where(chosen: Sequence[LocatedItem]) -> str:
    return listed(dict.fromkeys(each.place.partition(", ")[2] or each.place for each in chosen), 4)
