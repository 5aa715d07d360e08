"""move_honoured: a line that the reader spoke is looked for in quotes. The action is the judge's."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from ..datasets.records import Finding, Item
from .checks.base import MOST_FINDINGS, Screened
from .checks.counting import tokens
from .checks.findings import fault, mark

_KEPT = 0.8  # of the line's words; a narrator may tidy it
_QUOTED = re.compile(
    r'"([^"\n]+)"|[“„]([^“”„\n]+)[”“]|«([^«»\n]+)»|「([^「」\n]+)」'
    r"|(?<!\w)['‘]((?:[^'‘’\n]|(?<=\w)['’](?=\w))++)['’](?!\w)"
)
_SAYS = re.compile(
    r"\b(?:say|said|ask|tell|told|shout|whisper|call out|repl[yi]|answer|cry|yell|mutter)", re.I
)
_SAID_AFTER = re.compile("と(?:言|い|叫|尋|聞|答|ささや|囁|告)")


class MoveHonoured(Screened):
    kinds: ClassVar = {
        "line_not_quoted": "does not give the reader's line in quotes",
        "line_quoted": "gives the reader's line in quotes",
    }

    def screens(self, item: Item) -> bool:
        return bool(spoken_lines(item.move or ""))

    def find(self, item: Item) -> Iterator[Finding]:
        lines = spoken_lines(item.move or "")[:MOST_FINDINGS]
        speech = tokens("\n".join(_inside(match) for match in _QUOTED.finditer(item.output))) if lines else ()
        for line in lines:
            yield (
                mark("line_quoted", line)
                if _within(tokens(line), speech)
                else fault("line_not_quoted", note=line, source=line)
            )


def spoken_lines(move: str) -> list[str]:
    """What is quoted and said, which the name of a ship or an inn is not."""
    found = []
    for match in _QUOTED.finditer(move):
        line, before = _inside(match), move[max(0, match.start() - 40) : match.start()]
        a_title = re.search(r"\b(?:the|reads|marked|named|called|about)\W*$", before, re.IGNORECASE)
        said = not before.strip() or _SAYS.search(before) or _SAID_AFTER.match(move, match.end())
        if tokens(line) and not a_title and (said or line[-1] in ".,!?…。！？"):
            found.append(line)
    return found


def _inside(match: re.Match[str]) -> str:
    return match[match.lastindex or 0]


def _within(line: tuple[str, ...], speech: tuple[str, ...]) -> bool:
    """Nearly all of the line's words stand close together in the speech."""
    wanted, window, width, have = Counter(line), Counter[str](), len(line) + 2, 0
    for at, word in enumerate(speech):
        window[word] += 1
        have += window[word] <= wanted[word]
        if at >= width:
            gone = speech[at - width]
            have -= window[gone] <= wanted[gone]
            window[gone] -= 1
        if have >= _KEPT * len(line):
            return True
    return False


RUBRIC = MoveHonoured
