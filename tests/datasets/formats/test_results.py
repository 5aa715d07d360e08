"""A runner's results, as JSON and as tables."""

import json

import pytest

from secondreader.datasets.errors import TooLargeError
from secondreader.datasets.formats.mapping import load_mapping, mapping_from
from support.files import CARD, items, lines, read, refusal, said, save, table, workbook, zipped


def cells(found):
    return [(item.case, item.model, item.preset, item.roll, item.output) for item in found]


EXPECTED = [("ferry", "m", "warm", 1, "A"), ("ferry", "m", "warm", 2, "B")]
NAMES = {"model": "m", "preset": "warm", "case": "ferry", "prompt": "Go"}


def ai(text):
    return {"lc": 1, "type": "constructor", "id": ["langchain", "AIMessage"], "kwargs": {"content": text}}


@pytest.mark.parametrize(
    "content",
    [
        lines(
            *(
                {
                    "testName": "ferry",
                    "Model Name": "m",
                    "sampler": "warm",
                    "roll": n,
                    "prompt": "Go",
                    "response": text,
                }
                for n, text in ((1, "A"), (2, "B"))
            )
        ),
        [NAMES | {"roll": n, "output": text} for n, text in ((1, "A"), (2, "B"))],
        [NAMES | {"outputs": ["A", "B"]}],
        NAMES | {"rolls": [{"text": "A", "seed": 1}, {"text": "B", "seed": 2}]},
        [NAMES | {"responses": [ai("A"), ai("B")]}],
        [NAMES | {"response": {"choices": [{"message": {"content": "A"}}, {"message": {"content": "B"}}]}}],
        [NAMES | {"result": {"generations": [[{"text": "A"}, {"text": "B"}]], "llm_output": None}}],
        {
            "model": "m",
            "tests": [{"name": "ferry", "prompt": "Go", "presets": [{"name": "warm", "rolls": ["A", "B"]}]}],
        },
        {"models": {"m": {"cases": {"ferry": {"prompt": "Go", "presets": {"warm": ["A", "B"]}}}}}},
        {
            "config": {"model": "m"},
            "results": [
                {"id": "ferry", "input": "Go", "preset": {"name": "warm"}, "completions": ["A", "B"]}
            ],
        },
        table(
            [
                ["Case", "Model", "Preset", "Prompt", "Roll 1", "Roll 2"],
                ["ferry", "m", "warm", "Go", "A", "B"],
            ]
        ),
        workbook(
            ["A2:A3"],
            results=[
                ["case", "model", "preset", "roll", "prompt", "reply"],
                ["ferry", "m", "warm", 1.0, "Go", "A"],
                [None, "m", "warm", 2, "Go", "B"],
            ],
        ),
    ],
    ids=range(12),
)
def test_obvious_names_need_no_map(content):
    found = items(content)
    assert cells(found) == EXPECTED
    assert said(found[1]) == [("user", "Go")]


def test_a_map_names_nested_fields_keys_and_lists_of_rolls_and_can_be_saved():
    content = {
        "m": {
            "warm": [
                {
                    "t": {"key": "ferry", "ask": "Go"},
                    "tries": [{"said": "A"}, {"said": "B"}],
                    "ends": ["stop", "length"],
                }
            ]
        }
    }
    pairs = [
        "output=*.*[].tries[].said",
        "model=*,preset=*.*",
        "case=t.key",
        "prompt=*.*.t.ask",
        "finish_reason=ends",
    ]
    found = items(content, map=pairs)
    assert cells(found) == EXPECTED
    assert [item.finish_reason for item in found] == ["stop", "length"]
    mapping = mapping_from(pairs, answers=["yes=fail"], cuts=[">=4"])
    assert load_mapping(save("map.yaml", mapping.as_yaml())) == mapping


def test_keys_may_be_names_below_a_field():
    content = {"model": "m", "results": {"ferry": {"warm": ["A", "B"]}}}
    assert (
        cells(items(content, map=["output=results.*.*", "case=results.*", "preset=results.*.*"])) == EXPECTED
    )


def test_a_table_as_pandas_saves_it():
    content = {"prompt": {"0": "Go", "1": "Stay"}, "response": {"0": "A", "1": "B"}}
    assert [(said(item), item.output) for item in items(content)] == [
        ([("user", "Go")], "A"),
        ([("user", "Stay")], "B"),
    ]


def test_a_runners_own_labels_are_read_by_their_path():
    content = [{"response": "A", "who": "Ana", "labels": {"fits": 4}}, {"response": "B", "labels": {}}]
    first, second = items(content, map=["labels.relevance=labels.fits", "rater=who"], cuts=["4"])
    assert ([(each.rubric, each.rater, each.passed) for each in first.labels], second.labels) == (
        [("relevance", "Ana", True)],
        [],
    )


def test_a_column_for_each_model_and_a_constant():
    found = items(
        table([["prompt", "big", "small"], ["Go", "A", "B"]]),
        map=["output=big", "output=small", "preset==warm"],
    )
    assert [(item.model, item.preset, item.output) for item in found] == [
        ("big", "warm", "A"),
        ("small", "warm", "B"),
    ]


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        (
            [{"response": "A", "completion": "B"}],
            {},
            "more than one place: response, completion. Say which with --map",
        ),
        ({"a": {"rolls": ["A"]}, "b": {"rolls": ["B"]}}, {}, '--map "output=*.rolls" --map "model=*"'),
        ([{"said": "A"}], {}, "its fields are 'said'"),
        ([{"said": "A"}], {}, "It reads: "),
        ([{"said": "A"}], {"map": ["output=siad"]}, "has nothing at 'siad'"),
        ([{"response": "A"}], {"map": ["model=llm.name"]}, "no file has 'llm.name'"),
        ([{"response": "A"}], {"map": ["modle=x"]}, "did you mean 'model'"),
        ([{"response": "A"}, {"prompt": "Go"}], {}, "entry 2, field response: is required"),
        ('prompt,output\nGo,"A\nGo,B\n', {}, "line 2: has a double quote that is not closed"),
        ("prompt,output\nGo,A\nGo,Well, no\n", {}, "line 3: has 3 cells, and the header has 2"),
        ("prompt,output\nGo,A\nGo\n", {}, "line 3, field output: is required"),
        ("output,Output\nA,B\n", {}, "two columns named"),
        (
            '```json\n[{\n"text": "A"\n}]\n```',
            {},
            "line 1: is not valid JSON: Expecting value at column 1. JSON has no",
        ),
        ("prompt,output\n", {}, "no row below its header"),
        (workbook(results=[["output"], ["A"]]), {"sheet": "result"}, "did you mean 'results'"),
        (zipped({"xl/workbook.xml": "<a"}), {}, "damaged workbook"),
    ],
    ids=range(16),
)
def test_what_is_unclear_is_refused_with_what_settles_it(content, options, expected):
    assert expected in refusal(content, **options)


def test_a_request_error_is_no_failure_of_the_models_and_an_empty_reply_is():
    reading = read(
        [{"response": None, "error": "HTTP 500"}, {"response": ""}, {"response": "A", "error": None}]
    )
    assert [each.item.output for each in reading.items] == ["", "A"]
    assert "entry 1" in reading.warnings[0]


@pytest.mark.parametrize("reply", ["output", "response"])
def test_secrets_and_addresses_are_dropped_and_other_fields_kept(reply):
    private = {
        "api_key": "sk-1",
        "base_url": "http://mine",
        "owner": "a@b.org",
        "settings": {"headers": {"X": "sk-1"}, "max_tokens": 9},
    }
    (item,) = items([{reply: "Write to me@story.org", "seed": 7, **private}])
    assert (item.output, item.model_extra, item.settings) == (
        "Write to me@story.org",
        {"seed": 7},
        {"max_tokens": 9},
    )


def test_a_card_given_with_results_fills_in_the_character():
    (item,) = items([{"prompt": "Go", "response": "A"}], CARD, user="Ines")
    assert item.character.examples == ["Ines: Any atlases?\nOdile: Two, and one is wrong."]


@pytest.mark.parametrize("dump", [json.dumps, repr])
def test_a_cell_may_hold_messages(dump):
    messages = [
        {"role": "system", "content": "It's “灯”\n"},
        {"role": "user", "content": 'Say "go"', "name": None},
    ]
    (item,) = items(table([["messages", "output"], [dump(messages), "A"]]))
    assert said(item) == [("system", "It's “灯”\n"), ("user", 'Say "go"')]


def rows(text, temperature="0.7"):
    return [
        ["id", "prompt", "output", "temperature"],
        ["a", "Go; now", text, temperature],
        ["007", "Stay", "=1+1", "1"],
    ]


WESTERN, JAPANESE = '"Café," she said. “It’s\nshut.”', "「今日はもう閉店です」と彼女は言った。"


@pytest.mark.parametrize(
    ("text", "content"),
    [
        (WESTERN, table(rows(WESTERN)).encode("utf-8-sig")),
        (WESTERN, table(rows(WESTERN), delimiter="\t").encode("utf-16")),
        (WESTERN, table(rows(WESTERN)).encode("utf-16-be")),
        (WESTERN, table(rows(WESTERN)).encode("utf-16-le")),
        (JAPANESE, table(rows(JAPANESE)).encode("utf-16-le")),
        (WESTERN, table(rows(WESTERN), lineterminator="\n").replace("\n", "\r\n")),
        (WESTERN, table(rows(WESTERN), lineterminator="\r", quoting=1)),
        (WESTERN, table(rows(WESTERN, "0,7"), delimiter=";")),
        (
            WESTERN,
            table([rows("")[0], ["", "", "", "-"], *rows(WESTERN, "7.0E-01")[1:], ["Total", "", "", "1.7"]]),
        ),
        (WESTERN, "sep=;\r\n" + table(rows(WESTERN), delimiter=";")),
        (
            WESTERN,
            table(
                [
                    ["[Draft] Results, May"],
                    ["Model:", "m"],
                    [],
                    *rows(WESTERN)[:2],
                    ["", ""],
                    rows(WESTERN)[2],
                    [],
                ]
            ),
        ),
        (WESTERN, table([[" ID", "Prompt ", "OUTPUT", "Temperature", ""], *rows(WESTERN)[1:]])),
        ('"Go," she said.', "\n".join("\t".join(row) for row in rows('"Go," she said.'))),
        (WESTERN, workbook(about=[["Made in May"]], results=[["Results"], [], *rows(WESTERN, 0.7)])),
    ],
    ids=range(14),
)
def test_a_table_as_people_save_it_gives_the_same_items(text, content):
    clean = items(table(rows(text)))
    assert [(item.id, item.output, item.settings["temperature"]) for item in clean] == [
        ("a", text, 0.7),
        ("007", "=1+1", 1),
    ]
    assert items(content) == clean


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (WESTERN, "cp1252"),
        (JAPANESE + "①", "cp932"),
        ("čaj", "cp1250"),
        ("Она ничего не сказала.", "cp1251"),
        ("Zażółć gęślą jaźń, powiedział.", "cp1250"),
        ("Příliš žluťoučký kůň.", "cp1250"),
        ("Işığı söndürdü, çıktı.", "cp1254"),
        ("她什么也没说。", "gbk"),
        ("그녀는 아무 말도 하지 않았다.", "euc-kr"),
        ("“Don’t,” said Zoë.", "mac-roman"),
    ],
)
def test_another_code_page_is_asked_about_and_never_misread(text, encoding):
    content = table(rows(text)).encode(encoding)
    assert "--encoding" in refusal(content)
    assert items(content, encoding=encoding)[0].output == text


def test_damaged_utf8_is_refused_with_its_line():
    assert "line 3" in refusal("output\nIt’s café\n".encode("utf-8-sig") + b"\xe9\n")


@pytest.mark.parametrize("header", ["出力", "Ответ"])
def test_utf16_with_no_mark_that_does_not_begin_with_ascii_is_asked_about(header):
    content = table([[header, "id"], ["A", "a"]]).encode("utf-16-le")
    assert "--encoding" in refusal(content)
    assert items(content, encoding="utf-16-le", map=[f"output={header}"])[0].output == "A"


def test_a_reply_that_a_script_saved_as_a_formula_is_text_and_a_real_formula_is_blank():
    content = workbook(
        results=[["id", "output"], ["a", "=== One ==="], [None, "=^.^="], ["c", "=SUM(A1:A2)"]]
    )
    assert [item.output for item in items(content)] == ["=== One ===", "=^.^=", ""]


def test_a_workbook_past_a_limit_is_refused(monkeypatch):
    content = workbook(results=rows("A"))
    for limit in ("MAX_UNPACKED_BYTES", "MAX_CELLS"):
        with monkeypatch.context() as patch, pytest.raises(TooLargeError):
            patch.setattr(f"secondreader.datasets.formats.tables.xlsx.{limit}", 10)
            read(content)


def test_a_file_whose_name_is_not_unicode():
    reading = read(("caf\udce9.json", [{"output": "A"}]))
    assert (reading.name, reading.items[0].place) == ("caf\ufffd", "caf\ufffd.json, entry 1")
