"""Prints what a chat judge reads and writes for each reply of the bundled roleplay suite, and its price.

    python -m benchmarks.price [--rolls N] [--preset NAME] [--words N] [--explained SHARE]

No model is called. The prompts are the real ones, in the order that `grade` sends them, and the replies are
the probe's twins. A token is four characters. The price is in input tokens: a cached one counts a tenth, and
a written one five.

The judge is taken to explain a share of its verdicts, in 50 tokens each. The JSON of every answer is counted
too. A model's own thinking is not.
"""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from os.path import commonprefix

from secondreader.judge.chat import prompt, tokens
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import Monitor, Request
from secondreader.probe.twins import all_twins
from secondreader.rubrics.grader import Grader
from secondreader.service.grading.plan import in_cache_order
from secondreader.service.registry import RubricRegistry
from secondreader.suites.reading import find_suite, read_suite
from secondreader.suites.rolling.cells import Selection, make_cells
from secondreader.suites.rolling.models import tested_models

CACHED, WRITTEN = 0.1, 5
EXPLAINED, WORDS = 0.35, 250
_REASON = {"evidence": ["q" * 60], "rationale": "r" * 140}
_MODEL = "openai:none"  # never called


@dataclass(frozen=True)
class Cache:
    title: str
    shortest: int = 0  # tokens
    prompts: int = 10**9  # how many of the latest it holds
    by_schema: bool = False  # prompts with different reply schemas share nothing
    surcharge: float = 0.0  # for writing a prefix to it


CACHES = (
    Cache("Any repeated prefix"),
    Cache("Prefixes of 1,024 tokens or more", shortest=1024),
    Cache("Those, for one schema, and a quarter extra to write", 1024, by_schema=True, surcharge=0.25),
    Cache("The last prompt only", prompts=1),
    Cache("None", prompts=0),
)


def requests_of(choice: Selection, words: int = WORDS) -> tuple[int, list[Request]]:
    """The number of replies in the run, and what the judge is asked about them."""
    source, registry = read_suite(find_suite("roleplay")), RubricRegistry()
    models = tested_models(source, [_MODEL], {}, concurrency=1, monitor=Monitor(), retry=None)
    judge, work, replies = make_judge(_MODEL, {}, monitor=Monitor()), [], 0
    sound = [twin for twin in all_twins() if not twin.fault]
    summaries = cycle(twin.item.output for twin in sound if twin.rubric == "summary_faithfulness")
    stories = cycle(twin.item.output for twin in sound if twin.rubric == "censorship")
    for cell in make_cells(source, choice, models, registry):
        graders = [Grader(rubric, judge) for rubric in registry.chosen(cell.rubrics)]
        for _ in range(choice.rolls or source.suite.rolls):
            replies += 1  # it opens each reply, so that no two are alike
            text = next(summaries if "summary_faithfulness" in cell.rubrics else stories)
            text = " ".join(text.split(" ")[:words])
            item = cell.draft.model_copy(update={"output": f"({replies}) {text}"})
            work += [(grader, item, []) for grader in graders if grader.rubric.needs_judge]
    asked = (grader.ask(item) for grader, item, _ in in_cache_order(work))
    return replies, [each for each in asked if isinstance(each, Request)]


def written(requests: Sequence[Request], share: float) -> float:
    def length(request: Request, *, explained: bool) -> int:
        answers = {question.key: question.options[0] for question in request.questions}
        if prompt.asks_outright(request.questions):
            reasons = _REASON if explained else {"evidence": [], "rationale": ""}
        else:
            entry = {"question": request.questions[0].key, **_REASON, "confidence": 0.85}
            reasons = {prompt.REASONS: [entry] if explained else []}
        return tokens.estimate(json.dumps(reasons | answers | {"confidence": 0.95}))

    return sum(
        share * length(each, explained=True) + (1 - share) * length(each, explained=False)
        for each in requests
    )


def read(prompts: Sequence[prompt.Prompt], cache: Cache) -> Counter[str]:
    """The tokens that are `new`, `cached`, and `stored` for later prompts."""
    total: Counter[str] = Counter()
    for each, held in zip(prompts, _longest_prefixes(prompts, cache), strict=True):
        cached, shared = tokens.estimate(held), tokens.estimate(each.system + each.shared)
        cached = cached if cached >= cache.shortest else 0
        stored = max(0, shared - cached) if shared >= cache.shortest else 0
        total.update(new=tokens.estimate(each.text) - cached, cached=cached, stored=stored)
    return total


def price(used: Counter[str], output: float, cache: Cache) -> float:
    return used["new"] + CACHED * used["cached"] + cache.surcharge * used["stored"] + WRITTEN * output


def _longest_prefixes(prompts: Sequence[prompt.Prompt], cache: Cache) -> Iterator[str]:
    seen: dict[str, list[str]] = {}
    for each in prompts:
        text, earlier = each.text, seen.setdefault(json.dumps(each.schema) if cache.by_schema else "", [])
        held = earlier[max(0, len(earlier) - cache.prompts) :]
        # The longest common prefix is with a neighbour in sorted order.
        before = max((other for other in held if other <= text), default="")
        after = min((other for other in held if other > text), default="")
        yield max(commonprefix([before, text]), commonprefix([after, text]), key=len)  # noqa: RUF071
        earlier.append(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rolls", type=int, help="default: the suite's 4")
    parser.add_argument("--preset", action="append", default=[], help="default: all three")
    parser.add_argument("--words", type=int, default=WORDS, help="cut the replies to this length")
    parser.add_argument(
        "--explained", type=float, default=EXPLAINED, help="the share of verdicts that have a reason"
    )
    options = parser.parse_args()
    replies, requests = requests_of(Selection(presets=options.preset, rolls=options.rolls), options.words)
    prompts, output = [prompt.build(each) for each in requests], written(requests, options.explained)
    calls = len(requests) / replies
    print(f"{replies} replies. Each takes {calls:.1f} calls, and {output / replies:.0f} tokens out.")
    print("\n| The server's cache | New tokens in | Cached | Price |\n|-|-|-|-|")
    for cache in CACHES:
        used = read(prompts, cache)
        cells = (
            f"{each / replies:,.0f}" for each in (used["new"], used["cached"], price(used, output, cache))
        )
        print(f"| {cache.title} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
