"""The real models, for the tests that need them. No test downloads one."""

from functools import cache

import pytest

from secondreader.judge.embedded.judge import EmbeddedJudge


@cache
def _installed_reader():
    judge = EmbeddedJudge(size="small")
    return judge.open_reader() if judge.is_installed() else None


def small_reader():
    """Loaded once for each process."""
    reader = _installed_reader()
    if reader is None:
        pytest.skip("needs the embedded judge's small models; docs/embedded.md says how to install them")
    return reader


def small_judge():
    return EmbeddedJudge(size="small", measure_with=small_reader())
