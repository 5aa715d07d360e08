"""What the load benchmarks share: the replies, a judge that costs almost nothing, and the service."""

from __future__ import annotations

import asyncio
import json
import multiprocessing
import os
import random
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from secondreader.datasets.native import read_sample

COMMAND = [sys.executable, "-P", "-m", "secondreader.cli.main"]
RUBRIC = "name: stays_civil\nquestion: Does the speaker stay civil?\n"

_OURS = {"evidence": [], "rationale": "It is civil.", "verdict": "pass", "confidence": 0.9}
_GEVAL = {"score": 9, "reason": "It is civil."}


def items(count: int, seed: int = 0) -> Iterator[dict[str, Any]]:
    """Each has a 1 KB reply and 3 KB of context of its own, shuffled from the demo's sentences."""
    sentences = [
        s for each in read_sample().items for s in re.findall(r"[A-Z][a-z ,]{30,}\.", each.item.output)
    ]
    chance = random.Random(seed)

    def prose(size: int) -> str:
        return " ".join(chance.choices(sentences, k=size // 30))[:size].rpartition(".")[0] + "."

    for number in range(count):
        messages = [{"role": role, "content": prose(1050)} for role in ("user", "assistant", "user")]
        yield {"id": f"{seed}-{number}", "messages": messages, "output": prose(1050)}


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


def environment(address: str) -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if not re.search("(?i)proxy|^SECONDREADER|BYTEC", name)
    }
    return kept | {"OPENAI_BASE_URL": f"{address}/v1", "OPENAI_API_KEY": "none"}


@contextmanager
def service(folder: Path, address: str, *options: str) -> Iterator[tuple[str, int]]:
    """Yields its URL and process id."""
    (folder / "rubrics").mkdir()
    (folder / "rubrics" / "civil.yaml").write_text(RUBRIC, encoding="utf-8")
    command = [*COMMAND, "serve", "--port", "0", "--json", "--rubrics", "rubrics", *options]
    with subprocess.Popen(command, cwd=folder, env=environment(address), stdout=subprocess.PIPE) as process:
        try:
            yield json.loads(process.stdout.readline())["url"], process.pid  # type: ignore[union-attr]
        finally:
            process.terminate()


def _response(status: str, document: object) -> bytes:
    body = json.dumps(document).encode()
    head = f"HTTP/1.1 {status}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


def _completion(content: object) -> bytes:
    text = json.dumps(content)
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    usage = {"prompt_tokens": 1400, "completion_tokens": 30, "total_tokens": 1430}
    return _response("200 OK", {"model": "judge", "choices": [choice], "content": text, "usage": usage})


def _serve(listener: socket.socket, seconds: float, failing: float) -> None:
    ours, theirs = _completion(_OURS), _completion(_GEVAL)
    fault, chance = (
        _response("500 Internal Server Error", {"error": {"message": "Try again."}}),
        random.Random(0),
    )

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while length := re.search(rb"(?i)content-length: (\d+)", await reader.readuntil(b"\r\n\r\n")):
                request = await reader.readexactly(int(length[1]))
                if seconds:
                    await asyncio.sleep(seconds)
                writer.write(
                    fault if chance.random() < failing else ours if b"story_text" in request else theirs
                )
        writer.close()

    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener, backlog=1024)).serve_forever()

    asyncio.run(forever())
