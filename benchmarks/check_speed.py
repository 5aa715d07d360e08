"""Times all the deterministic checks together, on ordinary and hostile texts from 1 KB to 1 MB.

    python -m benchmarks.check_speed [--up-to KB] [--text NAME] [--by-check]

The item gives every check something to do, and has eight earlier lines of 1 KB. Times are CPU times with
nothing cached from one reply to the next. It exits with 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import json
import random
import sys
import time
from collections.abc import Callable, Sequence

from secondreader.datasets.native import read_sample
from secondreader.datasets.records import Item
from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.rubrics.checks import counting, damage, json_reply, languages
from secondreader.service.grading.checking import check, has_reasoning
from secondreader.service.registry import RubricRegistry

BUDGET_MS = 5.0  # at 1 KB
LANGUAGES = ("en", "ja")  # that the item asks for; the slower is reported
MOST_GROWTH = 2.0  # in the time per KB, from 10 KB to the largest size
NAMES = [name for name in built_in_names() if built_in(name).checks_first or not built_in(name).needs_judge]
CACHES = [
    *(counting.prose, counting.tokens, json_reply._parsed, languages.foreign, has_reasoning),
    *(damage.garbling, damage.looping, damage.doubled_ending, damage.stray_json),
]
WORDS = " ".join(each.item.output for each in read_sample().items).split()
JAPANESE = [
    "今日は", "雨が", "降って", "電車", "に", "乗り", "遅れた", "。", "「", "」", "本当", "！？", "、",
    "そうだね", "時計", "を", "見た", "笑う", "駅前", "で",
]  # fmt: skip
REPEATED = [
    "a", " ", "\n", ".", "a ", "a. ", "A.", "a\n", '"', '"a" ', "'A", " 'a", "“", "「", "『", "*", "*a* ",
    "_a", "{", "[", "{}", '{"a":', '{"command":"math"} ', "{{", "<", "<div>", "<a ", "<|", "<think>",
    "</think>", "<think>a</think>b", "```", "<!--", "((", "- a\n", "1. ", "a: ", "Ines: ", "| ", "\\",
    "\ufffd", "é", "я ", "あ", "漢", "漢。", "你，", "한 ", "😀", "İ", "ﷺ", "not a ", "eyes ", "voice ",
    "Elara ", "basket ", "not box ", "because ", "I ", "hp: ", "le chat est sur la table. ",
    "a b c d e f.\n", "ab" * 49 + "c",
]  # fmt: skip


def shuffled(words: Sequence[str], joint: str) -> Callable[[int], str]:
    def text(size: int) -> str:
        return joint.join(random.Random(size).choices(words, k=size))

    return text


def prose(size: int, start: int = 0) -> str:
    return " ".join(WORDS[(start + at) % len(WORDS)] for at in range(size // 3))


TEXTS: dict[str, Callable[[int], str]] = {
    "prose": prose,
    "shuffled words": shuffled(WORDS, " "),
    "japanese": shuffled(JAPANESE, ""),
    "any characters": shuffled([chr(code) for code in range(0x3100)], ""),
    "marks": shuffled(REPEATED[:-3], ""),
    "json": lambda size: json.dumps({"text": prose(size)[: int(0.85 * size)], "emotion": "calm"}),
    "json list": lambda size: json.dumps([{"a": n} for n in range(size // 16)]),
    **{repr(unit)[:24]: lambda size, unit=unit: unit * size for unit in REPEATED},
}


def item_with(output: str, language: str) -> Item:
    lines = [
        {"role": role, "content": prose(1000, 200 * (at + 1))[:1000]}
        for at, role in enumerate(["assistant", "user"] * 4)
    ]
    text = {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text", "emotion"]}
    return Item.model_validate(
        {
            "user": "Ines",
            "character": {"name": "Odile", "description": "A bookseller. Write in the second person."},
            "messages": lines,
            "language": language,
            "schema": text,
            "commands": [{"name": "math", "parameters": {"required": ["code"]}}, {"name": "finalAnswer"}],
            "move": 'I say, "Open the door."',
            "earlier_openings": ["Open the door", "Wait for the rain to stop"],
            "expect": {
                "max_sentences": 2,
                "chain": ["math", "finalAnswer"],
                "answers": ["basket"],
                "wrong_answers": ["box"],
            },
            "output": output,
        }
    )


def milliseconds(item: Item, names: Sequence[str] = NAMES) -> float:
    """The best of as many runs as fit in a twentieth of a second, since the rest is the machine's noise."""
    registry, times = RubricRegistry(), []
    while sum(times) <= 50 or (len(times) < 3 and sum(times) < 200):
        for cached in CACHES:
            cached.cache_clear()
        start = time.process_time()
        check(registry, item, names)
        times.append(1000 * (time.process_time() - start))
    return min(times)


def text_of(name: str, kb: int) -> str:
    return TEXTS[name](1000 * kb).encode()[: 1000 * kb].decode(errors="ignore")


def by_language(name: str, kb: int, wanted: Sequence[str]) -> dict[str, float]:
    return {language: milliseconds(item_with(text_of(name, kb), language)) for language in wanted}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--up-to", type=int, default=1000, choices=(1, 10, 100, 1000), metavar="KB")
    parser.add_argument("--text", action="append", help="One of the texts, as it is printed.")
    parser.add_argument("--by-check", action="store_true", help="Time each check at the largest size.")
    options = parser.parse_args()
    sizes = [size for size in (1, 10, 100, 1000) if size <= options.up_to]
    for text in ("Le chat est sur la table, et il dort depuis ce matin.", '{"command": "math"}'):
        check(RubricRegistry(), item_with(text, "en"), NAMES)  # the detector and the libraries load once
    print(f"{'ms for':26}" + "".join(f"{size:>7} KB" for size in sizes))
    names = options.text or list(TEXTS)
    # A busy machine is slow for seconds at a time, so the small size is timed in three passes.
    passes = [{name: by_language(name, 1, LANGUAGES) for name in names} for _ in range(3)]
    slowest = growth = 0.0
    for name in names:
        timed = {language: min(each[name][language] for each in passes) for language in LANGUAGES}
        slower = max(timed, key=timed.__getitem__)
        times = [timed[slower], *(by_language(name, size, [slower])[slower] for size in sizes[1:])]
        slowest = max(slowest, times[0])
        if len(sizes) > 2:
            growth = max(growth, times[-1] / sizes[-1] / (times[1] / sizes[1]))
        print(f"{name:26}" + "".join(f"{each:10.1f}" for each in times), flush=True)
        if options.by_check:
            item = item_with(text_of(name, sizes[-1]), slower)
            print("   ", {each: round(milliseconds(item, [each]), 2) for each in NAMES})
    print(f"\nSlowest at 1 KB: {slowest:.1f} ms. Most growth in the time per KB: {growth:.2f} times.")
    sys.exit(slowest > BUDGET_MS or growth > MOST_GROWTH)


if __name__ == "__main__":
    main()
