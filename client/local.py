"""Grades and checks in this process. The service's code is imported only when it is first called."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from ..datasets.native import validate_items
from .results import Checked, Given, Rubrics, Run, as_batch, as_data, as_names

if TYPE_CHECKING:
    from ..service.registry import RubricRegistry


log = logging.getLogger("secondreader")


def grade(
    items: Iterable[Given],
    *,
    rubrics: Rubrics = (),
    judge: str | None = None,
    run: str | None = None,
    db: str | os.PathLike[str] | None = None,
) -> Run:
    """Grades the items, as `secondreader grade` does. Nothing is kept unless a `db` is named.

    `rubrics` are names, presets or YAML files, in place of the items' own.
    """
    from ..judge.interface import Monitor
    from ..service.grading.grading import Grading
    from ..service.items.importing import name_for
    from ..service.workspace import open_workspace

    class Logged(Monitor):
        def notice(self, message: str) -> None:
            log.warning("%s", message)

    batch = validate_items((f"items[{index}]", item) for index, item in enumerate(as_batch(items)))
    with ExitStack() as resources:
        path = (
            Path(db) if db is not None else Path(resources.enter_context(TemporaryDirectory()), "run.duckdb")
        )
        workspace, monitor = resources.enter_context(open_workspace(path)), Logged()
        name = name_for(batch) if run is None else run
        grading = Grading.new(
            workspace, name, workspace.judge(judge, monitor), as_names(rubrics), monitor=monitor
        )
        grading.run(only=grading.add(batch).seqs)
        return Run(name=name, verdicts=grading.verdicts(), warnings=batch.warnings)


def check(item: Given, *, rubrics: Rubrics = ()) -> Checked:
    """Runs the deterministic checks on one line, with no judge and no database."""
    from ..service.grading import checking

    batch = validate_items([("item", as_data(item))])
    found = checking.check(_registry(), batch.items[0].item, as_names(rubrics))
    return Checked(
        ok=found.ok,
        symptoms=found.symptoms,
        verdicts=found.verdicts,
        skipped=found.skipped,
        warnings=batch.warnings,
    )


@cache
def _registry() -> RubricRegistry:
    from ..service.registry import RubricRegistry

    return RubricRegistry()
