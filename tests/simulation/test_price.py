from collections import Counter

import pytest

from benchmarks.price import CACHES, EXPLAINED, Cache, price, read, requests_of, written
from secondreader.judge.chat.prompt import Prompt, build
from secondreader.probe.realistic import RUN, RUN_REPLIES
from secondreader.suites.rolling.cells import Selection


@pytest.mark.parametrize(
    ("cache", "cached"),
    [(Cache(""), 30), (Cache("", shortest=15), 20), (Cache("", prompts=1), 20), (Cache("", prompts=0), 0)],
)
def test_only_a_prefix_that_the_cache_would_hold_is_cheap(cache, cached):
    prompts = [Prompt("s" * 38, story * 40, end * 40) for story, end in ("ax", "bx", "ay")]
    assert read(prompts, cache)["cached"] == cached
    assert price(Counter(new=100, cached=50), 10, cache) == 155


def test_a_reply_of_the_roleplay_suite_is_priced_under_4000_tokens():
    replies, requests = requests_of(Selection())
    prompts, output = [build(each) for each in requests], written(requests, EXPLAINED)
    hosted, one_slot = CACHES[1], CACHES[3]
    used = read(prompts, hosted)
    assert price(used, output, hosted) / replies < 4000
    assert price(read(prompts, one_slot), output, one_slot) / replies < 4000

    # The probe's estimates rest on these.
    assert (replies, len(requests)) == (RUN_REPLIES, RUN.calls)
    assert used["new"] + used["cached"] == pytest.approx(RUN.input_tokens, rel=0.03)
    assert used["cached"] == pytest.approx(RUN.cached_tokens, rel=0.03)
