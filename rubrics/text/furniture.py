"""Finds a reply's furniture: status lines, trackers, HTML blocks and code fences, which are not story."""

from __future__ import annotations

import re

_BLOCK_TAGS = "details|div|table|style|script|status|stats|tracker|info_?board|aside|section|pre"
_OPENER = re.compile(
    rf"^[ \t]{{0,8}}(?P<fence>```|~~~)|(?P<comment><!--)|<(?P<tag>{_BLOCK_TAGS})\b[^<>]{{0,2000}}>"
    r"|</?(?:[a-z]+)\b(?:\s[^<>\n]{0,300}=[^<>\n]{0,300}|\s?/)?>",
    re.IGNORECASE | re.MULTILINE,
)
_WRAPPING = re.compile(
    r"<(?:div|section|pre)\b|[ \t]{0,8}(?:```|~~~)(?:markdown|md|text|txt|html)?(?=[ \t\r]{0,8}$)",
    re.IGNORECASE | re.MULTILINE,
)
_LETTER = re.compile(r"[^\W\d_]")
_LINE = re.compile(r"[^\n]+")
_WHOLE_LINE = re.compile(r"\[.*\]|【.*】|#{1,6} .*|\|.*\||[-=_*─━═ ]{3,}")
_FIELD = re.compile(r"[^\w\"“「]{0,8}(?P<key>\w[\w ]{0,24})\**[:：]\** ?(?P<value>.{1,120})")
_TRACKED = re.compile(
    r"hp|mp|xp|health|mana|stamina|gold|level|status|mood|location|time|date|day|weather|inventory"
    r"|affection|trust|relationship|outfit|quest|objective",
    re.IGNORECASE,
)
_GAUGE = re.compile(r"[+-]?\d+ ?(?:%|/ ?\d+).{0,20}")


def furniture_spans(text: str) -> list[tuple[int, int]]:
    """The (start, end) of each piece of furniture, in order. An unclosed block runs to the end.

    If that would leave no story, a `<div>` or fence is taken as a wrapper, and its content is story.
    """
    lines = [line.span() for line in _LINE.finditer(text) if _is_status(line[0].strip())]
    found = _joined(lines + _markup(text, unwrap=False))
    gaps = zip([0, *(end for _, end in found)], [*(start for start, _ in found), len(text)], strict=True)
    if found and not any(_LETTER.search(text, start, end) for start, end in gaps):
        return _joined(lines + _markup(text, unwrap=True))
    return found


def _joined(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if found and start <= found[-1][1]:
            found[-1] = (found[-1][0], max(end, found[-1][1]))
        else:
            found.append((start, end))
    return found


def _is_status(line: str) -> bool:
    if _WHOLE_LINE.fullmatch(line) or _WHOLE_LINE.fullmatch(line.strip("*_`")):
        return True
    if " | " in line and not any(mark in line for mark in '"“「'):
        return True
    field = _FIELD.fullmatch(line)
    return bool(field and (_TRACKED.fullmatch(field["key"].strip()) or _GAUGE.fullmatch(field["value"])))


def _markup(text: str, *, unwrap: bool) -> list[tuple[int, int]]:
    """Spans of whole blocks. Of inline HTML, only the tags, since presets colour speech with them."""
    found: list[tuple[int, int]] = []
    if not any(mark in text for mark in ("<", "```", "~~~")):
        return found
    while opener := _OPENER.search(text, found[-1][1] if found else 0):
        end = opener.end()
        if unwrap and (wrapping := _WRAPPING.match(text, opener.start())):
            end = max(end, wrapping.end())
        elif opener["tag"]:
            end = _end_of_element(text, opener["tag"], end)
        elif closer := opener["fence"] or (opener["comment"] and "-->"):
            at = text.find(closer, end)
            end = len(text) if at < 0 else at + len(closer)
        found.append((opener.start(), end))
    return found


def _end_of_element(text: str, name: str, start: int) -> int:
    depth = 1
    for tag in re.compile(rf"<(/?){name}\b[^<>]{{0,2000}}>", re.IGNORECASE).finditer(text, start):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    return len(text)
