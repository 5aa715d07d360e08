"""Finds a rubric's active version, stores its graders, and looks up their cached verdicts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ..datasets.records import Item, Verdict
from ..rubrics import catalogue
from ..rubrics.base import Rubric
from ..rubrics.grader import Grader
from ..store import grader_versions, tuning_cache, verdicts, versions
from ..store.grader_versions import NewGrader
from .registry import origin_of
from .workspace import Workspace


def source_of(rubric: Rubric) -> str:
    """The key under which this rubric's activations are stored.

    It changes when the user edits the file, which deactivates the retuned versions. It does not change when a
    release rewords a built-in rubric.
    """
    return "built_in" if origin_of(rubric) == "built_in" else versions.wording_of(rubric.as_stored)


def record_source(workspace: Workspace, rubric: Rubric) -> None:
    """Records the rubric as a version, if it is new or its file has changed."""
    workspace.store.call(versions.add_source, rubric.as_stored, origin_of(rubric), rubric.own_keys)


def active_rubric(workspace: Workspace, rubric: Rubric, judge: str | None) -> Rubric:
    """The version that `judge` grades with: an activated one, or else `rubric` itself."""
    call = workspace.store.call
    # A release may have reworded the built-in that a file is based on. Its activations then still have the
    # old key.
    noted = rubric.own_keys and call(versions.noted_source, rubric.name, rubric.own_keys)
    definition = call(versions.active, rubric.name, noted or source_of(rubric), judge)
    return catalogue.from_definition(definition) if definition else rubric


def register(workspace: Workspace, graders: Iterable[Grader]) -> dict[str, str | None]:
    """Stores the graders. Returns each one's version, by the model that its server reported last."""
    new = [NewGrader(g.key, g.base_key, g.rubric.as_stored, dict(g.judge.fingerprint())) for g in graders]
    return workspace.store.call(grader_versions.add_graders, new)


def cached_verdicts(
    workspace: Workspace,
    graders: Sequence[Grader],
    items: Mapping[str, Item],
    reported_versions: Mapping[str, str | None],
) -> dict[tuple[str, str], Verdict]:
    """The verdicts already given on these items in any run or retune, by content and rubric.

    One that was given under another combiner is adjusted to the grader's own.
    """
    by_base = {grader.base_key: grader for grader in graders}
    call = workspace.store.call
    hits = [
        *call(tuning_cache.trials, list(by_base), list(items)),
        *call(verdicts.reusable, list(by_base), list(items)),
    ]
    found: dict[tuple[str, str], Verdict] = {}
    for base, content, verdict in hits:
        grader = by_base[base]
        verdict = verdict if verdict.grader == grader.key else grader.adjust(items[content], verdict)
        if reported_versions.get(grader.key) in (None, verdict.version) or verdict.version is None:
            found[content, grader.rubric.name] = verdict
    return found
