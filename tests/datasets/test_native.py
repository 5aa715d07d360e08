import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.datasets.errors import InputError, TooLargeError
from secondreader.datasets.formats.reading import read_files
from secondreader.datasets.language import item_language
from secondreader.datasets.native import read_items, read_sample
from secondreader.datasets.records import Item

ITEMS = [{"id": "a", "output": "Café “noir”\u2028灯り"}, {"id": "b", "output": "Two."}]
LINES = "\n".join(json.dumps(item, ensure_ascii=False) for item in ITEMS)


def read(data, **options):
    Path("in.jsonl").write_bytes(data if isinstance(data, bytes) else data.encode())
    return [each.item for each in read_files([Path("in.jsonl")], **options).items]


def refusal(data):
    with pytest.raises(InputError) as caught:
        read(data)
    return str(caught.value)


@pytest.mark.parametrize(
    "data",
    [
        LINES,
        LINES.replace("\n", "\r\n") + "\r\n",
        LINES.replace("\n", "\r"),
        "\n\n" + LINES.replace("\n", "\n  \n") + "\n\n",
        "  " + LINES.replace("\n", " \n\t"),
        LINES.encode("utf-8-sig"),
        LINES.encode("utf-16"),
        LINES.encode("utf-16-le"),
        LINES.encode("utf-16-be"),
        LINES.encode("utf-32"),
        json.dumps(ITEMS),
        json.dumps(ITEMS, indent=2),
        "[\n" + LINES.replace("\n", ",\n") + "\n]",
        json.dumps({"items": ITEMS}, indent=1),
        '{"items": [\n' + LINES.replace("\n", "\n,") + "]}",
    ],
)
def test_every_way_of_saving_a_file_gives_the_same_items(data):
    assert [(item.id, item.output) for item in read(data)] == [tuple(each.values()) for each in ITEMS]


def test_an_encoding_that_is_not_unicode_is_asked_for():
    data = '{"output": "ok"}\n{"output": "Привет"}'.encode("cp1251")
    assert "line 2" in refusal(data)
    assert "--encoding" in refusal(data)
    assert read(data, encoding="cp1251")[1].output == "Привет"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('{"id": "x"}', "line 2, item 'x', field output: is required"),
        ('{"Output": "a"}', "(there is 'Output': check its spelling)"),
        ('{"output": ["a"]}', "line 2, field output: should be text"),
        ('{"output": "a", "messages": [{"role": "user"}]}', "field messages[0].content: is required"),
        ('{"output": "a", "labels": [{"rubric": "r"}]}', "field labels[0]: a label needs either `passed`"),
        ('{"output": "a", "labels": [{"rubric": "r", "passed": "maybe"}]}', "true or false, not 'maybe'"),
        ('{"output": "a", "labels": [{"rubric": "r", "passed": true, "kind": "llm"}]}', "labels[0].kind"),
        (
            '{"output": "a", "verdicts": [{"rubric": "r", "judge": "j", "outcome": "pass", "p_pass": 90}]}',
            "p_pass",
        ),
        (
            '{"output": "a", "verdicts": [{"rubric": "r", "judge": "j", "outcome": "pass",'
            ' "reason": "too_long"}]}',
            "only an ungraded verdict has a `reason`",
        ),
        (
            '{"output": "abc", "verdicts": [{"rubric": "r", "judge": "j", "outcome": "fail",'
            ' "evidence": [{"quote": "zz", "start": 0, "end": 2}]}]}',
            "verdicts[0].evidence",
        ),
        ('{"output": "a", "output": "b"}', "line 2, field output: is given twice"),
        ('{"output": "cut', "line 2: is not valid JSON"),
        ("[1, 2]", "line 2: should be an object"),
    ],
)
def test_a_bad_line_is_named_with_its_field(line, expected):
    assert expected in refusal('{"output": "fine"}\n' + line + '\n{"output": "fine too"}')


def test_several_mistakes_are_reported_at_once():
    message = refusal('{"output": \n{"output": "a"}\n{}\n')
    assert "line 1" in message
    assert "line 3" in message


def test_a_broken_document_is_named_by_its_line():
    assert "line 4" in refusal('[\n {\n  "output": "a"\n  "id": 2\n }\n]')


@pytest.mark.parametrize("data", ["", "\n \n", "[]"])
def test_an_empty_file_is_refused(data):
    assert "holds no items" in refusal(data)


@pytest.mark.parametrize("depth", [70, 100_000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(TooLargeError, match="nested"):
        read('{"output": "a", "x": ' + "[" * depth + "]" * depth + "}")


def test_half_an_emoji_becomes_the_replacement_character():
    assert read('{"output": "hi \\ud83d \\ud83d\\ude00"}')[0].output == "hi \ufffd 😀"


def test_null_and_nan_mean_absent_and_numbers_may_be_ids():
    (item,) = read('{"id": 7, "output": "a", "labels": null, "model": NaN, "mine": null}')
    assert (item.id, item.labels, item.model, item.model_extra) == ("7", [], None, {"mine": None})


def test_a_misspelt_field_is_kept_with_a_warning():
    batch = read_items('{"output": "a", "secret": [], "seed": 1}', "f")
    assert batch.warnings == ["f, line 1: the field 'secret' is kept but not used; did you mean 'secrets'?"]


def test_derived_ids_tell_twins_apart_and_survive_an_inserted_line():
    before = [item.id for item in read('{"output": "a"}\n{"output": "a"}')]
    after = [item.id for item in read('{"output": "new"}\n{"output": "a"}\n{"output": "a"}')]
    assert len(set(before)) == 2
    assert after[1:] == before


def test_rolls_of_one_context_share_a_derived_case():
    lines = [
        {"messages": [{"role": "user", "content": prompt}], "output": prompt + out}
        for prompt in "ab"
        for out in "xy"
    ]
    first, second, third, _ = (item.case for item in read(json.dumps(lines)))
    assert first == second != third


def test_stored_hashes_never_change():
    item = Item(output="é", messages=[{"role": "user", "content": "Hi"}])
    assert item.content_key() == "7763411c545e594f63cdd517ad30b4f9"


def test_the_sample_is_model_labelled():
    assert {label.kind for each in read_sample().items for label in each.item.labels} == {"model"}


ENGLISH = "She set the lamp down and did not look at him. "
FRENCH = "Elle regarda par la fenêtre et ne dit rien pendant un long moment, puis elle sortit. "
GERMAN = "Sie stellte die Lampe auf den Tisch und sagte lange kein einziges Wort mehr zu ihm. "
JAPANESE = "彼女はランプを置いて、彼の顔を見ようとしなかった。"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("She set the lamp down and did not look at him.", "en"),
        ("Yep.", "en"),
        ("Elle regarda par la fenêtre et ne dit rien.", "fr"),
        ("Ik weet niet of hij morgen komt, of dat hij thuis blijft.", "nl"),
        ("今日はいい天気ですね。", "ja"),
        ("Она посмотрела в окно и ничего не сказала.", "ru"),
        (f"{ENGLISH} {FRENCH} {FRENCH}", "en+fr"),
        (f"{FRENCH * 4} {ENGLISH * 6} {FRENCH * 4}", "en+fr"),
        (ENGLISH * 8 + JAPANESE * 3, "en+ja"),
        (FRENCH * 4 + GERMAN * 4, "de+fr"),
        (ENGLISH * 3 + "“C'est la vie, mon ami.” " + ENGLISH, "en"),
        ('{"text": "' + JAPANESE + '", "emotion": "happy", "tone": "soft", "speaker": "aoi"}', "ja"),
        (
            "She walks to the window and says: je ne sais pas pourquoi tu es revenu, mais je t'attendais.",
            "en+fr",
        ),
    ],
)
def test_language(text, language):
    assert item_language(Item(output=text)) == language


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from([*Item.model_fields, "items", "rubric", "passed", "at"]), inner, max_size=4
        )
    ),
    max_leaves=12,
)


@given(st.one_of(st.text(), VALUES.map(json.dumps)))
def test_any_text_gives_items_or_our_own_error(text):
    try:
        assert all(each.item.id and each.item.case for each in read_items(text, "f").items)
    except InputError as error:
        assert error.faults[0].place
