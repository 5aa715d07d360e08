import update_rubrics

from secondreader.rubrics.catalogue import built_in_names
from support import catalogue_page, golden


def test_the_page_is_current():
    written = catalogue_page.PAGE.read_text(encoding="utf-8")
    assert written == catalogue_page.page(), "Run: python tests/update_rubrics.py"


def test_no_rubric_lacks_anything():
    assert [problem for name in built_in_names() for problem in update_rubrics.lacking(name)] == []


def test_what_a_rubric_lacks_is_named_with_its_file(monkeypatch, tmp_path):
    monkeypatch.setattr(golden, "SCENES", tmp_path)
    monkeypatch.setattr(catalogue_page, "use_for", lambda name: {"Roleplya": ["It is paced"]})
    use_for, scenes = update_rubrics.lacking("pacing")
    assert use_for.startswith("rubrics/builtin/pacing.yaml: add `use_for`")
    assert scenes.startswith("benchmarks/scenes/catalogue/pacing.jsonl: add an item for each")


def test_changed_behaviour_is_not_recorded_under_the_same_version():
    now = golden.recorded("pacing")
    now["chat"]["results"] += ", pass 0.90"
    (problem,) = update_rubrics.unversioned_changes("pacing", now)
    assert "Raise `logic`" in problem
