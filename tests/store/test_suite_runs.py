import pytest

from secondreader.datasets.errors import ConflictError
from secondreader.datasets.thresholds import SuiteRun, Threshold
from secondreader.store import suites


def test_a_later_record_replaces_the_thresholds_but_never_the_suite(desk):
    call = desk.workspace.store.call
    call(suites.record_suite, SuiteRun(run="a", suite="narrator", planned=8))
    later = SuiteRun(run="a", suite="narrator", thresholds={"voice": Threshold(gate="warn", reason="Taste.")})
    call(suites.record_suite, later)
    with pytest.raises(ConflictError, match="narrator"):
        call(suites.record_suite, SuiteRun(run="a", suite="banter"))
    assert call(suites.suite_of, "a") == later
    assert call(suites.suite_of, "b") is None
    assert call(suites.suite_runs, "narrator") == ["a"]
