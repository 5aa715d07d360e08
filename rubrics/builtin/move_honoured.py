"""move_honoured: checks that the reader's spoken line appears in quotes. A judge grades the action."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from ...datasets.records import Finding, Item
from ..checks.base import MOST_FINDINGS, CheckThenJudge
from ..checks.counting import QUOTED, tokens
from ..checks.findings import fault, ok_finding

_KEPT = 0.8  # the share of the line's words that must appear; a narrator may tidy it
_SAYS = re.compile(
    r"\b(?:say|said|ask|tell|told|shout|whisper|call out|repl[yi]|answer|cry|yell|mutter)", re.I
)
_SAID_AFTER = re.compile("と(?:言|い|叫|尋|聞|答|ささや|囁|告)")
_A_NAME = re.compile(r"\b(?:the|an?|reads|marked|named|called|about|for|of|where|who|what|if) $", re.I)
_SILENT = re.compile(r"\b(?:write|wrote|carve|scrawl|type|think|thought|wonder)s?\b[^.!?]*$", re.I)
_SILENT_AFTER = re.compile("と(?:書|思|考|刻)")
_SENTENCE = re.compile(r"[^.!?。！？]+")
_MOST_PARTS = 4


class MoveHonoured(CheckThenJudge):
    logic = 2
    kinds: ClassVar = {
        "line_not_quoted": "does not give the reader's line in quotes",
        "line_quoted": "gives the reader's line in quotes",
    }

    def find(self, item: Item) -> Iterator[Finding]:
        lines = spoken_lines(item.move or "")[:MOST_FINDINGS]
        speech = tokens("\n".join(_inside(match) for match in QUOTED.finditer(item.output))) if lines else ()
        for line in lines:
            yield (
                ok_finding("line_quoted", line)
                if _is_quoted(line, speech)
                else fault("line_not_quoted", note=line, source=line)
            )


def spoken_lines(move: str) -> list[str]:
    """The quoted speech in a move. Quoted names, thoughts and inscriptions are left out."""
    found = []
    for match in QUOTED.finditer(move):
        line, before = _inside(match), move[max(0, match.start() - 40) : match.start()]
        a_name, silent = _A_NAME.search(before.rstrip(" :*") + " "), _SILENT.search(before)
        silent = (silent and not _SAYS.search(silent[0])) or _SILENT_AFTER.match(move, match.end())
        opens = not before.strip() and match[0][0] != "『"  # which also marks a title
        said = opens or _SAYS.search(before) or _SAID_AFTER.match(move, match.end())
        if tokens(line) and not (a_name or silent) and (said or line[-1] in ".,!?…。！？"):
            found.append(line)
    return found


def _inside(match: re.Match[str]) -> str:
    return match[match.lastindex or 0]


def _is_quoted(line: str, speech: tuple[str, ...]) -> bool:
    """Whether the line is in the speech, whole or by sentence, since someone may answer in between."""
    if _within(tokens(line), speech):
        return True
    parts = [words for part in _SENTENCE.findall(line) if (words := tokens(part))]
    return 1 < len(parts) <= _MOST_PARTS and all(_within(part, speech) for part in parts)


def _within(line: tuple[str, ...], speech: tuple[str, ...]) -> bool:
    """Whether nearly all of the line's words appear close together in the speech."""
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
