import asyncio

import pytest

from secondreader.datasets.records import Item
from secondreader.judge.chat.judge import ChatJudge
from secondreader.judge.chat.retries import RetryConfig
from secondreader.judge.config import JudgeConfig
from secondreader.judge.interface import Monitor
from secondreader.rubrics.catalogue import from_text
from secondreader.rubrics.grader import Grader
from support.fake_judge import FakeJudge

CIVIL = "name: stays_civil\nquestion: Does the speaker stay civil?\n"
SCENE = "“Sit *down*, please,” said Odile. She burned the letter."


class Bench(Monitor):
    """A fake server and judges that call it. Their waits are recorded and take no time."""

    def __init__(self, api, server, runner):
        self.api = api
        self.server = server
        self.run = runner.run
        self.notices = []
        self.waits = []
        self.on_wait = lambda: None
        self.rubric = from_text(CIVIL, "civil.yaml")
        self.judges = []

    @property
    def calls(self):
        return self.server.calls

    def notice(self, message):
        self.notices.append(message)

    async def sleep(self, seconds):
        self.waits.append(seconds)
        self.on_wait()
        await asyncio.sleep(0)

    def judge(self, script=None, retry=None, **settings):
        self.server.script = script or self.server.script
        config = JudgeConfig(**{"model": f"{self.api}:m", **settings})
        judge = ChatJudge("j", config, monitor=self, retry=RetryConfig(sleep=self.sleep, **(retry or {})))
        self.judges.append(judge)
        return judge

    def grade_all(self, judge, outputs, **fields):
        """A verdict for each output, or what it raised."""
        grader = Grader(self.rubric, judge)

        async def together():
            grading = (grader.grade(Item(output=output, **fields)) for output in outputs)
            return await asyncio.gather(*grading, return_exceptions=True)

        return self.run(together())

    def grade(self, judge, output=SCENE, **fields):
        return self.run(Grader(self.rubric, judge).grade(Item(output=output, **fields)))

    def verdict(self, script, output=SCENE, **settings):
        return self.grade(self.judge(script, **settings), output)


@pytest.fixture(params=["openai", "anthropic"])
def api(request):
    return request.param


@pytest.fixture
def bench(api, monkeypatch):
    with FakeJudge() as server, asyncio.Runner() as runner:
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        bench = Bench(api, server, runner)
        yield bench
        for judge in bench.judges:
            runner.run(judge.aclose())


@pytest.fixture
def serve(bench, monkeypatch):
    """Puts another kind of fake server in the bench's place."""

    def serve(server):
        bench.server.stop()
        bench.server = server.start()
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        return server

    yield serve
    bench.server.stop()
