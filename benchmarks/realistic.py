"""Measures the embedded judge on replies of real length.

    python -m benchmarks.realistic twins [--size large|small]
    python -m benchmarks.realistic real [--size large|small] [--part dev|report] [--limit N]

`twins` grades the twins that nothing was fitted on, and prints how many verdicts it gives and how many are
right. `real` grades unlabelled replies of rp_pool and the SillyTavern samples on their default rubrics, and
prints every flag, to be read. Seconds are processor time.
"""

from __future__ import annotations

import argparse
import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from statistics import median

from scipy.stats import binomtest

from secondreader.datasets.formats.reading import read_files
from secondreader.datasets.records import Item, Verdict
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.probe.twins import HEADLINE, all_twins
from secondreader.rubrics.base import Rubric
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.grader import Grader
from secondreader.service.registry import RubricRegistry

from .figures import markdown
from .labelled import DATA, public
from .reader_cache import CachedReader, cached_reader
from .split import in_part, sample
from .twins import sides

Outcome = tuple[bool, str]  # whether the reply is sound, and the verdict's outcome


def grade(reader: CachedReader, rubric: Rubric, item: Item) -> Verdict:
    async def go() -> Verdict:
        judge = EmbeddedJudge(measure_with=reader)
        verdict = await Grader(rubric, judge).grade(item)
        await judge.aclose()
        return verdict

    return asyncio.run(go())


def cells(outcomes: Sequence[Outcome]) -> list[str]:
    given = [(sound, outcome != "fail") for sound, outcome in outcomes if outcome != "ungraded"]
    right, tally = sum(sound == passed for sound, passed in given), Counter(given)
    low, high = binomtest(right, len(given)).proportion_ci() if given else (0, 1)
    return [
        str(len(outcomes)),
        f"{len(given)} ({len(given) / len(outcomes):.0%})",
        f"{right} ({right / max(1, len(given)):.0%}; {low:.0%} to {high:.0%})",
        str(tally[False, True]),
        str(tally[True, False]),
    ]


def twins(reader: CachedReader) -> None:
    header = ["Twins", "Replies", "Answered", "Right", "Faults missed", "False flags"]
    print(markdown(*header), "|-" * len(header) + "|", sep="\n")
    everything: list[Outcome] = []
    for name in HEADLINE:
        own = [(not s.fault, grade(reader, built_in(name), s.item).outcome) for s in sides("report", name)]
        everything += own
        print(markdown(f"`{name}`", *cells(own)), flush=True)
    print(markdown("All five", *cells(everything)), flush=True)
    probe = [twin for twin in all_twins() if twin.rubric in HEADLINE]
    outcomes = [(not twin.fault, grade(reader, built_in(twin.rubric), twin.item).outcome) for twin in probe]
    print(markdown("The probe's, on all five", *cells(outcomes)))
    for name in HEADLINE:
        tally = Counter(each for twin, each in zip(probe, outcomes, strict=True) if twin.rubric == name)
        print(f"The probe's, {name}, by (sound, outcome): {dict(tally)}")


def real(reader: CachedReader, items: Sequence[Item]) -> None:
    registry, tally, seconds, flagged = RubricRegistry(), Counter[tuple[str, str]](), [], 0
    for item in items:
        started = time.process_time() + reader.seconds_saved
        verdicts = [grade(reader, each, item) for each in registry.for_item(item, ()) if each.needs_judge]
        seconds.append(time.process_time() + reader.seconds_saved - started)
        tally.update((verdict.rubric, verdict.outcome) for verdict in verdicts)
        flagged += any(verdict.outcome == "fail" for verdict in verdicts)
        for each in (verdict for verdict in verdicts if verdict.outcome == "fail"):
            quotes = [evidence.quote for evidence in each.evidence]
            print(f"{item.id}, {each.rubric}, {each.p_pass}: {each.rationale} {quotes}", flush=True)
    for (rubric, outcome), count in sorted(tally.items()):
        print(f"{rubric}: {count} {outcome}")
    words = median(len(item.output.split()) for item in items)
    print(f"{flagged} of {len(items)} replies flagged. Medians: {words} words, {median(seconds):.1f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("replies", choices=["twins", "real"])
    parser.add_argument("--size", choices=["large", "small"], default="large")
    parser.add_argument("--part", choices=["dev", "report"], default="report")
    parser.add_argument("--limit", type=int, default=40, help="replies from each source")
    options = parser.parse_args()
    reader = cached_reader(options.size)
    if options.replies == "twins":
        twins(reader)
        return
    chats = sorted((DATA.parent / "samples" / "st_chat").glob("*.jsonl"))
    swipes = [each.item for chat in chats for each in read_files([chat]).items]
    for source in (public("rp_pool"), swipes):
        real(reader, sample([item for item in in_part(source, options.part) if item.output], options.limit))


if __name__ == "__main__":
    main()
