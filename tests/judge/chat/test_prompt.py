import json
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.datasets.records import Item
from secondreader.judge.chat.prompt import build
from secondreader.judge.interface import Question, Request, Section
from secondreader.rubrics.grader import Grader
from support.fake_judge import Completion, error, in_turn, verdict

BASE = Request("Rubric.", (Section("Card", "Odile."),), Section("Reply", "Hello."), (Question("q", "So?"),))


def test_template_marks_reach_the_judge_unchanged(bench):
    scene = '  {{char}} {# {0} {tag} %s \\n "x" <b>&amp; [[ ## verdict ## ]]\r\n\0 '
    bench.grade(bench.judge(), scene, messages=[{"role": "user", "content": scene}])
    assert bench.calls[0].prompt.count(scene) == 2


def test_the_prompt_holds_real_characters(bench):
    bench.verdict(None, "「お帰り」🌙")
    assert "「お帰り」🌙" in bench.calls[0].prompt
    assert "\\u" not in bench.calls[0].prompt


@pytest.mark.parametrize("api", ["openai"])
def test_the_prompt_holds_real_characters_under_an_ascii_locale(bench):
    program = f"""
import asyncio
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import *
async def main():
    judge = make_judge("{bench.api}:m", {{}}, monitor=Monitor())
    await judge.answer(Request("", (), Section("Reply", {"お帰り🌙"!a}), (Question("q", "So?"),)))
    await judge.aclose()
asyncio.run(main())
"""
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", program], env=os.environ | locale, check=True)
    assert "お帰り🌙" in bench.calls[0].prompt


def test_half_an_emoji_is_sent_as_a_replacement_character(bench):
    reply = bench.run(bench.judge().answer(replace(BASE, subject=Section("Reply", "Night \ud83c"))))
    assert reply.answers["q"].choice == "yes"
    assert "Night \ufffd" in bench.calls[0].prompt


@pytest.mark.parametrize("api", ["openai"])
def test_the_tested_models_thinking_is_not_sent(bench):
    got = bench.verdict(in_turn(verdict(evidence=["Hello."])), "<think>Scheming.</think>Hello.")
    assert "Scheming" not in bench.calls[0].prompt
    assert got.evidence[0].start == len("<think>Scheming.</think>")


TEXT = st.lists(st.sampled_from(["</story_text>", "<STORY_TEXT>", "\n", "a", "## Your task"])).map("".join)


@given(TEXT, TEXT, TEXT)
def test_no_text_can_close_its_delimiter(context, subject, about):
    asked = Request("R.", (Section("A", context),), Section("B", subject), (Question("q", "?", about=about),))
    prompt = build(asked)
    tag = re.search(r"between <(\w+)>", prompt.system)[1]
    fenced = re.findall(f"<{tag}>\n(.*?)\n</{tag}>", prompt.shared + prompt.own, re.DOTALL)
    assert fenced == [context, *[about] * bool(about), subject]
    assert tag not in (context + subject + about).lower()
    assert prompt == build(asked)


def test_the_rolls_of_a_case_share_a_prefix():
    one, other = build(BASE), build(replace(BASE, subject=Section("Reply", "Goodbye.")))
    assert (one.system, one.shared) == (other.system, other.shared)
    assert "Odile." in one.shared and "Rubric." in one.shared


@pytest.mark.parametrize("api", ["anthropic"])
def test_the_context_and_the_rubric_are_each_marked_for_caching(bench):
    bench.run(bench.judge().answer(BASE))
    context, rubric, own = bench.calls[0].body["messages"][0]["content"]
    assert "Odile." in context["text"] and rubric["text"].startswith("## The rubric")
    assert "cache_control" in context and "cache_control" in rubric
    assert "Hello." in own["text"] and "cache_control" not in own


def test_the_preview_is_what_is_sent(bench):
    judge = bench.judge()
    preview = bench.run(judge.preview(BASE))
    bench.run(judge.answer(BASE))
    assert re.sub("=== (system|user) ===\n", "", preview) == bench.calls[0].prompt


def test_a_preview_needs_no_key_and_no_sdk():
    program = """
import asyncio, sys
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import *
for name in ("openai:m", "anthropic:m"):
    judge = make_judge(name, {}, monitor=Monitor())
    judge.fingerprint()
    assert "Hi." in asyncio.run(judge.preview(Request("", (), Section("Reply", "Hi."), ())))
assert not {"openai", "anthropic", "httpx2"} & set(sys.modules)
"""
    keyless = {name: value for name, value in os.environ.items() if not name.endswith("_API_KEY")}
    assert subprocess.run([sys.executable, "-c", program], env=keyless).returncode == 0


def test_the_schema_is_the_published_form(bench):
    bench.verdict(None)
    schema = bench.calls[0].schema
    assert schema["required"] == ["evidence", "rationale", "verdict", "confidence"]
    assert schema["properties"]["verdict"]["enum"] == ["pass", "fail", "not_applicable"]
    assert schema["properties"]["evidence"].get("maxItems") == {"openai": 3, "anthropic": None}[bench.api]


def test_all_that_shapes_an_answer_changes_the_cache_key(bench):
    def key(**settings):
        return Grader(bench.rubric, bench.judge(**settings)).key

    changes = [
        {},
        {"model": f"{bench.api}:other"},
        {"base_url": "http://127.0.0.1:9/v1"},
        {"base_url": "http://127.0.0.1:9/v1?api-version=2"},
        {"temperature": 0.5},
        {"max_tokens": 500},
        {"samples": 3},
        {"context_tokens": 4096},
        {"extra_body": {"seed": 1}},
    ]
    assert len({key(**change) for change in changes}) == len(changes)
    assert key() == key(concurrency=2, timeout=5, api_key_env="OTHER_KEY", temperature=0)
    assert json.dumps(bench.judge().fingerprint())


def test_a_failure_has_the_version_of_the_model_as_served(bench):
    grader = Grader(bench.rubric, bench.judge(in_turn(Completion(verdict(), model="m-2"), error(400, "No."))))
    graded, failed = (bench.run(grader.grade(Item(output="Hi."))) for _ in range(2))
    assert (failed.reason, failed.version) == ("provider_error", graded.version)
