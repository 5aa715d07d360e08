"""Who gave an imported label, what they could see, and which way round it is meant."""

import pytest

from support.files import items, read, refusal, take, workbook
from support.product import audited

RESULTS = [{"id": "a", "case": "ferry", "roll": 1, "output": "One."}]


def labels(*contents, **options):
    return [label for item in items(RESULTS, *contents, **options) for label in item.labels]


@pytest.mark.parametrize(
    "sheet",
    [
        "id,relevance (GPT-4),relevance (Ana)\na,pass,fail",
        "id,relevance (judge),relevance\na,pass,fail",
        "id,LLM relevance,relevance\na,pass,fail",
        "id,rubric,gpt-4o,Ana\na,relevance,pass,fail",
        "id,rubric,evaluator,passed\na,relevance,claude-sonnet-5,pass\na,relevance,Gemma,fail",
    ],
)
def test_a_machines_answers_are_no_persons_and_those_beside_them_are_not_blind(sheet):
    assert [(each.rubric, each.choice, each.kind, each.blind) for each in labels(sheet)] == [
        ("relevance", "pass", "model", None),
        ("relevance", "fail", "human", False),
    ]
    assert "--map kind==human" in read(sheet).warnings[0]
    assert {each.kind for each in labels(sheet, map=["kind==human"])} == {"human"}


@pytest.mark.parametrize("beside", ["Claude says\na,y,n", "score\na,y,0.91", "auto check\na,y,n"])
def test_other_grades_in_view(beside):
    assert [(each.rubric, each.blind) for each in labels(f"id,relevance,{beside}")] == [("relevance", False)]


def test_a_runners_own_checks_are_no_persons():
    (item,) = items([{"prompt": "Go", "response": "A", "check": "relevance", "passed": True}])
    assert [each.kind for each in item.labels] == ["model"]


def test_a_models_answers_certify_nothing_even_if_declared_audited(desk):
    stored = audited(60, 0, 0, 140)
    desk.add([item | {"labels": []} for item in stored])
    rows = (f"{item['id']},{item['labels'][0]['passed']},gpt-4o\n" for item in stored)
    take(desk, "id,stays_civil,rater\n" + "".join(rows), audit=True)
    assert desk.row().decision == "need_labels"


def test_the_names_of_sheets():
    yes, no = ([["id", "relevance"], ["a", answer]] for answer in "yn")
    assert [each.kind for each in labels(workbook(Mine=yes, Judge=no))] == ["human", "model"]
    book = workbook(Ana=yes, Bo=no)
    assert "--map model=sheet" in read(book).warnings[0]
    assert [each.rater for each in labels(book, map=["rater=sheet"])] == ["Ana", "Bo"]
    rolls = workbook(M=[["output"], ["A"]], N=[["output"], ["B"]])
    assert [each.model for each in items(rolls, map=["model=sheet"])] == ["M", "N"]


@pytest.mark.parametrize("question", ["Refused", "Repetitive?", "Speaks for user", "Out of character"])
def test_yes_to_a_fault_is_never_taken_for_a_pass(question):
    result = {"from_name": question, "value": {"choices": ["Yes"]}}
    tasks = [{"data": {"id": "a"}, "annotations": [{"result": [result]}]}]
    sheets = [f"id,{question}\na,yes", f"id,criterion,answer\na,{question},yes"]
    assert all('--map "fails.' in refusal(sheet) for sheet in sheets)
    assert (labels(tasks), len(read(tasks).unmatched)) == ([], 1)
    for content in (*sheets, tasks):
        (label,) = labels(content, map=[f"fails.relevance={question}"])
        assert (label.rubric, label.choice) == ("relevance", "fail")


def test_a_column_for_the_kind_of_scene_is_not_the_kind_of_label():
    assert [each.kind for each in labels("id,kind,relevance\na,romance,y")] == ["human"]


def test_rolls_counted_from_zero_do_not_label_their_neighbours(desk):
    second = {"id": "b", "case": "ferry", "roll": 2, "output": "Two."}
    imported, matched = take(desk, [*RESULTS, second], "case,roll,relevance\nferry,0,y\nferry,1,n")
    assert imported.labels == 0
    assert ["counts rolls from 0" in each.why for each in matched.unmatched] == [True, True]


def test_a_column_for_each_tested_model():
    results = [{"case": "ferry", "model": name, "output": name} for name in ("mixtral", "Mytho")]
    sheet = "case,rubric,Mixtral,Mytho\nferry,relevance,y,n"
    assert '--map "model=*"' in refusal(sheet)
    found = items(results, sheet, map=["model=*"])
    assert [(item.model, each.choice, each.kind) for item in found for each in item.labels] == [
        ("mixtral", "pass", "human"),
        ("Mytho", "fail", "human"),
    ]


@pytest.mark.parametrize("content", ["response,gpt_ok\nA,y", [{"response": "A", "gpt_ok": "y"}]])
def test_mapping_a_machines_field_does_not_make_it_a_persons(content):
    (item,) = items(content, map=["labels.relevance=gpt_ok"])
    assert [each.kind for each in item.labels] == ["model"]


@pytest.mark.parametrize("header", ["relevance (0=pass)", "relevance (1 = off topic)", "relevance (bad)"])
def test_a_header_with_a_key_of_its_own_is_asked_about(header):
    assert f'--map "fails.relevance={header}"' in refusal(f"id,{header}\na,1")
    assert [each.choice for each in labels(f"id,{header}\na,1", map=[f"fails.relevance={header}"])] == [
        "fail"
    ]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("id,relevance (1=pass; 0=fail)\na,1", "pass"),
        ("id,relevance (pass/fail)\na,1", "pass"),
        ("id,rubric,failed\na,relevance,yes", "fail"),
        ("id,rubric,pass,fail\na,relevance,,✓\nb,relevance,✓,", "fail"),
    ],
)
def test_a_header_that_says_which_way_round(sheet, expected):
    assert [(each.rater, each.choice) for each in labels(sheet)] == [("me", expected)]


def test_ticks_alone_are_warned_of():
    assert "only ticks and blanks" in read("id,relevance\na,✓\nb,").warnings[0]


def test_a_raters_address_in_our_own_format_is_not_stored():
    (item,) = items(
        [{"output": "A", "labels": [{"rubric": "relevance", "rater": "ana@b.org", "passed": True}]}]
    )
    assert item.labels[0].rater.startswith("rater-")
