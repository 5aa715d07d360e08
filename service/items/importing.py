"""Stores items, with the labels and outside verdicts that come in them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ...datasets.decoding import mend_surrogates
from ...datasets.digest import digest
from ...datasets.errors import Fault, InputError
from ...datasets.formats.reading import FileContents
from ...datasets.formats.registry import named
from ...datasets.keys import Keys
from ...datasets.language import item_language
from ...datasets.native import Batch, LocatedItem
from ...datasets.records import Item, Label
from ...datasets.spool import Spool, pages
from ...rubrics.base import Rubric
from ...store import items, labels
from ...store.items import Imported, NewItem, NewItems
from ...store.jobs import Job
from ...store.long_imports import NewPages, add_pages
from .. import certifying
from ..graders import record_source
from ..registry import is_path
from ..workspace import Workspace
from .matching import Matched
from .rubric_lookup import RubricLookup

_RUN_NAME = re.compile(r"(?!\.+$)[^/\\\x00-\x1f]{1,200}")


def name_for(batch: Batch) -> str:
    """A default name for a batch's run. The same items always give the same name."""
    keys = Keys()
    found = [
        (each.item.id, keys.content(each.item), each.item.model, each.item.preset) for each in batch.items
    ]
    return "run-" + digest(found, length=10)


def check_run_name(run: str) -> None:
    if not _RUN_NAME.fullmatch(run):
        raise InputError(Fault("a run's name is 1 to 200 characters, with no slashes", field="name"))
    if mend_surrogates(run) != run:
        raise InputError(Fault("a run's name should be valid Unicode", field="name"))


def import_batch(
    workspace: Workspace, run: str, batch: Batch, *, audit: bool = False, job: Job | None = None
) -> Imported:
    """All of it is stored or none. With a `job`, every rubric that the items name must exist."""
    check_run_name(run)
    batch.check_audit(audit)
    used = {rubric.name: rubric for rubric in workspace.registry.chosen(job.rubrics if job else ())}
    lookup = RubricLookup(workspace.registry, job.rubrics if job else ())
    pairs = 0
    details: list[tuple[str, list[str]]] = []  # each item's language and rubrics
    labelled: list[tuple[str | None, list[Label]]] = []
    for located in batch.items:
        item = located.item
        rubrics = _rubrics(lookup, located, job)
        used.update((rubric.name, rubric) for rubric in rubrics)
        pairs += len(rubrics)
        names = [rubric.name for rubric in rubrics] + [each.rubric for each in (*item.verdicts, *item.labels)]
        if not job:
            names += [name for name in item.rubrics if not is_path(name)]
        details.append((item_language(item), names))
        labelled.append((item.id, item.labels))

    def prepared() -> Iterator[NewItem]:
        for located, detail in zip(batch.items, details, strict=True):
            yield NewItem(_declared_audited(located.item) if audit else located.item, located.place, *detail)

    if job:
        # Before the labels are stored, so that an edited rubric does not spend those in this batch.
        for rubric in used.values():
            record_source(workspace, rubric)
        job = job.model_copy(update={"total": pairs})
    certifying.refresh(workspace)  # so that a grant under new limits is dated before these items
    if isinstance(batch.items, Spool):
        in_pages = NewPages(lambda: map(NewItems, pages(prepared())))
        imported = workspace.store.call(add_pages, run, in_pages, job)
    else:
        imported = workspace.store.call(items.add_items, run, NewItems(prepared()), job)
    if imported.labels:
        seqs = dict(zip(dict.fromkeys(name for name, _ in labelled), imported.seqs, strict=True))
        given = [(seqs[name], own) for name, own in labelled if own]
        batch.warnings += workspace.store.call(labels.correction_warnings, given)
    if imported.labels or imported.verdicts:  # even if none is new: an earlier try may have died here
        certifying.refresh(workspace)
        batch.warnings += certifying.non_random_warnings(workspace, [run])
    return imported


def import_matched(
    workspace: Workspace,
    reading: FileContents,
    matched: Matched,
    *,
    audit: bool = False,
) -> Imported:
    """Imports what was read from files. A chat with no reply yet is not an error, and makes no run."""
    if matched.items:
        return import_batch(workspace, matched.run, matched, audit=audit)
    require_replies(reading, matched)
    return Imported(matched.run, 0, 0, 0, 0, 0, 0, [])


def require_replies(reading: FileContents, matched: Matched) -> None:
    """For files that gave no item: raises an error that says why, unless they are just an empty chat."""
    main = reading.main_file
    if matched.unmatched:
        faults = [
            Fault(f"{each.rubric}, {each.answer}: {each.why}", each.place) for each in matched.unmatched
        ]
        advice = (
            "None of these labels was stored. Import the items that they are about first, or name their run"
            " with --run"
        )
        raise InputError(*matched.warnings, *faults, advice)
    if named(main.format).companion:
        with_what = (
            "the file of its results" if main.format == "openai_batch_requests" else "a chat or results"
        )
        message = f"holds no reply to grade ({main.title}). Import it together with {with_what}"
        raise InputError(Fault(message, main.file))
    if main.format != "sillytavern_chat":
        raise InputError(*matched.warnings, Fault("holds no items", main.file))


def _rubrics(lookup: RubricLookup, located: LocatedItem, job: Job | None) -> list[Rubric]:
    if not job and (located.item.rubrics or located.item.labels or located.item.verdicts):
        return []  # it names its own rubrics, which need not exist until it is graded
    try:
        return lookup.rubrics(located.item)
    except InputError as error:
        here = {"place": located.place, "item": located.item.id}
        raise InputError(*(each if each.place else replace(each, **here) for each in error.faults)) from None


def _declared_audited(item: Item) -> Item:
    """Marks the item's labels as audited, except those that their file shows were not blind."""
    declared = [
        label.model_copy(update={"audit": label.audit or label.blind is not False}) for label in item.labels
    ]
    return item.model_copy(update={"labels": declared})
