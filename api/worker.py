"""What the service does in the background: its judges, and the jobs that use them."""

from __future__ import annotations

from collections.abc import Sequence

from ..judge.interface import Monitor
from ..ranking.queue import RankingQueue
from ..service.grading.pool import JudgePool
from ..service.grading.queue import GradingQueue
from ..service.job_runner import JobRunner
from ..service.workspace import Workspace
from ..tuning.jobs import TuningQueue


class Worker(JobRunner):
    def __init__(
        self, workspace: Workspace, judges: Sequence[str], monitor: Monitor, budget: float | None = None
    ) -> None:
        self.judges = JudgePool(workspace, judges, monitor, budget)
        self.grading = GradingQueue(workspace, self.judges, monitor)
        tuning = TuningQueue(workspace, self.judges, monitor)
        ranking = RankingQueue(workspace.store, self.judges, monitor)
        super().__init__(workspace.store, [self.grading, tuning, ranking], monitor)
