"""Old manual reviews, from sheets and from Label Studio."""

import pytest

from secondreader.datasets.errors import InputError
from secondreader.service.items.exporting import export_items
from secondreader.service.items.tables import as_csv, as_rows
from support.files import items, read, refusal, table, take, workbook
from support.product import audited

RESULTS = [
    {"id": "a", "case": "ferry", "model": "M", "roll": 1, "output": "One."},
    {"id": "b", "case": "ferry", "model": "M", "roll": 2, "output": "Two."},
]


def labels(*contents, **options):
    found = items(RESULTS, *contents, **options)
    return [(item.id, label.rubric, label.choice) for item in found for label in item.labels]


EXPECTED = [("a", "relevance", "pass"), ("b", "relevance", "fail")]


@pytest.mark.parametrize(
    "answers",
    [
        ("pass", "FAIL"),
        ("Yes", "no "),
        ("✓", "✗"),
        ("✔️", "x"),
        ("1", "0"),
        ("1,0", "0,0"),
        ("TRUE", "FALSE"),
        ("○", "×"),
    ],
)
def test_every_way_of_writing_an_answer(answers):
    assert labels(table([["Item", "Relevance"], *zip("ab", answers, strict=True)])) == EXPECTED


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (table([["id", "criterion", "result"], ["a", "Relevance", "pass"], ["b", "Relevance", "fail"]]), {}),
        (
            table(
                [["Case", "Model", "Roll", "relevance"], ["Ferry", "m", "1", "y"], ["Ferry", "m", "2.0", "n"]]
            ),
            {},
        ),
        (table([["reply", "relevance"], [" One. ", "y"], ["Two.", "n"]]), {}),
        (table([["case", "rubric", "Roll 1", "Roll 2"], ["ferry", "relevance", "✓", "✗"]]), {}),
        (table([["id", "pass?"], ["a", "y"], ["b", "n"]]), {"map": ["rubric==relevance"]}),
        (
            table([["Nr", "Off topic"], ["a", "n"], ["b", "y"]]),
            {"map": ["id=Nr", "fails.relevance=Off topic"]},
        ),
        (table([["id", "relevance"], ["a", "4"], ["b", "3,5"]], delimiter=";"), {"cuts": [">=4"]}),
        (table([["id", "relevance"], ["a", "1/5"], ["b", "4/5"]]), {"cuts": ["4", "relevance<=2"]}),
        (table([["id", "relevance"], ["a", "Great"], ["b", "meh"]]), {"answers": ["great=pass", "Meh=FAIL"]}),
        (workbook(review=[["Reviewer:", "Ana"], [], ["id", "relevance"], ["a", True], [], ["b", False]]), {}),
        (
            [
                {"item": "a", "rubric": "relevance", "passed": True},
                {"item": "b", "rubric": "relevance", "passed": False},
            ],
            {},
        ),
    ],
    ids=range(11),
)
def test_every_layout(content, options):
    assert labels(content, **options) == EXPECTED


def test_a_wide_sheet_with_blanks_notes_and_both_kinds_of_number():
    sheet = [
        ["id", "relevance", "Theory of mind", "relevance notes", "Stays civil"],
        ["a", "5", "1", "apt", "n/a"],
        ["b", "", "0", "", "?"],
    ]
    first, second = items(RESULTS, table(sheet), cuts=[">=4"])
    assert [(each.rubric, each.choice, each.note) for each in first.labels] == [
        ("relevance", "pass", "apt"),
        ("theory_of_mind", "pass", None),
        ("stays_civil", "not_applicable", None),
    ]
    assert [each.choice for each in second.labels] == ["fail", "unsure"]


def test_a_sheet_with_replies_makes_one_item_of_the_rows_that_share_one():
    head = ["id", "prompt", "output", "rubric", "rater", "passed"]
    (item,) = items(
        table(
            [head, ["a", "Go", "A", "relevance", "ana@b.org", "y"], ["a", "Go", "A", "censorship", "Bo", "n"]]
        )
    )
    assert [(each.rater[:6], each.choice) for each in item.labels] == [("rater-", "pass"), ("Bo", "fail")]
    assert "ana" not in item.model_dump_json()


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (
            [["id", "relevance"], ["a", "5"], ["b", "2"]],
            "line 2, field relevance: holds scores (2 to 5). Say which pass, as in --cut",
        ),
        ([["id", "Tone"], ["a", "5"], ["b", "2"]], "--cut"),
        ([["id", "relevance"], ["a", "y"], ["b", "meh"]], '--answer "meh=pass"'),
        ([["id", "relevance"], ["a", "x"], ["b", ""]], '--answer "x=pass"'),
        ([["id", "Refused?"], ["a", "yes"]], '--map "fails.refused=Refused?"'),
        ([["id", "pass"], ["a", "yes"]], "--map rubric==relevance"),
        ([["relevance", "note"], ["yes", "fine"]], '--map "id=COLUMN"'),
        ([["id", "rubric", "verdict", "human"], ["a", "relevance", "pass", "fail"]], '--map "answer=human"'),
        ([["id", "relevance", "date"], ["a", "y", "3/4/2026"]], "--dates dmy"),
    ],
)
def test_an_ambiguous_sheet_names_the_option_that_settles_it(sheet, expected):
    assert expected in refusal(table(sheet))


def test_the_later_date_is_the_later_label_and_other_dates_settle_the_order():
    sheet = table([["id", "relevance", "date"], ["a", "y", "25/4/2026"], ["a", "n", "3/4/2026"]])
    assert [(each.choice, each.at.day) for each in items(RESULTS, sheet)[0].labels] == [
        ("fail", 3),
        ("pass", 25),
    ]


def test_labels_that_match_no_item_or_several_are_listed(desk):
    take(desk, RESULTS)
    sheet = table(
        [["id", "case", "relevance"], ["a", "", "y"], ["zz", "", "n"], ["", "ferry", "n"], ["b", "mill", "n"]]
    )
    imported, matched = take(desk, sheet, run=None)
    assert (imported.run, imported.new_items, imported.new_labels) == ("run", 0, 1)
    assert [(each.place[-1], each.why[:22]) for each in matched.unmatched] == [
        ("3", "no item has id 'zz'"),
        ("4", "2 items have case 'fer"),
        ("5", "item 'b' has another c"),
    ]
    assert take(desk, sheet)[0].new_labels == 0
    with pytest.raises(InputError, match=r"line 2: relevance, fail: no item has id 'zz'"):
        take(desk, table([["id", "relevance"], ["zz", "n"]]))


def test_a_review_that_fits_two_runs_asks_which(desk):
    take(desk, RESULTS, run="one")
    take(desk, RESULTS, run="two")
    with pytest.raises(InputError, match="--run"):
        take(desk, table([["id", "relevance"], ["a", "y"]]), run=None)


@pytest.mark.parametrize(("beside", "decision"), [("Comment", "replace"), ("Judge verdict", "need_labels")])
def test_labels_given_beside_the_grade_cannot_certify_even_if_declared_audited(desk, beside, decision):
    stored = audited(60, 0, 0, 140)
    desk.add([item | {"labels": []} for item in stored])
    rows = [[item["id"], "pass" if item["labels"][0]["passed"] else "fail", "pass"] for item in stored]
    take(desk, table([["id", "stays_civil", beside], *rows]), audit=True)
    assert desk.row().decision == decision


def test_our_own_table_is_never_taken_for_peoples_labels(desk):
    desk.add(audited(1, 0, 0, 1))
    exported = as_csv(as_rows("run", export_items(desk.workspace, "run"))).decode()
    assert "Import the JSON Lines export" in refusal(exported)
    assert "Import the JSON Lines export" in refusal(exported, map=["id=item"])
    head, first, *rest = exported.splitlines()
    edited = "\n".join([head + ",mine", first + ",pass", *(line + "," for line in rest)])
    for path in ("answer=mine", "labels.stays_civil=mine"):
        _, matched = take(desk, edited, map=[path])
        (label,) = (label for each in matched.items for label in each.item.labels if label.blind is False)
        assert (label.rater, label.kind, label.choice) == ("me", "human", "pass")


def annotation(by, *choices, question="fits", origin="manual", **fields):
    return {
        "completed_by": by,
        "result": [
            {"from_name": question, "type": "choices", "origin": origin, "value": {"choices": choices}}
        ],
        **fields,
    }


TASKS = [
    {
        "data": {"prompt": "Go", "response": "One."},
        "annotations": [
            annotation({"id": 4, "email": "ana@b.org"}, "Yes"),
            annotation(5, "No", origin="prediction-changed"),
            annotation(6, "No", parent_prediction=1),
            annotation(7, "No", was_cancelled=True),
            annotation(8, "Yes", "No"),
            annotation(9, "Odd"),
        ],
        "predictions": [annotation(1, "No")],
        "drafts": [annotation(1, "No")],
    }
]


def test_label_studio_keeps_every_finished_annotation_and_whether_it_was_blind():
    reading = read(TASKS)
    first, _ = items(RESULTS, TASKS, map=["labels.relevance=fits"])
    assert [(each.rubric, each.rater, each.choice, each.blind) for each in first.labels] == [
        ("relevance", "rater-4", "pass", None),
        ("relevance", "rater-5", "fail", False),
        ("relevance", "rater-6", "fail", False),
    ]
    assert [(each.answer, each.why) for each in reading.unmatched] == [
        ("Yes, No", "its choices disagree"),
        ("Odd", "it is neither pass nor fail"),
    ]
    assert "ana@" not in repr(reading)


def task(number, *annotations):
    return {"id": number, "data": {"prompt": "Go", "response": "One."}, "annotations": list(annotations)}


def answers(*tasks):
    return [[(each.rater, each.choice) for each in item.labels] for item in items(list(tasks))]


def test_a_label_studio_task_that_is_exported_twice_is_one_item():
    failed = annotation(4, "fail", id=70, updated_at="2026-01-02")
    earlier = annotation(4, "pass", id=70, updated_at="2026-01-01")
    assert answers(task(1, failed), task(1, failed)) == [[("rater-4", "fail")]]
    assert answers(task(1, failed), task(1, earlier)) == [[("rater-4", "fail")]]
    assert answers(task(1, annotation(4, "fail")), task(1, annotation(4, "fail"))) == [[("rater-4", "fail")]]
    assert answers(task(1, failed), task(1, annotation(5, "pass", id=71))) == [
        [("rater-4", "fail"), ("rater-5", "pass")]
    ]
    assert read([task(1, failed), task(1, failed)]).files[0].counts["repeated tasks"] == 1


def test_label_studio_tasks_with_their_own_ids_or_none_stay_apart():
    for first, second in ((1, 2), (None, None)):
        assert len(answers(task(first, annotation(4, "fail")), task(second, annotation(4, "fail")))) == 2
