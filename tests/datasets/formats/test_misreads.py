"""Files that are easily taken for something else. Each is read rightly, refused or warned of."""

import pytest

from support.files import CARD, chat, greeting, items, read, refusal, reply, said, user


def outputs(*contents, **options):
    return [item.output for item in items(*contents, **options)]


@pytest.mark.parametrize(
    "content",
    [
        "prompt,answer,Mixtral output\nGo,The key.,A",
        "text,summary\nA long story.,A",
        [{"question": "Go", "answer": "The key.", "model_out": "A"}],
        [{"message": "Go", "bot": "A"}],
    ],
)
def test_a_vague_name_is_not_chosen_over_a_rival(content):
    assert "more than one place" in refusal(content)


@pytest.mark.parametrize(
    "beside",
    [
        {"judge": {"model": "j", "response": "PASS"}},
        {"evaluation": {"response": "PASS"}},
        {"examples": [{"input": "Hi", "output": "Hello"}]},
        {"expected_output": "B"},
    ],
)
def test_a_judges_answer_or_an_example_is_not_the_reply(beside):
    assert outputs([{"prompt": "Go", "text": "A"} | beside]) == ["A"]


def test_a_failed_request_is_no_reply_however_it_was_saved():
    rows = [
        {"response": "[ERROR] 429", "error": "429"},
        {"response": {"error": {"code": 429}}},
        {"response": None, "status": "timeout"},
        {"response": "Error, said the robot.", "status": "ok"},
    ]
    assert outputs(rows) == ["Error, said the robot."]


@pytest.mark.parametrize(
    "failed", [{"output": "", "error": "429"}, {"output": "Error 500", "status": "error"}, {"error": "429"}]
)
def test_a_failed_request_late_in_a_file_of_items_is_no_reply(failed):
    reading = read([*({"output": f"A{n}"} for n in range(30)), failed])
    assert (reading.files[0].format, len(reading.items)) == ("items", 30)
    assert "no reply came" in reading.warnings[0] and "entry 31" in reading.warnings[0]


@pytest.mark.parametrize(
    "content", ['id, prompt, output\na, Go, "Well, no."', '```csv\nid,prompt,output\na,Go,"Well, no."\n```']
)
def test_a_table_that_was_typed_or_pasted(content):
    assert outputs(content) == ["Well, no."]


def test_a_row_of_data_is_not_the_header():
    assert outputs("Nr,Who,What,output\n1,user,test,A\n2,system,check,B") == ["A", "B"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("prompt,output\nGo,#NAME?", "took the reply for a formula"),
        ("prompt 1,response 1,prompt 2,response 2\nHi,A,Bye,B", "'prompt 1', 'prompt 2' would go unused"),
        ("speaker,text\nInes,Hi\nOdile,Hello", "every row would be taken for a model's reply"),
        ("prompt,output\nGo,content='A' additional_kwargs={}", "Python's printout"),
    ],
)
def test_what_no_model_wrote_is_graded_only_on_request(content, expected):
    message = refusal(content)
    assert expected in message
    (warning,) = read(content, map=[message.rpartition("--map ")[2].strip('"')]).warnings
    assert expected in warning


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("case,prompt,output\nferry,Go,A\n,,B", "no prompt for line 3"),
        (",prompt,output\nferry,Go,A", "column 1 has no header"),
    ],
)
def test_what_may_have_been_meant_otherwise_is_warned_of(content, expected):
    (warning,) = read(content).warnings
    assert expected in warning


def test_a_plain_table_gives_no_warning():
    assert read(",prompt,output\n0,Go,A\n1,Stay,B").warnings == []


@pytest.mark.parametrize(
    "history",
    [
        [["Hi", "Hello."], ["Well?", None]],
        [["human", "Hi"], ["ai", "Hello."], ["human", "Well?"]],
        [["Ines", "Hi"], ["Odile", "Hello."], ["Ines", "Well?"]],
    ],
)
def test_a_history_in_pairs(history):
    (item,) = items([{"history": history, "response": "A"}], user="Ines")
    assert said(item) == [("user", "Hi"), ("assistant", "Hello."), ("user", "Well?")]


def test_a_conversations_greeting_is_only_context():
    turns = [
        {"from": who, "value": text} for who, text in (("gpt", "Welcome"), ("human", "Hi"), ("gpt", "A"))
    ]
    assert outputs([{"conversations": turns}], every_reply=True) == ["A"]


@pytest.mark.parametrize(
    "messages",
    [
        (reply("Oh. You're early, Ines.", "A"), user("Hi")),
        (user("Hi"), greeting("Oh. You're early, {{user}}."), reply("A")),
    ],
)
def test_a_cards_greeting_is_never_graded(messages):
    assert outputs(chat(*messages), CARD) == ["A"]


def test_sillytaverns_own_notices_are_no_replies():
    picture = greeting("[Odile sends a picture]", is_system=True, extra={"generationType": 0})
    tools = greeting("Tool calls", is_system=True, extra={"isSmallSys": True, "api": "openai", "model": "m"})
    assert outputs(chat(user("Hi"), reply("A"), picture, tools)) == ["A"]


def test_a_secret_or_an_address_is_dropped_under_any_name():
    private = {
        "key": "sk-or-v1-" + "a1" * 16,
        "url": "https://me:pw@host.example/v1",
        "route": "https://host.example/v1?key=abc",
        "args": ["--auth", "hf_" + "Zz" * 16],
        "OPENAI_TOKEN": "abc",
        "tester": "Ana <ana@b.org>",
        "user": "ana@b.org",
    }
    (item,) = items([{"response": "Write to ana@b.org.", "eos_token": "</s>", **private}])
    assert items([{"output": "A", "origin": private}])[0].origin == {}
    assert (item.output, item.user, item.model_extra) == ("Write to ana@b.org.", None, {"eos_token": "</s>"})


def test_a_result_of_pass_is_not_the_reply():
    turns = [{"role": "user", "content": "Go"}, {"role": "assistant", "content": "A"}]
    assert outputs([{"messages": turns, "result": "pass"}]) == ["A"]


def test_a_cell_may_list_rolls():
    assert outputs("prompt,responses\nGo,\"['A', 'B']\"") == ["A", "B"]


@pytest.mark.parametrize("s", ["", "s"])
def test_lists_that_run_side_by_side(s):
    found = items({f"prompt{s}": ["Go", "Stay"], f"model{s}": ["M", "N"], f"response{s}": ["A", "B"]})
    assert [(said(item), item.model, item.output) for item in found] == [
        ([("user", "Go")], "M", "A"),
        ([("user", "Stay")], "N", "B"),
    ]


def test_a_scenario_brings_its_context():
    (item,) = items([{"scenario": {"name": "ferry", "system": "Be brief.", "prompt": "Go"}, "rolls": ["A"]}])
    assert (item.case, said(item)) == ("ferry", [("system", "Be brief."), ("user", "Go")])


def test_the_results_may_be_called_evaluations():
    assert outputs({"model": "M", "evaluations": [{"prompt": "Go", "response": "A"}]}) == ["A"]
