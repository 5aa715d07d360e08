import asyncio
import math
import subprocess
import sys
import threading

import pytest

from secondreader.datasets.errors import SetupError
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer, Failure, JudgeUnavailable, Reply, Request, Section

pytestmark = pytest.mark.usefixtures("hub")


def request(estimate, language="en"):
    return Request("", (), Section("Reply", "text"), (), lambda: language, estimate)


def one_prompt(reader):
    return Reply({"q": Answer("yes", 0.6)}, {"logit": reader.yes_logits(["Is it?"])[0]})


def run(method, asked):
    async def go():
        judge = EmbeddedJudge(size="small")
        try:
            return await getattr(judge, method)(asked)
        finally:
            await judge.aclose()

    return asyncio.run(go())


def test_the_model_is_fetched_on_first_need_and_named_in_the_reply(hub):
    reply = run("answer", request(one_prompt))
    assert reply.model == "tiny-t5+deberta-v3-base" and "logit" in reply.signals
    assert len(hub.requests) == 3


@pytest.mark.parametrize("asked", [request(None), request(one_prompt, "ja")], ids=["no estimate", "Japanese"])
def test_what_it_cannot_read_is_unsupported_before_any_download(hub, folder, asked):
    failure = run("answer", asked)
    assert (failure.reason, failure.model) == ("unsupported", "tiny-t5+deberta-v3-base")
    assert hub.requests == [] and not folder.exists()


def test_too_long_a_prompt_is_a_failure():
    assert run("answer", request(lambda reader: reader.yes_logits(["a" * 2000]))).reason == "too_long"


def test_an_estimate_that_breaks_is_a_failure_and_no_grade():
    failure = run("answer", request(lambda reader: 1 / 0))
    assert isinstance(failure, Failure) and "ZeroDivisionError" in failure.message


def test_a_measurement_or_an_answer_that_is_not_a_number_is_a_failure_and_no_grade(monkeypatch):
    monkeypatch.setattr("secondreader.judge.embedded.t5.T5.yes_logit", lambda *_: math.nan)
    for estimate in (one_prompt, lambda _: Reply({"q": Answer("yes", 0.6, odds={"yes": math.nan})})):
        assert run("answer", request(estimate)).reason == "provider_error"


def test_a_model_that_cannot_be_had_stops_the_run(hub):
    hub.files.clear()
    with pytest.raises(JudgeUnavailable, match="404"):
        run("answer", request(one_prompt))


def test_the_preview_is_the_prompts_that_were_put():
    def estimate(reader):
        reader.log_likelihoods([("Once upon", "a time")])
        return one_prompt(reader)

    preview = run("preview", request(estimate))
    assert preview.index("Once upon") < preview.index("a time") < preview.index("Is it?")
    assert "English only" in run("preview", request(estimate, "ja"))


def test_a_cancelled_answer_frees_the_loop_at_once_and_the_thread_at_its_next_prompt():
    started, cancelled, went_on = threading.Event(), threading.Event(), []

    def slow(reader):
        started.set()
        cancelled.wait(30)
        went_on.append(one_prompt(reader))

    async def go():
        judge = EmbeddedJudge(size="small")
        task = asyncio.create_task(judge.answer(request(slow)))
        await asyncio.to_thread(started.wait, 30)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        cancelled.set()
        after = await judge.answer(request(one_prompt))
        await judge.aclose()
        return after

    assert isinstance(asyncio.run(go()), Reply)
    assert went_on == []


def test_the_fingerprint_follows_the_size_and_not_the_folder(tmp_path):
    assert EmbeddedJudge(size="small").fingerprint() != EmbeddedJudge().fingerprint()
    assert EmbeddedJudge(models_dir=tmp_path).fingerprint() == EmbeddedJudge().fingerprint()


def test_an_unknown_size_is_refused():
    with pytest.raises(SetupError, match="large or small"):
        EmbeddedJudge(size="huge")


def test_building_the_judge_loads_no_runtime():
    code = (
        "import sys; from secondreader.judge.embedded.judge import EmbeddedJudge; EmbeddedJudge();"
        "print({'numpy', 'ctranslate2', 'onnxruntime', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
