"""The judges that a service offers. Its jobs share each one's concurrency and one spending cap."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from ...datasets.errors import Fault, InputError
from ...judge.interface import Judge, Monitor, TextGenerator
from ...judge.meter import Meter
from ..workspace import Workspace
from .health import HealthMonitor, JudgeHealth


@dataclass(frozen=True)
class SharedJudge:
    judge: Judge
    slots: asyncio.Semaphore
    health: HealthMonitor


class JudgePool:
    def __init__(
        self, workspace: Workspace, names: Sequence[str], monitor: Monitor, budget: float | None
    ) -> None:
        self._workspace = workspace
        self.meter = Meter(max_dollars=budget)
        self._shared = {
            name: self._open(name, HealthMonitor(name, monitor))
            for name in names or [workspace.settings.judge]
        }
        self._replaced: list[Judge] = []

    @property
    def names(self) -> list[str]:
        return list(self._shared)

    @property
    def writers(self) -> list[str]:
        """The judges that can write text, and so can reword a rubric."""
        return [name for name, each in self._shared.items() if isinstance(each.judge, TextGenerator)]

    def get(self, name: str | None, field: str = "judge") -> SharedJudge:
        """The first judge is the default. A request can name no judge but these."""
        if name is not None and name not in self._shared:
            message = f"this service was started with {', '.join(self._shared)}, and offers no other judge"
            raise InputError(Fault(message, field=field))
        return self._shared[name or self.names[0]]

    def resolve_name(self, name: str | None, field: str = "judge") -> str:
        return self.get(name, field).judge.name

    def health(self) -> list[JudgeHealth]:
        return [each.health.health() for each in self._shared.values()]

    def delay(self, name: str | None) -> str | None:
        """None too for a judge that is not this service's, such as one that a command is grading with."""
        return self._shared[name].health.delay() if name and name in self._shared else None

    def replace(self, failed: SharedJudge) -> None:
        """Opens a new judge for the next job, since one that has given up on its server never tries again."""
        name = failed.judge.name
        if self._shared[name] is failed:
            self._replaced.append(failed.judge)
            self._shared[name] = self._open(name, failed.health)

    async def aclose(self) -> None:
        for judge in [*self._replaced, *(each.judge for each in self._shared.values())]:
            await judge.aclose()

    def _open(self, name: str, health: HealthMonitor) -> SharedJudge:
        judge = self._workspace.judge(name, health, meter=self.meter)
        return SharedJudge(judge, asyncio.Semaphore(judge.concurrency), health)
