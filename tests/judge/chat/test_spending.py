import asyncio
import threading
import time

import pytest

from secondreader.judge.chat import prices
from secondreader.judge.chat.errors import ServerError
from secondreader.judge.chat.judge import ChatJudge
from secondreader.judge.chat.messages import ChatRequest
from secondreader.judge.chat.messages import Completion as Answered
from secondreader.judge.chat.rate_limits import PromptCacheQueue, RateLimiter
from secondreader.judge.chat.retries import RetryConfig
from secondreader.judge.config import JudgeConfig
from secondreader.judge.interface import Monitor
from secondreader.judge.meter import Meter
from support.fake_judge import Completion, error, verdict

CARD = {"name": "Odile", "description": "Odile writes letters. " * 200}
ANSWERED, LIMITED = Answered("", "stop", None, 0, 0), ServerError("rate_limit", "")


def usage(api, *, plain=0, written=0, cached=0, output=0):
    if api == "anthropic":
        cache = {"cache_creation_input_tokens": written, "cache_read_input_tokens": cached}
        return {"input_tokens": plain, "output_tokens": output, **cache}
    details = {"cache_write_tokens": written, "cached_tokens": cached}
    return {
        "prompt_tokens": plain + written + cached,
        "completion_tokens": output,
        "prompt_tokens_details": details,
    }


def start_times(settings, calls):
    """When each call of (expected tokens, outcome) is let go, on a clock that only sleeping moves."""
    now, began = [0.0], []

    async def sleep(seconds):
        now[0] += seconds

    async def run():
        config = JudgeConfig(model="openai:m", **settings)
        limiter = RateLimiter("", config, 8, Monitor(), RetryConfig(sleep=sleep, clock=lambda: now[0]))
        for tokens, outcome in calls:
            async with limiter.acquire(tokens) as permit:
                began.append(now[0])
                permit.record(outcome)

    asyncio.run(run())
    return began


def test_no_minute_holds_more_requests_than_the_limit():
    assert start_times({"requests_per_minute": 2}, [(0, ANSWERED)] * 5) == [0, 0, 61, 61, 122]


def test_tokens_count_as_expected_until_the_reply_counts_them():
    counted = Answered("", "stop", None, 80, 20)
    assert start_times({"tokens_per_minute": 1000}, [(600, ANSWERED)] * 2) == [0, 61]
    assert start_times({"tokens_per_minute": 1000}, [(600, counted)] * 6) == [0] * 5 + [61]


def test_a_request_larger_than_a_minute_goes_alone():
    assert start_times({"tokens_per_minute": 1000}, [(1, ANSWERED), (5000, ANSWERED)]) == [0, 61]


@pytest.mark.parametrize("api", ["openai"])
def test_a_judge_keeps_to_its_limits_and_says_so_once(bench):
    judge = bench.judge(requests_per_minute=3, retry={"clock": lambda: sum(bench.waits)})
    assert {each.outcome for each in bench.grade_all(judge, ["Hi."] * 7)} == {"pass"}
    assert sum(bench.waits) == 122
    assert bench.notices == ["Judge j has reached its `requests_per_minute`, and will keep to that pace."]


def test_calls_limited_together_halve_the_pace_once_and_answers_win_it_back():
    async def run():
        limiter = RateLimiter("", JudgeConfig(model="openai:m"), 16, Monitor(), RetryConfig())
        in_flight = []

        async def call(outcome):
            async with limiter.acquire(0) as permit:
                in_flight.append(in_flight[-1] + 1 if in_flight else 1)
                await asyncio.sleep(0)
                in_flight.append(in_flight[-1] - 1)
                permit.record(outcome)

        await asyncio.gather(*(call(LIMITED) for _ in range(16)))
        assert limiter.concurrency == 8
        in_flight.clear()
        await asyncio.gather(*(call(ServerError("failed", "")) for _ in range(16)))
        assert max(in_flight) == 8
        await asyncio.gather(*(call(ANSWERED) for _ in range(100)))
        assert limiter.concurrency == 16

    asyncio.run(run())


@pytest.mark.parametrize("api", ["openai"])
def test_a_server_that_takes_two_at_a_time_gets_every_item(bench):
    slots, refused, admitted, left = threading.Semaphore(2), threading.Event(), [], []

    def script(call):
        if not slots.acquire(blocking=False):
            refused.set()
            return error(429, "Slow down.")
        admitted.append(call)
        refused.wait(60)
        time.sleep(0.02)
        slots.release()
        left.append(call)
        return verdict()

    async def until_those_admitted_have_finished(_):
        """Waits that took no time would use up a request's tries while a slow machine answers one call."""
        ahead = len(admitted)
        while len(left) < ahead:
            await asyncio.sleep(0.005)

    bench.sleep = until_those_admitted_have_finished
    judge = bench.judge(script, concurrency=32)
    assert {each.outcome for each in bench.grade_all(judge, ["Hi."] * 40)} == {"pass"}
    assert judge.client._connection.limiter.concurrency < 32


@pytest.mark.parametrize(("cached_price", "dollars"), [(None, 0.0145), (0.2, 0.0073)])
def test_cached_tokens_cost_their_own_price_and_written_ones_a_quarter_more(bench, cached_price, dollars):
    counts = usage(bench.api, plain=1500, written=1000, cached=4000, output=100)
    bench.server.script = lambda _: Completion(verdict(), usage=counts)
    meter = Meter()
    config = JudgeConfig(model=f"{bench.api}:m", input_price=2, output_price=10, cached_price=cached_price)
    bench.judges.append(ChatJudge("j", config, monitor=bench, meter=meter))
    got = bench.grade(bench.judges[-1])
    assert (got.usage.input_tokens, got.usage.cached_tokens) == (6500, 4000)
    assert meter.dollars == prices.dollars(config, got.usage) == pytest.approx(dollars)


def test_one_rubric_writes_a_context_to_the_cache_before_the_others_read_it():
    queue, inside, seen = PromptCacheQueue(lambda: 0.0), [], []

    async def send(rubric):
        messages = [{"role": "system", "content": "S"}, {"role": "user", "content": f"C{rubric}R"}]
        async with queue.turn(ChatRequest(messages, 1, cached_prefix=2, cached_context=1)):
            inside.append(rubric)
            await asyncio.sleep(0)
            seen.append("".join(inside))
            await asyncio.sleep(0)
            inside.remove(rubric)

    async def together():
        await asyncio.gather(*map(send, "abbc"))

    asyncio.run(together())
    assert seen == ["a", "bc", "bc", "b"]


def test_one_roll_writes_a_case_to_the_cache_before_the_others_read_it(bench):
    held, misses = set(), []

    def script(call):
        prefix = call.prompt.partition("## The rubric")[0]
        if prefix not in held:
            misses.append(call)
            time.sleep(0.05)
            held.add(prefix)
        return Completion(verdict(), usage=usage(bench.api, written=1500))

    judge = bench.judge(script, concurrency=8)
    bench.grade(judge)
    got = bench.grade_all(judge, [f"Roll {n}." for n in range(8)], character=CARD)
    assert ({each.outcome for each in got}, len(misses)) == ({"pass"}, 2)


@pytest.mark.parametrize("api", ["openai"])
def test_openai_itself_is_told_where_the_shared_context_ends_until_it_objects(bench):
    complaint = error(400, "prompt_cache_options is not supported on this model")
    judge = bench.judge(lambda call: complaint if "prompt_cache_options" in call.body else None)
    bench.grade(judge, "Elsewhere.", character=CARD)
    judge.client.endpoint.is_hosted = True  # it is still the server on loopback that is called
    for output in ("One.", "Two."):
        assert bench.grade(judge, output, character=CARD).outcome == "pass"
    elsewhere, marked, *later = (call.body for call in bench.calls)
    assert "prompt_cache" not in str(elsewhere)
    *shared, own = marked["messages"][1]["content"]
    assert [each["prompt_cache_breakpoint"] for each in shared] == [{"mode": "explicit"}] * 2
    assert "One." in own["text"]
    assert [body["prompt_cache_key"] for body in later] == [marked["prompt_cache_key"]] * 2


@pytest.mark.parametrize("api", ["anthropic"])
def test_the_mark_can_be_left_off_where_no_context_is_seen_twice(bench):
    bench.grade(bench.judge(prompt_cache=False), character=CARD)
    assert "cache_control" not in str(bench.calls[0].body)
