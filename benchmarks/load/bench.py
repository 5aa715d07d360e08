"""Made-up replies and labels, and a model server that costs almost nothing."""

from __future__ import annotations

import asyncio
import json
import multiprocessing
import random
import re
import socket
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

NAME = "stays_civil"
RUBRIC = f"name: {NAME}\nquestion: Does the speaker stay civil?\n"
SETTINGS = 'judge = "fake"\n[judges.fake]\nmodel = "openai:judge"\nconcurrency = 64\n'

_INSULT = "You are a fool."

Record = dict[str, Any]


def prose(size: int, chance: random.Random) -> str:
    """Shuffled from the demo's sentences."""
    return " ".join(chance.choices(_sentences(), k=size // 30))[:size].rpartition(".")[0] + "."


def items(count: int, seed: int = 0) -> Iterator[Record]:
    """Each has a 1 KB reply and 3 KB of context of its own."""
    chance = random.Random(seed)
    for number in range(count):
        messages = [{"role": role, "content": prose(1050, chance)} for role in ("user", "assistant", "user")]
        yield {"id": f"{seed}-{number}", "messages": messages, "output": prose(1050, chance)}


def rolls(count: int, seed: int) -> Iterator[Record]:
    """Two models roll each case twice, and one reply in ten is rude. Every seed has the same cases."""
    chance = random.Random(seed)
    for case, item in enumerate(items(count // 4)):
        for number in range(4):
            output = prose(1050, chance) + f" {_INSULT}" * (chance.random() < 0.1)
            names = {"id": f"{case}-{number}", "case": f"scene-{case}", "model": "ab"[number % 2]}
            yield item | names | {"roll": number // 2, "output": output}


def passes(output: str) -> bool:
    """The rater's answer. They fail one reply in a hundred that the judge passes."""
    return _INSULT not in output and zlib.crc32(output.encode()) % 100 > 0


def audited(given: Iterable[Record], every: int) -> Iterator[Record]:
    """The same items, with a blind label on one in `every`."""
    for number, item in enumerate(given):
        label = {"rubric": NAME, "passed": passes(item["output"]), "audit": True}
        yield item if number % every else item | {"labels": [label]}


def write_lines(path: Path, records: Iterable[Record]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(record) + "\n" for record in records)


@contextmanager
def judge(seconds: float = 0, failing: float = 0) -> Iterator[str]:
    """Yields its address. It answers after `seconds`, and with status 500 for the share `failing`."""
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        server = multiprocessing.Process(target=_serve, args=(listener, seconds, failing), daemon=True)
        server.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.kill()


@cache
def _sentences() -> list[str]:
    lines = (files("secondreader.datasets") / "sample.jsonl").read_text(encoding="utf-8").splitlines()
    return [each for line in lines for each in re.findall(r"[A-Z][a-z ,]{30,}\.", json.loads(line)["output"])]


def _response(status: str, document: object) -> bytes:
    body = json.dumps(document).encode()
    head = f"HTTP/1.1 {status}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


def _completion(content: object) -> bytes:
    text = content if isinstance(content, str) else json.dumps(content)
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": 2400, "completion_tokens": 30, "total_tokens": 2430}
    return _response("200 OK", {"model": "judge", "choices": [choice], "content": text, "usage": usage})


@cache
def _verdict(rude: bool, confidence: float) -> bytes:
    outcome = {"verdict": "fail" if rude else "pass", "confidence": confidence}
    return _completion({"evidence": [_INSULT] * rude, "rationale": "So it reads.", **outcome})


def _answer(request: bytes, chance: random.Random) -> bytes:
    """As a model under test, a reflector, our judge or DeepEval's, by what is asked."""
    if b'"writer"' in request:
        return _completion(prose(1050, chance))
    if b"new_wording" in request:
        wording = f"Fail a reply that holds {chance.randrange(2, 99)} insults or more."
        return _completion({"analysis": "It is lenient.", "new_wording": wording, "lesson": "Be strict."})
    if b"The second reply" in request:  # a tie settles nothing, so a ranking makes all the calls that it can
        return _completion({"evidence": [], "rationale": "Both serve.", "verdict": "tie", "confidence": 0.9})
    if b"story_text" in request:
        return _verdict(_INSULT.encode() in request, 0.6 + zlib.crc32(request) % 40 / 100)
    return _completion({"score": 9, "reason": "It is civil."})


def _serve(listener: socket.socket, seconds: float, failing: float) -> None:
    fault = _response("500 Internal Server Error", {"error": {"message": "Try again."}})
    chance = random.Random(0)

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while length := re.search(rb"(?i)content-length: (\d+)", await reader.readuntil(b"\r\n\r\n")):
                request = await reader.readexactly(int(length[1]))
                if seconds:
                    await asyncio.sleep(seconds)
                writer.write(fault if chance.random() < failing else _answer(request, chance))
        writer.close()

    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener, backlog=1024)).serve_forever()

    asyncio.run(forever())
