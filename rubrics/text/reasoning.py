"""Finds a tested model's leaked reasoning, which is not part of its story."""

from __future__ import annotations

import re

from ...judge.thinking import CLOSES, OPENS

# `<thought>` is left out, because cards use it for what a character thinks.
_TAG = re.compile(rf"(?P<opens>{OPENS})|{CLOSES}", re.IGNORECASE)


def reasoning_spans(text: str) -> list[tuple[int, int]]:
    """Where the reasoning is.

    A block that never closes runs to the end. A closing tag with no opening one closes everything
    before it, because many chat templates put the opening tag in the prompt.
    """
    if not any(mark in text for mark in ("<", "[", "◁", "assistantfinal")):
        return []
    spans: list[tuple[int, int]] = []
    opened: int | None = None
    for tag in _TAG.finditer(text):
        if tag["opens"]:
            opened = tag.start() if opened is None else opened
        else:
            lone_start = tag.start() if spans else 0
            spans.append((lone_start if opened is None else opened, tag.end()))
            opened = None
    return spans if opened is None else [*spans, (opened, len(text))]


def without_reasoning(text: str) -> str:
    spans = reasoning_spans(text)
    if not spans:
        return text
    starts, ends = [0, *(end for _, end in spans)], [*(start for start, _ in spans), len(text)]
    pieces = (text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    return "\n\n".join(piece for piece in pieces if piece)
