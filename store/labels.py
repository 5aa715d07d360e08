"""Labels. They are appended, and never overwritten."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from ..datasets.errors import Fault, NotFoundError
from ..datasets.records import Label
from . import audit_order
from .session import Session, body, numbers, reads

# Sets `echo` on the labels that repeat one on the same content in another run, and so are no new evidence.
_MARK_REIMPORTED = f"""
    WITH said AS (SELECT l.*, i.twin FROM labels l JOIN items i ON i.seq = l.item)
    UPDATE labels SET echo = true WHERE seq IN (
        SELECT new.seq FROM said new JOIN said old USING (content, twin, rubric, rater, kind, choice)
        WHERE new.seq IN {numbers("seqs")} AND old.seq < new.seq AND old.item <> new.item
          AND NOT old.withdrawn AND old.note IS NOT DISTINCT FROM new.note
          AND (old.declared OR old.blind IS NOT NULL OR NOT new.declared)
    )
"""


def add_labels(db: Session, given: list[tuple[int, Label]]) -> int:
    """Appends each label, unless it only repeats that rater's latest. Returns how many were new."""
    latest = {
        (item, label.rubric, label.rater, label.kind): label
        for item, stored in labels_of(db, [item for item, _ in given]).items()
        for label in stored
        if not label.withdrawn
    }
    fresh: list[tuple[int, Label]] = []
    for item, label in given:
        key = (item, label.rubric, label.rater, label.kind)
        if key not in latest or not _repeats(label, latest[key]):
            latest[key] = label
            fresh.append((item, label))
    return _add(db, fresh)


def import_labels(db: Session, given: Sequence[tuple[int, Sequence[Label]]]) -> int:
    """Appends the labels that came inside items, except those already in the item's history.

    So importing an old file again never undoes a later correction.
    """
    history = defaultdict(list, labels_of(db, [item for item, labels in given if labels]))
    fresh: list[tuple[int, Label]] = []
    for item, labels in given:
        unmatched = list(history[item])
        for label in labels:
            match = next((at for at, old in enumerate(unmatched) if _repeats(label, old)), None)
            if match is None:
                history[item].append(label)
                fresh.append((item, label))
            else:
                del unmatched[match]
    first = db.last_seq("labels") + 1
    stored = _add(db, fresh)
    if stored:
        db.rows(_MARK_REIMPORTED, seqs=list(range(first, first + stored)))
    return stored


def remark_reimported(db: Session) -> None:
    """Works out `echo` again after a deletion, which may have removed the original labels."""
    db.rows(_MARK_REIMPORTED, seqs=db.column("UPDATE labels SET echo = false WHERE echo RETURNING seq"))


@reads
def correction_warnings(db: Session, given: list[tuple[int, list[Label]]]) -> list[str]:
    """A warning if some of the given labels do not count, because they were corrected since."""
    history = labels_of(db, [item for item, labels in given if labels])
    differing = 0
    for item, labels in given:
        current = _latest_choices(history.get(item, []))
        differing += sum(current.get(key) != choice for key, choice in _latest_choices(labels).items())
    warning = (
        f"{differing:,} of these labels were stored before and have been changed since; the change stands."
        " To change one back, give it a new `note` or `at`."
    )
    return [warning] if differing else []


def _latest_choices(labels: Sequence[Label]) -> dict[tuple[str, str, str], str]:
    return {(each.rubric, each.rater, each.kind): each.choice for each in labels if not each.withdrawn}


@reads
def labels_of(db: Session, items: list[int]) -> dict[int, list[Label]]:
    found: dict[int, list[Label]] = defaultdict(list)
    sql = f"SELECT item, withdrawn, body FROM labels WHERE item IN {numbers('items')} ORDER BY seq"
    for item, withdrawn, text in db.rows(sql, items=items) if items else ():
        found[item].append(Label.model_validate_json(text).model_copy(update={"withdrawn": withdrawn}))
    return dict(found)


def _repeats(new: Label, old: Label) -> bool:
    return (
        (new.rater, new.rubric, new.kind, new.choice, new.note)
        == (old.rater, old.rubric, old.kind, old.choice, old.note)
        and new.model_extra == old.model_extra
        and new.at in (None, old.at)
        and new.withdrawn == old.withdrawn
        and new.blind in (None, old.blind)
        and (old.audit or old.blind is not None or not new.audit)  # newly declaring it audited is a change
    )


def _add(db: Session, labels: Sequence[tuple[int, Label]]) -> int:
    stored = insert(db, _unblind_if_shown(db, labels))
    # Declared labels do not advance the audit, or they would still count after their declaration was
    # disproved.
    audit_order.advance(db, {label.rubric for _, label in labels if label.blind and label.queue})
    return stored


def _unblind_if_shown(db: Session, labels: Sequence[tuple[int, Label]]) -> Sequence[tuple[int, Label]]:
    """Marks a declared label as not blind if its verdict was shown before the rater first labelled it."""
    declared = [item for item, label in labels if label.audit and label.blind is None]
    if not (declared and db.cached("SELECT true FROM exposures LIMIT 1")):
        return labels
    sql = f"""SELECT i.seq, e.rubric, e.rater, (
                  SELECT list(rater) FROM labels l WHERE l.content = e.content AND l.rubric = e.rubric
              ) FROM items i JOIN exposures e USING (content) WHERE i.seq IN {numbers("items")}"""
    shown: dict[tuple[int, str], list[tuple[str | None, list[str]]]] = defaultdict(list)
    for item, rubric, viewer, earlier in db.rows(sql, items=declared):
        shown[item, rubric].append((viewer, earlier or []))

    def seen(item: int, label: Label) -> bool:
        views = shown.get((item, label.rubric), ()) if label.audit and label.blind is None else ()
        return any(viewer in (None, label.rater) and label.rater not in earlier for viewer, earlier in views)

    return [(item, e.model_copy(update={"blind": False}) if seen(item, e) else e) for item, e in labels]


def insert(db: Session, labels: Sequence[tuple[int, Label]], ticket: str | None = None) -> int:
    if not labels:
        return 0
    moment = datetime.now(UTC)
    sql = f"SELECT seq, content FROM items WHERE seq IN {numbers('items')}"
    contents = dict(db.rows(sql, items=list({item for item, _ in labels})))
    if len(contents) < len({item for item, _ in labels}):
        raise NotFoundError(Fault("its run has just been deleted", field="item"))
    rows = [
        {
            "seq": seq,
            "item": item,
            "content": contents[item],
            "rubric": label.rubric,
            "rater": label.rater,
            "kind": label.kind,
            "choice": label.choice,
            "declared": label.audit,
            # A label from elsewhere is not taken as blind: its item may have been picked by its verdict.
            "blind": None if label.blind and not (label.queue or label.audit) else label.blind,
            "echo": False,
            "queue": label.queue,
            "ticket": ticket,
            "withdrawn": label.withdrawn,
            "note": label.note,
            "body": body(label.model_copy(update={"at": label.at or moment})),
        }
        for seq, (item, label) in enumerate(labels, db.last_seq("labels") + 1)
    ]
    db.insert("labels", rows)
    return len(rows)
