"""What every operation works with: the store, the settings and the rubrics."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import TYPE_CHECKING

from ..datasets.digest import digest
from ..store import certificates, versions
from ..store.store import Store
from .defaults import DEFAULT_DB
from .registry import RubricRegistry
from .settings import Settings, load_settings

if TYPE_CHECKING:  # every command opens a workspace, and many need no judge and no statistics
    from ..calibration.records import Policy, RubricRecord
    from ..calibration.run_check.check import Limits, RunCheck
    from ..calibration.trust.certifying import GraderAssessment
    from ..datasets.thresholds import Threshold
    from ..judge.chat.batch_journal import BatchJournal
    from ..judge.interface import Judge, Monitor
    from ..judge.meter import Meter

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RubricAssessment:
    """A rubric's evidence at one revision of the store, and the assessment of each of its graders."""

    revision: str
    policy: Policy
    record: RubricRecord
    graders: list[GraderAssessment]

    def find(self, version: str | None, judge: str) -> GraderAssessment | None:
        return next((e for e in self.graders if (e.grader.version, e.grader.judge) == (version, judge)), None)


@dataclass(frozen=True)
class Workspace:
    store: Store
    settings: Settings
    registry: RubricRegistry
    database_as_named: Path | None = None  # before symbolic links were followed; the settings are beside it
    scheduler: str | None = None  # Dask's, for the embedded judge
    assessments: dict[str, RubricAssessment] = field(default_factory=dict)  # the cache of `certifying.assess`
    assessing: Lock = field(default_factory=Lock)
    run_checks: dict[str, tuple[tuple[str, str], RunCheck]] = field(default_factory=dict)  # and of `check_of`

    def policy(self, rubric: str) -> Policy:
        """The rubric's limits and claim, from the settings. If they give no claim, the store chooses one."""
        policy = self._settings_now().policy(rubric)
        if "claim" in policy.model_fields_set:
            return policy
        return policy.model_copy(update={"claim": self.store.call(certificates.default_claim, rubric)})

    def thresholds(self) -> dict[str, Threshold]:
        return self._settings_now().thresholds

    def run_check_limits(self) -> Limits:
        return self._settings_now().run_check

    def _settings_now(self) -> Settings:
        """Read each time, so that a running service follows limits and thresholds that were tightened."""
        return load_settings(self.database_as_named or self.store.path)

    def judge(
        self,
        name: str | None,
        monitor: Monitor,
        concurrency: int | None = None,
        meter: Meter | None = None,
        journal: BatchJournal | None = None,
    ) -> Judge:
        from ..judge.factory import make_judge

        name = name or self.settings.judge
        return make_judge(
            name,
            self.settings.judges,
            monitor=monitor,
            concurrency=concurrency,
            meter=meter,
            scheduler=self.scheduler,
            journal=journal,
        )

    def batch_journal(self, run: str, judge: str | None) -> BatchJournal:
        from ..judge.chat.batch_journal import BatchJournal

        name = digest(run, judge or self.settings.judge, length=16)
        return BatchJournal(self.store.beside("batches") / f"{name}.json")


@contextmanager
def open_workspace(
    database: Path,
    *,
    rubrics: Path | None = None,
    read_files: bool = True,
    create: bool = True,
    scheduler: str | None = None,
) -> Iterator[Workspace]:
    """Without `create`, a database that does not exist reads as empty and leaves no file behind."""
    settings, named = load_settings(database), database
    with ExitStack() as resources:
        if not (create or database.exists()):
            if database != DEFAULT_DB:
                log.warning("Warning: %s does not exist, so it is taken to be empty.", database)
            database = Path(resources.enter_context(TemporaryDirectory()), database.name)
        store = resources.enter_context(Store(database))
        stored = partial(store.call, versions.own_definitions)
        yield Workspace(
            store,
            settings,
            RubricRegistry(folder=rubrics, stored=stored, read_files=read_files),
            named,
            scheduler,
        )
