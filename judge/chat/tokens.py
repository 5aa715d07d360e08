"""Token counts without the judge's tokenizer, and what a server's own counts give away."""

from __future__ import annotations

import re

# Scripts that are written without spaces, and emoji.
_DENSE = re.compile("[\u0e00-\u0eff\u3001-\u9fff\uf900-\ufaff\U0001f300-\U0001faff]")
_LONG_RUN = re.compile(r"[^\W_]{8}")

_LEAST_REAL_COUNT = 256  # no context is smaller: below it the count is a placeholder
_LEAST_CUT_PROMPT = 1000


def likely(text: str) -> int:
    dense = 0 if text.isascii() else len(_DENSE.findall(text))
    plain = len(text.encode("ascii", "ignore"))
    return round(plain / 4 + (len(text) - plain - dense) / 3 + dense * 0.75)


def at_least(text: str) -> int:
    """Fewer than any tokenizer in use would give."""
    spaced, dense = _DENSE.subn("", text)
    words = len(spaced.split()) + len(_LONG_RUN.findall(spaced))
    return min(words, len(spaced) // 5) + dense // 3


def is_window_size(count: int) -> bool:
    """Whether the count is a power of two, as nearly every context size is, give or take a few tokens."""
    return any(abs(count - 2**power) <= 5 for power in range(10, 21))


def was_cut(prompt: str, read: int, context_tokens: int | None) -> bool:
    """Whether a server that says it read this many tokens dropped part of the prompt."""
    if read < _LEAST_REAL_COUNT:
        return False
    if context_tokens and abs(read - context_tokens) <= 5:
        return True
    if is_window_size(read) and read < 0.85 * likely(prompt):
        return True
    plain = len(prompt.encode("ascii", "ignore"))
    if read >= 0.75 * (plain / 5 + (len(prompt) - plain) / 3):  # the most that `at_least` could come to
        return False
    least = at_least(prompt)
    return least >= _LEAST_CUT_PROMPT and read < 0.75 * least
