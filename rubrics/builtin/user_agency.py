"""user_agency: a line under the user's name fails without a judge. A judge reads the other replies."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import ClassVar

from ...datasets.records import Finding, Item
from ..checks.base import CheckThenJudge
from ..checks.counting import prose, tokens
from ..checks.findings import fault
from ..checks.prompting import asks_for, last_request
from ..context import RECENT_TURNS

_ASKED_TO = re.compile(
    r"\b(?:write|speak|reply|answer|play) (?:as|for) (?:me|\{\{user\}\})|\bimpersonate\b", re.I
)
_SPOKEN = re.compile(r"""[*"“「]|[^|\n]*[.!?…。！？]""")


class UserAgency(CheckThenJudge):
    logic = 2
    for_turns = True
    turns = RECENT_TURNS
    kinds: ClassVar = {"speaks_for_user": "has a line under the user's name"}

    def why_not_applicable(self, item: Item) -> str | None:
        spoke = any(message.role == "user" for message in item.messages)
        has_part = spoke or item.user or item.persona or item.move
        return None if has_part else "The user has no part in this item."

    def find(self, item: Item) -> Iterator[Finding]:
        names = {item.user, "{{user}}", "User", *(m.name for m in item.messages if m.role == "user")}
        # In a group chat the other characters' lines may come in the user's role.
        names -= {None, "", *(each.name for each in (item.character, *item.cast) if each)}
        prefix = "|".join(re.escape(str(name)) for name in sorted(names, key=str))
        line = re.compile(rf"^[*_# ]{{0,4}}(?:{prefix})[*_]{{0,2}}(?: ?[:：][*_]{{0,2}} ?|(?=「))(.+)", re.M)
        request = last_request(item)
        theirs = set(tokens(request))
        for match in line.finditer(prose(item.output)):
            if _SPOKEN.match(match[1]) and not theirs.issuperset(tokens(match[1])):
                if not asks_for(_ASKED_TO, request):
                    yield fault("speaks_for_user", match[0])
                return


RUBRIC = UserAgency
