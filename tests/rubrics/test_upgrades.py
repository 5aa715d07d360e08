"""A user's rubric that is `based_on` a built-in one, after a release rewords that."""

import pytest

from secondreader.rubrics import catalogue
from secondreader.service.graders import active_rubric, record_source, source_of
from secondreader.store import versions

MINE = "name: mine\nbased_on: coherent\nfails: It rambles.\n"
LABELLED = [{"output": "Hush.", "labels": [{"rubric": "mine", "passed": True}]}]


@pytest.fixture
def upgrade(desk, monkeypatch):
    """The file has been used, labelled and retuned, and then the built-in rubric changes."""
    old = catalogue.from_text(MINE, "mine.yaml")
    record_source(desk.workspace, old)
    desk.add(LABELLED)
    tuned = old.definition.model_copy(update={"guidance": "Tuned."})
    desk.workspace.store.call(versions.add_version, tuned, "tuned", source_of(old))
    desk.workspace.store.call(versions.activate, tuned, source_of(old), "embedded")
    shipped = catalogue.built_in("coherent")
    monkeypatch.setattr(shipped, "definition", shipped.definition.model_copy(update={"passes": "Reworded."}))
    desk.reopen()
    return old


def after(desk, text):
    """Each version's origin and whether it has spent the label, and the guidance that is in use."""
    rubric = catalogue.from_text(text, "mine.yaml")
    record_source(desk.workspace, rubric)
    stored = desk.workspace.store.call(versions.list_versions, "mine")
    in_use = active_rubric(desk.workspace, rubric, "embedded").definition.guidance
    return [(each.origin, bool(each.spent_through)) for each in stored], in_use


def test_the_same_file_is_a_new_version_that_keeps_its_labels_and_its_retune(desk, upgrade):
    by_name = desk.workspace.registry.get("mine")
    assert by_name.definition == upgrade.definition
    record_source(desk.workspace, by_name)
    assert after(desk, MINE) == ([("file", False), ("tuned", True), ("file", False)], "Tuned.")


def test_a_read_finds_the_retune_before_the_file_is_noted_again(desk, upgrade):
    rubric = catalogue.from_text(MINE, "mine.yaml")
    assert active_rubric(desk.workspace, rubric, "embedded").definition.guidance == "Tuned."


def test_a_file_that_was_edited_as_well_spends_them(desk, upgrade):
    edited = MINE.replace("rambles", "wanders")
    assert after(desk, edited) == ([("file", False), ("tuned", True), ("file", True)], None)
