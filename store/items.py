"""Runs and their items."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic_core import core_schema

from ..datasets.digest import digest
from ..datasets.errors import ConflictError, Fault, NotFoundError, did_you_mean
from ..datasets.keys import Keys
from ..datasets.native import MAX_FAULTS
from ..datasets.records import CONTEXT_FIELDS, Item, Label
from ..datasets.reimports import bare, reimport_error
from ..rubrics.definition import Definition
from . import jobs, labels, parts, picks, verdicts, versions
from .session import Session, body, now, numbers, reads, texts, writes

_NOT_IN_BODY = (*CONTEXT_FIELDS, "labels", "verdicts", "pair_picks")
_EARLIER = "an earlier import"


@dataclass(frozen=True)
class NewItem:
    item: Item
    place: str
    language: str
    rubrics: list[str]  # the rubrics that are assigned to it


@dataclass(frozen=True)
class Imported:
    """How many items, labels and verdicts were given, and how many of each were new."""

    run: str
    items: int
    new_items: int
    labels: int
    new_labels: int
    verdicts: int
    new_verdicts: int
    seqs: list[int]


@dataclass(frozen=True)
class StoredItem:
    seq: int
    run: str
    content: str  # a hash of the context and the output
    item: Item


Entry = TypeVar("Entry", NewItem, StoredItem)


class _PackedList(list[Entry], Generic[Entry]):
    """A list of items whose JSON, for another process, holds each shared message only once."""

    entry: ClassVar[type[Any]]

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        writing = core_schema.plain_serializer_function_ser_schema(cls._packed)
        return core_schema.no_info_plain_validator_function(cls._unpacked, serialization=writing)

    @classmethod
    def _packed(cls, entries: list[Any]) -> dict[str, Any]:
        rest = [vars(each) | {"item": None} for each in entries]
        return parts.packed([each.item for each in entries]) | {"rest": rest}

    @classmethod
    def _unpacked(cls, data: dict[str, Any]) -> Self:
        pairs = zip(parts.unpacked(data), data["rest"], strict=True)
        return cls(cls.entry(**rest | {"item": item}) for item, rest in pairs)


class NewItems(_PackedList[NewItem]):
    entry = NewItem


class StoredItems(_PackedList[StoredItem]):
    entry = StoredItem


@dataclass(frozen=True)
class RunSummary:
    name: str
    created_at: datetime
    items: int


@writes
def add_items(
    db: Session,
    run: str,
    batch: NewItems,
    job: jobs.Job | None = None,
    check_only: bool = False,
    places: dict[str, str] | None = None,
) -> Imported:
    """Stores a whole batch or none of it, together with the job that is to grade it.

    With `check_only` it only looks for conflicting ids. `places` says, by id, where the items on this
    import's earlier pages came from.
    """
    ids = [new.item.id for new in batch]
    known = {
        id_: (seq, content, json.loads(stored), (places or {}).get(id_, _EARLIER))
        for id_, seq, content, stored in db.rows(
            f"SELECT id, seq, content, body FROM items WHERE run = $run AND id IN {texts('ids')}",
            run=run,
            ids=ids,
        )
    }
    last = db.last_seq("items")
    fresh: dict[int, NewItem] = {}
    seqs: list[int] = []
    faults: list[Fault] = []
    again: list[tuple[int, NewItem]] = []  # the faults' items, where an earlier import has the id
    more_rubrics: dict[int, dict[str, Any]] = {}
    keys = Keys()
    for new in batch:
        content, fields = keys.content(new.item), json.loads(body(new.item, _NOT_IN_BODY))
        if new.item.id not in known:
            fresh[last + len(fresh) + 1] = new
            known[new.item.id] = (last + len(fresh), content, fields, new.place)
        seq, old_content, old, origin = known[new.item.id]
        seqs.append(seq)
        if changed := _changed_field(old, fields) or (content != old_content and "context"):
            message = (
                f"run {run!r} already has this id with another {changed} (from {origin}). Nothing is"
                " overwritten: give it a new id, or import into another run"
            )
            faults.append(Fault(message, new.place, new.item.id, None if changed == "context" else changed))
            again += [(seq, new)] if origin == _EARLIER else []
        elif added := [name for name in new.item.rubrics if name not in old.get("rubrics", [])]:
            old["rubrics"] = [*old.get("rubrics", []), *added]
            more_rubrics[seq] = old
    if faults:
        as_a_whole = len(again) == len(faults) and _as_reimport(db, run, again)
        raise as_a_whole or ConflictError(*faults[:MAX_FAULTS])
    if check_only:
        return Imported(run, len(set(seqs)), len(fresh), 0, 0, 0, 0, [])
    if not batch:
        require_run(db, run)
    if not db.value("SELECT true FROM runs WHERE name = $run", run=run):
        db.insert("runs", [{"name": run, "created_at": now()}])
    _insert(db, run, fresh, keys, {seq: content for seq, content, _, _ in known.values()})
    _update_bodies(db, more_rubrics)
    pairs = list(zip(seqs, batch, strict=True))
    assign_rubrics(db, [(seq, rubric) for seq, new in pairs for rubric in new.rubrics])
    given = [(known[new.item.id][1], pick) for new in batch for pick in new.item.pair_picks]
    picks.add_picks(db, given)
    if job:
        # The service grades what was sent; a command grades the whole run.
        only = list(dict.fromkeys(seqs)) if seqs and job.owner == "service" else None
        jobs.add_job(db, job.model_copy(update={"items": only}))
    return Imported(
        run=run,
        items=len(set(seqs)),
        new_items=len(fresh),
        labels=sum(len(new.item.labels) for new in batch),
        new_labels=labels.import_labels(db, [(seq, new.item.labels) for seq, new in pairs]),
        verdicts=sum(len(new.item.verdicts) for new in batch),
        new_verdicts=verdicts.import_verdicts(db, [(seq, new.item, new.place) for seq, new in pairs]),
        seqs=list(dict.fromkeys(seqs)),
    )


@writes
def assign_rubrics(db: Session, pairs: list[tuple[int, str]]) -> None:
    """Records which rubrics each item is for, in the `wanted` table. A rubric's audit samples those items."""
    sql = f"SELECT item, rubric FROM wanted WHERE item IN {numbers('items')}"
    known = set(db.rows(sql, items=list({item for item, _ in pairs})))
    db.insert("wanted", ({"item": item, "rubric": rubric} for item, rubric in sorted(set(pairs) - known)))


@writes
def add_draft(db: Session, definition: Definition, item: int, label: Label) -> None:
    """Stores a rubric that was drafted from a label, and assigns it to every item of that run.

    The label is stored first, so that it counts as spent: the rubric was written from it.
    """
    labels.add_labels(db, [(item, label)])
    versions.add_source(db, definition, "draft")
    sql = "SELECT seq FROM items WHERE run = (SELECT run FROM items WHERE seq = $item)"
    assign_rubrics(db, [(seq, definition.name) for seq in db.column(sql, item=item)])


@reads
def list_runs(db: Session) -> list[RunSummary]:
    """The one that was added to last comes first."""
    sql = """
        SELECT name, created_at, count(seq) FROM runs LEFT JOIN items ON run = name
        GROUP BY ALL ORDER BY max(seq) DESC
    """
    return [RunSummary(*row) for row in db.cached(sql)]


@reads
def last_added_run(db: Session) -> str | None:
    return next((run for (run,) in db.cached("SELECT run FROM items ORDER BY seq DESC LIMIT 1")), None)


@reads
def count_items(db: Session, run: str) -> int:
    require_run(db, run)
    return db.value("SELECT count(*) FROM items WHERE run = $run", run=run)


@reads
def item_seqs(db: Session, run: str) -> list[int]:
    require_run(db, run)
    return db.column("SELECT seq FROM items WHERE run = $run ORDER BY seq", run=run)


@reads
def load_items(db: Session, seqs: list[int]) -> StoredItems:
    """Loads items in the order of import, without their labels and verdicts.

    They share their message objects, so do not change one in place.
    """
    if not seqs:
        return StoredItems()
    rows = db.rows(
        f"""SELECT seq, run, content, context, body FROM items
            WHERE seq BETWEEN $low AND $high AND seq IN {numbers("seqs")} ORDER BY seq""",
        seqs=seqs,
        low=min(seqs),
        high=max(seqs),
    )
    sql = f"SELECT key, body, coalesce(parts, '{{}}') FROM contexts WHERE key IN {texts('keys')}"
    found = db.rows(sql, keys=list({row[3] for row in rows}))
    contexts = {key: json.loads(text) for key, text, _ in found}
    layouts = {key: json.loads(layout) for key, _, layout in found}
    assembler = parts.load(db, layouts.values())
    return StoredItems(
        StoredItem(seq, run, content, assembler.item(json.loads(fields) | contexts[key], layouts[key]))
        for seq, run, content, key, fields in rows
    )


@reads
def find_items(db: Session, names: list[tuple[str, str]]) -> list[int | None]:
    """The seq of each (run, id)."""
    sql, ids = f"SELECT run, id, seq FROM items WHERE id IN {texts('ids')}", {id_ for _, id_ in names if id_}
    found = {(run, id_): seq for run, id_, seq in db.rows(sql, ids=list(ids))} if ids else {}
    return [found.get(name) for name in names]


@reads
def require_run(db: Session, run: str) -> None:
    if not db.cached("SELECT true FROM runs WHERE name = $run", run=run):
        hint = did_you_mean(run, db.column("SELECT name FROM runs"))
        raise NotFoundError(Fault(f"there is no run {run!r}{hint}"))


def _as_reimport(db: Session, run: str, again: list[tuple[int, NewItem]]) -> ConflictError | None:
    """One error for them all, if they are the stored replies with other context. A chat's ids ensure that."""
    some = dict(again[:: len(again) // MAX_FAULTS + 1])
    pairs = [(old.item, some[old.seq].item) for old in load_items(db, list(some))]
    if all(new.origin or (len(again) > 1 and bare(old) == bare(new)) for old, new in pairs):
        return reimport_error(run, db.column("SELECT name FROM runs"), again[0][1].place, len(again), pairs)
    return None


def _changed_field(old: dict[str, Any], new: dict[str, Any]) -> str | None:
    """The first field in which a new item conflicts with the stored one of the same id."""
    keys = dict.fromkeys(["output", *old, *new])
    # A case that was derived from the context.
    derived = {"case"} if str(new["case"]).startswith("case-") else set()
    if "origin" in new:  # a chat's reply can move, in a branch or a later save
        derived |= {"origin", "conversation", "roll"}
    differing = [key for key in keys if key != "rubrics" and old.get(key) != new.get(key)]
    return next((key for key in differing if key not in derived), None)


def _insert(db: Session, run: str, fresh: dict[int, NewItem], keys: Keys, contents: dict[int, str]) -> None:
    sql = f"SELECT content, count(*) FROM items WHERE run = $run AND content IN {texts('all')} GROUP BY 1"
    copies = Counter(dict(db.rows(sql, run=run, all=list({contents[seq] for seq in fresh}))))
    contexts: dict[str, Item] = {}
    rows: list[dict[str, Any]] = []
    for seq, new in fresh.items():
        item, content = new.item, contents[seq]
        key = keys.context(item)
        contexts[key] = item
        rows.append(
            {
                "seq": seq,
                "run": run,
                "id": item.id,
                "case_name": item.case,
                "model": item.model,
                "preset": item.preset,
                "conversation": item.conversation,
                "genre": "roleplay" if item.character or item.cast else "prompt",
                "temperature": item.settings.get("temperature"),
                "context": key,
                "content": content,
                # How many earlier items of this run have the same content.
                "twin": copies[content],
                "language": new.language,
                "length": len(item.output),
                "audit_key": int(digest(run, item.id, content, length=16), 16),
                "body": body(item, _NOT_IN_BODY),
            }
        )
        copies[content] += 1
    db.insert("items", rows)
    for key in db.column(f"SELECT key FROM contexts WHERE key IN {texts('keys')}", keys=list(contexts)):
        del contexts[key]
    layouts = parts.layouts(keys, list(contexts.values()), db)
    db.insert(
        "contexts",
        (
            {"key": key, "body": _json(item.context(without=parts.KINDS)), "parts": _json(layout)}
            for (key, item), layout in zip(contexts.items(), layouts, strict=True)
        ),
    )


def _update_bodies(db: Session, bodies: dict[int, dict[str, Any]]) -> None:
    if bodies:
        db.rows(
            """UPDATE items SET body = new.body FROM (
                 SELECT unnest(from_json($rows, '[{"seq": "BIGINT", "body": "VARCHAR"}]'), recursive := true)
               ) new WHERE items.seq = new.seq""",
            rows=[{"seq": seq, "body": _json(fields)} for seq, fields in bodies.items()],
        )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
