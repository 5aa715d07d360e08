"""Estimates token counts without the model's tokenizer, and detects a silently truncated prompt."""

from __future__ import annotations

import re

# Scripts that are written without spaces, and emoji.
_DENSE = re.compile("[\u0e00-\u0eff\u3001-\u9fff\uf900-\ufaff\U0001f300-\U0001faff]")
_LONG_RUN = re.compile(r"[^\W_]{8}")

LEAST_REAL_COUNT = 256  # no context is smaller, so a lower count is a placeholder
_MIN_TRUNCATED_PROMPT = 1000


def estimate(text: str) -> int:
    """The best estimate of the text's tokens."""
    dense = 0 if text.isascii() else len(_DENSE.findall(text))
    plain = len(text.encode("ascii", "ignore"))
    return round(plain / 4 + (len(text) - plain - dense) / 3 + dense * 0.75)


def at_least(text: str) -> int:
    """A lower bound: no tokenizer in common use gives fewer."""
    spaced, dense = _DENSE.subn("", text)
    words = len(spaced.split()) + len(_LONG_RUN.findall(spaced))
    return min(words, len(spaced) // 5) + dense // 3


def at_most(text: str) -> int:
    """An upper bound for prose, in any language."""
    plain = len(text.encode("ascii", "ignore"))
    return plain // 2 + 3 * (len(text) - plain)


def is_context_size(count: int) -> bool:
    """Whether the count is a power of two, as nearly every context size is, give or take a few tokens."""
    return any(abs(count - 2**power) <= 5 for power in range(10, 21))


def was_truncated(prompt: str, read: int, context_tokens: int | None) -> bool:
    """Whether a count of `read` input tokens is enough by itself to show that the prompt was cut."""
    if read < LEAST_REAL_COUNT:
        return False
    if context_tokens and abs(read - context_tokens) <= 5:
        return True
    if is_context_size(read) and read < 0.85 * estimate(prompt):
        return True
    plain = len(prompt.encode("ascii", "ignore"))
    if read >= 0.75 * (plain / 5 + (len(prompt) - plain) / 3):  # a quick upper bound on `at_least`
        return False
    least = at_least(prompt)
    return least >= _MIN_TRUNCATED_PROMPT and read < 0.75 * least
