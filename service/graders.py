"""From a rubric as its file has it to the grader that a judge uses, and what it has already said."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ..datasets.records import Item, Verdict
from ..rubrics import catalogue
from ..rubrics.base import Rubric
from ..rubrics.grader import Grader
from ..store import tunings, verdicts, versions
from ..store.versions import NewGrader
from .registry import origin_of
from .workspace import Workspace


def source_of(rubric: Rubric) -> str:
    """What activations hang on. Editing a file sets its retuned versions aside; an upgrade does not."""
    return "built_in" if origin_of(rubric) == "built_in" else versions.wording_of(rubric.as_stored)


def note_source(workspace: Workspace, rubric: Rubric) -> None:
    workspace.store.call(versions.add_source, rubric.as_stored, origin_of(rubric), rubric.own_keys)


def active_rubric(workspace: Workspace, rubric: Rubric, judge: str | None) -> Rubric:
    call = workspace.store.call
    # If a release has reworded the built-in that a file is based on, its activations have yet to be moved.
    noted = rubric.own_keys and call(versions.noted_source, rubric.name, rubric.own_keys)
    definition = call(versions.active, rubric.name, noted or source_of(rubric), judge)
    return catalogue.from_definition(definition) if definition else rubric


def register(workspace: Workspace, graders: Iterable[Grader]) -> dict[str, str | None]:
    """Returns each grader's version as its server last reported it."""
    new = [NewGrader(g.key, g.base_key, g.rubric.as_stored, dict(g.judge.fingerprint())) for g in graders]
    return workspace.store.call(versions.add_graders, new)


def cached_verdicts(
    workspace: Workspace,
    graders: Sequence[Grader],
    items: Mapping[str, Item],
    served: Mapping[str, str | None],
) -> dict[tuple[str, str], Verdict]:
    """The cache, by content and rubric: any run's verdicts and any retune's, under any combining step."""
    by_base = {grader.base_key: grader for grader in graders}
    call = workspace.store.call
    hits = [
        *call(tunings.trials, list(by_base), list(items)),
        *call(verdicts.reusable, list(by_base), list(items)),
    ]
    found: dict[tuple[str, str], Verdict] = {}
    for base, content, verdict in hits:
        grader = by_base[base]
        verdict = verdict if verdict.grader == grader.key else grader.adjust(items[content], verdict)
        if served.get(grader.key) in (None, verdict.version) or verdict.version is None:
            found[content, grader.rubric.name] = verdict
    return found
