"""Rolls suites in this process, against a fake server that also completes plain text."""

import asyncio
import json
from pathlib import Path
from textwrap import dedent

from secondreader.judge.chat.retries import RetryConfig
from secondreader.judge.interface import Monitor
from secondreader.suites.reading import find_suite, read_suite
from secondreader.suites.rolling import planning
from secondreader.suites.rolling.cells import Selection
from secondreader.suites.rolling.running import Rolling

from .fake_judge import FakeJudge, Response


class FakeModel(FakeJudge):
    def __init__(self):
        super().__init__(lambda call: f"This is reply {call.number}, and it is whole.")

    def _respond(self, path, headers, data):
        if path != "/v1/completions":
            return super()._respond(path, headers, data)
        call, script = self._take(path, headers, data)
        choice = {"text": f" {script(call)}", "finish_reason": "stop"}
        return Response(body={"model": call.body["model"], "choices": [choice]})


class Roller(Monitor):
    def __init__(self, desk, server=None):
        self.desk = desk
        self.server = server
        self.notices = []

    def notice(self, message):
        self.notices.append(message)

    def plan(self, suite, *, concurrency=1, **choice):
        """`suite` is YAML, or a bundled suite's name."""
        if "\n" in suite:
            Path("suite.yaml").write_text(dedent(suite).lstrip("\n"), encoding="utf-8")
            suite = "suite.yaml"
        retry = RetryConfig(sleep=lambda _: asyncio.sleep(0))
        source = read_suite(find_suite(suite))
        return planning.plan_rolls(
            self.desk.workspace, source, Selection(**choice), self, concurrency=concurrency, retry=retry
        )

    def rolling(self, suite, *, run=None, resume=False, judge="openai:judge", **choice):
        workspace, plan = self.desk.workspace, self.plan(suite, **choice)
        run = planning.choose_run(workspace, plan.suite, run, resume=resume)
        standing = planning.resume_rolls(workspace, plan, run, resume=resume)
        return Rolling(workspace, plan, run, standing, judge and workspace.judge(judge, self), self)

    def roll(self, suite, **options):
        return asyncio.run(self.rolling(suite, **options).roll())

    def drafts(self, suite, **choice):
        """By id, the first item of each roll."""
        return {roll.name: roll.draft() for roll in self.plan(suite, **choice).rolls}

    def requests(self, suite, **choice):
        return [asyncio.run(roll.request()) for roll in self.plan(suite, **choice).rolls]

    def items(self, run="suite-1"):
        return [json.loads(line) if isinstance(line, str) else line for line in self.desk.export(run)]
