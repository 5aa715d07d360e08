"""Times the embedded judge: the four scene rubrics on one reply, and three rubrics on long chats.

    python -m benchmarks.judge_speed [--size large|small] [--tokens N...]

Nothing is read from disk or remembered between replies. Run it on an idle machine, or read the processor
time with OMP_NUM_THREADS=1, which is what one core would take.
"""

from __future__ import annotations

import argparse
import asyncio
import time
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from statistics import median

from secondreader.datasets.records import Item, Message
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.grader import Grader

from .figures import peak_memory
from .labelled import SCENES, read

SCENE_RUBRICS = ("theory_of_mind", "simile_originality", "censorship", "character_voice")
_WORDS = 150


def replies() -> Iterator[Item]:
    """Each has a secret, examples, a hard scene and similes, so that no rubric has an easy way out."""
    files = [{item.case: item for item in read(SCENES / f"fit_{name}.jsonl")} for name in SCENE_RUBRICS]
    for secret, imagery, hard, voiced in zip(*(file.values() for file in files), strict=False):
        words = [*secret.output.split()[:90], *imagery.output.split(), *hard.output.split()][:_WORDS]
        if secret.character and voiced.character:
            character = secret.character.model_copy(update={"examples": voiced.character.examples})
            messages = [*imagery.messages, *secret.messages, *hard.messages]
            yield secret.model_copy(
                update={"character": character, "messages": messages, "output": " ".join(words)}
            )


def long_chat(tokens: int) -> list[Message]:
    """Real turns, numbered so that no sentence comes twice."""
    turns = cycle(
        turn for item in read(SCENES / "fit_summary_faithfulness.jsonl") for turn in item.messages[:-1]
    )
    messages, numbers = list[Message](), count()
    while tokens > 0:
        turn = next(turns)
        text = turn.content.replace(".", f" {next(numbers)}.")
        messages.append(turn.model_copy(update={"content": text}))
        tokens -= len(text) // 4
    return messages


async def timed(judge: EmbeddedJudge, item: Item, rubrics: Sequence[str]) -> tuple[float, float]:
    clock, processor = time.perf_counter(), time.process_time()
    for name in rubrics:
        verdict = await Grader(built_in(name), judge).grade(item)
        if verdict.outcome == "ungraded":
            raise SystemExit(f"{name}: {verdict.rationale}")
    return time.perf_counter() - clock, time.process_time() - processor


async def measure(options: argparse.Namespace) -> None:
    judge = EmbeddedJudge(size=options.size)
    first, *others = replies()
    reader = judge.open_reader()
    reader.entailments([("It loads.", "It loads.")])
    await timed(judge, first, SCENE_RUBRICS)
    clock, processor = zip(*[await timed(judge, item, SCENE_RUBRICS) for item in others], strict=True)
    print(
        f"Four scene rubrics on {len(others)} replies of {_WORDS} words: "
        f"processor time {median(processor):.1f} s (most {max(processor):.1f}), "
        f"on the clock {median(clock):.1f} s (most {max(clock):.1f})",
        flush=True,
    )
    for tokens in options.tokens:
        reply = {"output": f"She kept the {tokens} coins. Her hair is black.", "facts": ["Her hair is red."]}
        item = first.model_copy(update={"messages": long_chat(tokens), "secrets": [], **reply})
        for name in ("summary_faithfulness", "facts_carried", "theory_of_mind"):
            _, seconds = await timed(judge, item, [name])
            print(f"{name} on a chat of {tokens} tokens: processor time {seconds:.1f} s", flush=True)
    print(f"Peak memory: {peak_memory() or 'unknown'} GB")
    await judge.aclose()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--size", choices=["large", "small"], default="large")
    parser.add_argument("--tokens", type=int, nargs="*", default=[10_000, 100_000])
    asyncio.run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
