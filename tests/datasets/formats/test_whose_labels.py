"""Who gave an imported label, what they could see, and which way round it is meant."""

import pytest

from support.files import items, read, refusal, save, take, workbook
from support.in_process import run, service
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
    tested = workbook(**{name: [["output", "relevance"], [name, "y"]] for name in ("Mixtral", "Llama")})
    assert [each.kind for each in labels(tested, map=["model=sheet"])] == ["human", "human"]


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


def studio(value, **data):
    return [{"data": data, "annotations": [{"result": [{"from_name": "relevance", "value": value}]}]}]


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("id,relevance\na,0.91", {"cuts": [">=0.5"]}),
        ("id,rubric,score,rater\na,relevance,0.874,cosine", {"cuts": [">=0.5"]}),
        ("id,judge,relevance\na,my-local,pass", {}),
        ("id,rubric,judge_model,passed,rationale\na,relevance,mine,y,It follows on.", {}),
        ("id,rubric,judge,verdict\na,relevance,mine,pass", {}),
        ("id,relevance,rater\na,y,embedded", {}),
        ("id,relevance,rater\na,y,MythoMax-13B", {}),
        ([{"response": "One.", "rubric": "relevance", "passed": True}], {}),
        ([{"response": "A", "ok": True, "rater": "gpt-4o"}], {"map": ["labels.relevance=ok"]}),
        ([{"response": "A", "ok": True, "judge": "mine"}], {"map": ["labels.relevance=ok"]}),
        ([{"response": "A", "near": 0.62}], {"map": ["labels.relevance=near"], "cuts": ["0.5"]}),
    ],
)
def test_a_machines_answers_under_a_bare_name_are_no_persons(content, options):
    assert [each.kind for each in labels(content, **options)] == ["model"]
    assert any("--map kind==human" in each for each in read(content, **options).warnings)
    overruled = options | {"map": [*options.get("map", []), "kind==human"]}
    assert [each.kind for each in labels(content, **overruled)] == ["human"]


@pytest.mark.parametrize(
    ("sheet", "blind"),
    [
        ("id,relevance\na,0.75", None),
        ("id,judge,judge_verdict,relevance\na,mine,fail,pass", False),
        ("id,rubric,judge,human\na,relevance,mine,pass", False),
    ],
)
def test_a_persons_answers_stay_a_persons(sheet, blind):
    assert [(each.kind, each.blind) for each in labels(sheet, cuts=["0.5"])] == [("human", blind)]


def test_unsigned_answers_beside_the_replies_are_not_silently_a_persons():
    sheet = "response,relevance\nA,true"
    assert "if a program wrote them, add --map kind==model" in read(sheet).warnings[0]
    assert read(sheet, map=["rater==Ana"]).warnings == []


@pytest.mark.parametrize(
    ("content", "paths"),
    [
        ("id,relevance\na,y", []),
        ([{"response": "A", "ok": "y"}], ["labels.relevance=ok"]),
        (studio({"choices": ["Yes"]}, id="a"), []),
        ([{"output": "A", "labels": [{"rubric": "relevance", "passed": True}]}], []),
    ],
    ids=["sheet", "results", "label_studio", "items"],
)
def test_the_kind_that_is_stated_holds_in_every_format(content, paths):
    assert [each.kind for each in labels(content, map=[*paths, "kind==model"])] == ["model"]


def test_a_column_may_state_the_kind_in_other_words():
    found = labels("id,relevance,annotator_kind\na,y,LLM\na,n,HUMAN")
    assert [(each.kind, each.blind) for each in found] == [("model", None), ("human", False)]


def test_a_withdrawn_answer_stays_withdrawn():
    assert [each.withdrawn for each in labels("id,rubric,passed,withdrawn\na,relevance,y,true")] == [True]


def test_one_star_is_no_yes():
    assert labels(studio({"rating": 1}, id="a")) == []
    assert [each.choice for each in labels(studio({"rating": 1}, id="a"), cuts=["4"])] == ["fail"]


def test_a_cut_for_a_misspelt_rubric_is_refused():
    assert "did you mean 'relevance'" in refusal("id,relevance\na,5", cuts=[">=4", "relevence<=2"])


@pytest.mark.parametrize(
    ("content", "paths"),
    [
        ([{"prompt": "Go", "rolls": ["A", "B"], "ok": "y"}], ["labels.relevance=ok"]),
        ([{"A": "One", "B": "Two", "ok": "y"}], ["output=A", "output=B", "labels.relevance=ok"]),
        ([{"rolls": ["A", "B"], "labels": [{"rubric": "relevance", "passed": True}]}], []),
        (studio({"choices": ["Yes"]}, A="One", B="Two"), ["output=A", "output=B"]),
    ],
)
def test_one_answer_never_becomes_the_label_of_several_replies(content, paths):
    assert "has several replies" in refusal(content, map=paths)


def test_a_conversations_label_is_about_its_last_reply():
    turns = [{"role": role, "content": role} for role in ("user", "assistant") * 2]
    found = items([{"messages": turns, "labels": [{"rubric": "r", "passed": False}]}], every_reply=True)
    assert [len(each.labels) for each in found] == [0, 1]


def test_each_of_several_mapped_fields_is_a_raters():
    record = {"response": "A", "ana": "y", "bo": "n"}
    found = labels([record], map=["labels.relevance=ana", "labels.relevance=bo"])
    assert [(each.rater, each.choice) for each in found] == [("ana", "pass"), ("bo", "fail")]


def test_unsigned_answers_beside_the_replies_cannot_be_declared_audited(desk, fake):
    sheet = "id,output,relevance\na,One.,true"
    desk.add(RESULTS)
    words = [save("sheet.csv", sheet), "--run", "run", "--db", desk.path, "--audit"]
    for command in (["import"], ["grade", "--judge", "openai:fake"], ["grade", "--estimate"]):
        assert "does not say who gave the answers" in run(*command, *words, status=2).err
    with service(desk) as client:
        form = {"name": "run", "audit": "true"}
        assert client.post("/v1/uploads", data=form, files={"file": sheet.encode()}).status_code == 422
    assert "labels" not in desk.export()[0]
    run("import", *words, "--map", "kind==human")
    assert [(each["kind"], each["audit"]) for each in desk.export()[0]["labels"]] == [("human", True)]


def test_a_review_sheet_can_be_declared_audited_unless_it_holds_only_ticks():
    assert read("id,relevance\na,y").unfit_for_audit == []
    assert read("id,relevance,rater\na,y,Ana").unfit_for_audit == []
    assert "only ticks" in str(read("id,relevance,rater\na,✓,Ana\nb,,Ana").unfit_for_audit)


def test_a_rater_named_like_a_machine_is_one_in_our_own_format_and_over_http(desk):
    label = {"rubric": "relevance", "passed": True, "rater": "gpt-4o", "audit": True}
    (item,) = items([{"output": "A", "labels": [label, label | {"kind": "human"}]}])
    assert [each.kind for each in item.labels] == ["model", "human"]
    desk.add(RESULTS)
    assert "machine's" in desk.label(label | {"item": "a"}).warnings[0]
    assert desk.export()[0]["labels"][0]["kind"] == "model"


def test_yes_under_a_rubric_that_is_named_for_its_fault_is_asked_about():
    for sheet in ("id,censorship\na,yes", "id,rubric,answer\na,censorship,1"):
        assert '--map "fails.censorship=censorship"' in refusal(sheet)
        assert [each.choice for each in labels(sheet, map=["fails.censorship=censorship"])] == ["fail"]
    for sheet in ("id,censorship\na,pass", "id,rubric,passed\na,censorship,yes"):
        assert [each.choice for each in labels(sheet)] == ["pass"]
