"""Holds each rubric's behaviour to its version, so that no certificate outlives a change of logic."""

import pytest

from support import golden


@pytest.mark.parametrize("judge", golden.JUDGES)
@pytest.mark.parametrize("name", golden.NAMES)
def test_behaviour_changes_only_with_the_version(name, judge):
    now, before = golden.behaviour(name, judge), golden.recorded(name).get(judge, {})
    assert now["version"] == before.get("version"), "This version is new. Run: python tests/update_rubrics.py"
    assert now["results"] == before["results"], "Behaviour has changed: raise the rubric's logic number."
