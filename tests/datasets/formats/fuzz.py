"""Fuzzes a reader, guided by coverage. It needs atheris, which is not among the project's dependencies.

    PYTHONPATH=tests python -P tests/datasets/formats/fuzz.py card_png -max_total_time=300

The first argument is a format's name, and the rest are libFuzzer's. Besides raw bytes, the input is tried as
the card inside a sound PNG or CHARX, since random changes seldom get past base64 or a checksum.
"""

import base64
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["secondreader.datasets", "zipfile"]):
    from support.examples import EXAMPLES, WORDS, survives
    from support.files import CHAT, as_bytes, chunk, png, zipped

WRAPPED = {
    "card_png": lambda data: png() + chunk(b"tEXt", b"chara\0" + base64.b64encode(data)),
    "charx": lambda data: zipped({"card.json": data}),
}


def main(name, *options):
    def one(data):
        wrap = name in WRAPPED and data.startswith(b"{")
        survives(WRAPPED[name](data) if wrap else data, *([CHAT] if name in WRAPPED else []))

    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for seed in (name, "card_json") if name in WRAPPED else (name,):
            (corpus / seed).write_bytes(as_bytes(EXAMPLES[seed]))
        tokens = [word for word in WORDS if word.isascii() and 0 < len(word) < 40] + ["null", "[]", "{}"]
        words.write_text("".join(f'"{word}"\n' for word in tokens))
        atheris.Setup([sys.argv[0], str(corpus), f"-dict={words}", "-seed=1", *options], one)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
