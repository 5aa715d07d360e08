"""ShareGPT: records that hold `conversations`, of turns with `from` and `value`."""

from __future__ import annotations

from ..base import Format
from ..names import names_a_reply
from ..source import Source, as_list
from .conversations import read_records
from .turns import is_message


def _recognises(source: Source) -> bool:
    return any(
        any(map(is_message, as_list(each.get("conversations")))) and not names_a_reply(each)
        for each in source.first
    )


FORMAT = Format(
    "sharegpt",
    "ShareGPT",
    _recognises,
    lambda source, state: read_records(source, state, "conversations"),
    general=True,
)
