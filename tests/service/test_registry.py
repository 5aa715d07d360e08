import pytest

from secondreader.datasets.errors import InputError
from secondreader.datasets.records import Item
from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.rubrics.presets import DEFAULT_RUBRICS, PRESETS
from secondreader.service.registry import RubricRegistry
from support.product import write_rubric

CHAT = [{"role": role, "content": "Hello."} for role in ("assistant", "user") * 2]


def names(*asked, registry=None, **item):
    return [
        rubric.name for rubric in (registry or RubricRegistry()).for_item(Item(output="Hi.", **item), asked)
    ]


def test_presets_hold_built_in_rubrics_and_share_no_name_with_one():
    assert {*DEFAULT_RUBRICS, *(name for members in PRESETS.values() for name in members)} <= set(
        built_in_names()
    )
    assert not set(PRESETS) & set(built_in_names())
    assert set(PRESETS["checks"]) == {name for name in built_in_names() if not built_in(name).needs_judge}


def test_an_ordinary_chat_gets_few_rubrics_unasked():
    found = names(messages=CHAT, user="Ines", character={"description": "A clerk."}, outline="They talk.")
    assert found == ["well_formed", "censorship", "character_voice", "relevance"]


@pytest.mark.parametrize(
    ("item", "added"),
    [
        ({"promises": ["a"]}, "promises_kept"),
        ({"notes": ["a"]}, "notes_obeyed"),
        ({"dead": ["a"]}, "continuity"),
        ({"move": "a"}, "move_honoured"),
        ({"topic": "a"}, "on_topic"),
        ({"lore": [{"content": "a"}]}, "lore_respected"),
        ({"language": "ja"}, "right_language"),
        ({"schema": {}}, "valid_json"),
        ({"commands": [{"name": "a"}]}, "right_command"),
        ({"earlier_openings": ["a"]}, "openings_offered"),
        ({"expect": {"max_words": 3}}, "right_length"),
        ({"expect": {"answers": ["a"]}}, "right_answer"),
    ],
)
def test_a_field_calls_for_its_own_rubric_and_no_other(item, added):
    assert set(names(**item)) - set(names()) == {added}


def test_a_preset_gives_the_members_that_have_something_to_look_at_with_checks_first():
    assert names("narrator", promises=["a"]) == [
        "well_formed",
        "openings_offered",
        "book_voice",
        "promises_kept",
    ]
    assert names("agent") == names(rubrics=["agent"]) == ["well_formed"]
    assert names("right_answer", "agent") == ["well_formed", "right_answer"]


def test_a_users_file_replaces_a_member_or_a_preset_of_its_name(tmp_path):
    slop = write_rubric("name: no_slop\nbased_on: no_slop\nchecks: [phrases: [orbs]]", "slop.yaml")
    (mine,) = (
        r for r in RubricRegistry().for_item(Item(output="x"), ["checks", slop]) if r.name == "no_slop"
    )
    assert mine.definition.checks[0].phrases == ("orbs",)
    write_rubric("name: banter\nquestion: Is it banter?")
    assert names("banter", registry=RubricRegistry(folder=tmp_path / "rubrics")) == ["banter"]


def test_a_misspelt_preset_and_a_preset_in_place_of_one_rubric_are_explained():
    with pytest.raises(InputError, match="did you mean 'narrator'"):
        names("narator")
    with pytest.raises(InputError, match="agent is a preset"):
        RubricRegistry().get("agent")


def test_grading_with_a_preset_of_checks_calls_no_judge(desk):
    verdicts = desk.grade([{"output": "Hi."}, {"output": "{", "schema": {}}], ["checks"])
    assert [(each.rubric, each.usage) for each in verdicts if each.outcome != "pass"] == [
        ("valid_json", None)
    ]


def test_a_file_that_is_added_to_the_folder_is_found_by_name_without_a_restart(tmp_path):
    registry = RubricRegistry(folder=tmp_path, read_files=False)
    with pytest.raises(InputError, match="put its YAML file in the --rubrics folder"):
        registry.get("keeps_time")
    (tmp_path / "new.yaml").write_text("name: keeps_time\nquestion: Is the hour right?")
    assert names("keeps_time", registry=registry) == ["keeps_time"] and "keeps_time" not in names(
        registry=registry
    )
