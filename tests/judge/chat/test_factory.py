import pytest
from pydantic import ValidationError

from secondreader.datasets.errors import InputError, SetupError
from secondreader.judge.config import JudgeConfig
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import Monitor
from support.fake_judge import error, verdict

REFUSAL = "I can't help with that."


def make(name, concurrency=None, **tables):
    configs = {key: JudgeConfig(**table) for key, table in tables.items()}
    return make_judge(name, configs, monitor=Monitor(), concurrency=concurrency)


def with_fallback(bench, first, second):
    bench.server.script = lambda call: first if call.body["model"] == "strict" else second
    judge = make("a", a={"model": f"{bench.api}:strict", "fallback": "b"}, b={"model": "openai:frank"})
    bench.judges.append(judge)
    return bench.grade(judge)


@pytest.mark.parametrize(
    ("settings", "mistake"),
    [
        ({"model": "gpt-6"}, "openai:MODEL"),
        ({"model": "openai:"}, "openai:MODEL"),
        ({"model": "embedded:huge"}, "embedded:small"),
        ({"model": "embedded", "temperature": 0.2}, "only `models_dir`"),
        ({"models_dir": "models"}, "only the embedded"),
        ({"api_key": "sk-secret"}, "Extra inputs"),
        ({"api_key_env": "sk-secret"}, "never the key"),
        ({"base_url": "ines:sk-secret@localhost"}, "http://"),
        ({"base_url": "http://localhost:port"}, "http://"),
        ({"concurrency": 0}, "greater than"),
        ({"samples": True}, "integer"),
        ({"timeout": float("inf")}, "finite"),
        ({"samples": 3, "temperature": 0}, "alike"),
        ({"model": "anthropic:m", "temperature": 1.5}, "at most 1"),
        ({"max_tokens": 4096, "context_tokens": 4096}, "no room"),
        ({"extra_body": {"stream": True}}, "cannot set `stream`"),
        ({"extra_body": {"max_completion_tokens": 9}}, "`max_tokens` setting"),
    ],
)
def test_bad_settings_fail_at_construction(settings, mistake):
    with pytest.raises(ValidationError, match=mistake) as raised:
        JudgeConfig(**{"model": "openai:m", **settings})
    assert "sk-secret" not in str(raised.value)


def test_a_model_name_may_hold_colons_and_slashes():
    assert make("openai:library/llama3:8b").fingerprint()["model"] == "library/llama3:8b"


def test_the_callers_concurrency_overrides_the_settings():
    table = {"model": "openai:m", "concurrency": 2}
    assert (make("a", a=table).concurrency, make("a", 30, a=table).concurrency) == (2, 30)


@pytest.mark.parametrize(
    ("name", "hint"), [("locl", "mean 'local'"), ("opnai:m", "mean 'openai:m'"), ("gpt-6", "openai:MODEL")]
)
def test_an_unknown_judge_gets_a_hint(name, hint):
    with pytest.raises(InputError, match=hint):
        make(name, local={"model": "openai:m"})


def test_fallbacks_must_exist_and_end():
    with pytest.raises(SetupError, match="fallback of judge 'a'"):
        make("a", a={"model": "openai:m", "fallback": "b"})
    with pytest.raises(SetupError, match="a -> b -> a"):
        make("a", a={"model": "openai:m", "fallback": "b"}, b={"model": "openai:n", "fallback": "a"})


def test_a_fallback_is_in_the_fingerprint_and_lends_its_reader():
    judge = make("a", a={"model": "openai:m", "fallback": "embedded:small"})
    embedded = make("embedded:small")
    assert judge.fingerprint() == {**make("openai:m").fingerprint(), "fallback": embedded.fingerprint()}
    assert judge.reader == embedded.reader != make("embedded").reader


def test_a_refused_item_goes_to_the_fallback_which_is_named(bench):
    got = with_fallback(bench, REFUSAL, verdict("fail"))
    assert (got.outcome, got.judge, got.judged_by, got.usage.calls) == ("fail", "a", "b", 2)
    assert got.raw[0] == REFUSAL


@pytest.mark.parametrize("api", ["openai"])
def test_when_the_fallback_fails_too_the_item_is_still_refused(bench):
    got = with_fallback(bench, REFUSAL, error(400, "prompt is too long"))
    assert got.reason == "judge_refused" and "Its fallback, b, failed too" in got.rationale


@pytest.mark.parametrize("api", ["openai"])
def test_only_a_refusal_goes_to_the_fallback(bench):
    assert with_fallback(bench, "?", verdict()).reason == "bad_reply"
