"""Verdicts. They are appended and never overwritten, and they also serve as the judges' cache."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..datasets.digest import digest
from ..datasets.errors import ConflictError, Fault
from ..datasets.records import JUDGE_FAILURES, Item, Verdict
from ..rubrics.unread import ungraded_if_unread
from .session import Session, body, numbers, one_of, reads, texts, writes

_DERIVED = ("run", "item", "needs_review")
_NO_FAILURE = f"coalesce(v.reason, '') NOT IN {JUDGE_FAILURES}"
# Leaves out verdicts from a model that the judge's server has since replaced.
_BY_CURRENT_MODEL = "v.version = coalesce(g.version, v.version)"


@dataclass(frozen=True)
class StoredVerdict:
    seq: int
    item: int
    content: str
    verdict: Verdict


@dataclass(frozen=True)
class _Earlier:
    seq: int
    outcome: str
    reason: str | None
    p_pass: float | None


_History = dict[tuple[object, ...], list[_Earlier]]


@writes
def add_verdicts(db: Session, given: list[tuple[int, Verdict]], reported_versions: dict[str, str]) -> None:
    """Stores our own judges' verdicts. Only an ungraded verdict can be followed by another.

    `reported_versions` has each grader's version, by the model that its server reported last.
    """
    graders = db.cached("SELECT key, wording[:12], version FROM graders")
    wordings = {key: wording for key, wording, _ in graders}
    versions = {key: version for key, _, version in graders}
    items = [item for item, _ in given]
    history = _history(db, items)
    if db.cached("SELECT true FROM high_marks LIMIT 1"):  # a run can be deleted while it is graded
        items = db.column(f"SELECT seq FROM items WHERE seq IN {numbers('items')}", items=items)
    present = set(items)
    fresh: list[tuple[int, Verdict]] = []
    for item, verdict in (pair for pair in given if pair[0] in present):
        earlier = history[_key(item, verdict)]
        if not earlier or (earlier[-1].outcome == "ungraded" and earlier[-1].reason != verdict.reason):
            earlier.append(_Earlier(0, verdict.outcome, verdict.reason, verdict.p_pass))
            fresh.append((item, verdict.model_copy(update={"wording": wordings.get(verdict.grader)})))
    _insert(db, fresh, history, imported=False)
    for key, version in reported_versions.items():
        known = versions.get(key)
        if known and known != version:
            forget_trials(db, known)
        if known != version:
            db.rows("UPDATE graders SET version = $version WHERE key = $key", key=key, version=version)


def forget_trials(db: Session, version: str) -> None:
    """Drops the verdicts that were cached while tuning, for a judge that has changed."""
    sql = "DELETE FROM trials WHERE grader IN (SELECT base FROM graders WHERE version = $version)"
    db.rows(sql, version=version)


def import_verdicts(db: Session, given: Sequence[tuple[int, Item, str]]) -> int:
    """Stores the verdicts that came inside items. An outside judge is versioned by its name."""
    history = _history(db, [seq for seq, item, _ in given if item.verdicts])
    fresh: list[tuple[int, Verdict]] = []
    for seq, item, place in given:
        for index, each in enumerate(item.verdicts):
            version = each.version or digest(each.judge, length=10)
            verdict = ungraded_if_unread(each).model_copy(update={"version": version})
            earlier = history[_key(seq, verdict)]
            result = (verdict.outcome, verdict.reason, verdict.p_pass)
            stored = [(old.outcome, old.reason, old.p_pass) for old in earlier if old.seq]
            graded = next((old for old in earlier if old.outcome != "ungraded"), None)
            if graded is None and result not in stored:
                earlier.append(_Earlier(0, *result))
                fresh.append((seq, verdict))
            elif graded and verdict.outcome != "ungraded" and result != (graded.outcome, None, graded.p_pass):
                message = (
                    f"judge {verdict.judge!r} has already given this item another verdict on"
                    f" {verdict.rubric}. Import into another run or, if the judge has changed, give it a new"
                    " name or `version`"
                )
                raise ConflictError(Fault(message, place, item.id, f"verdicts[{index}]"))
    _insert(db, fresh, history, imported=True)
    return len(fresh)


@reads
def already_graded(db: Session, items: list[int], judge: str, graders: list[str]) -> set[tuple[int, str]]:
    """The (item, rubric) pairs that need no further grading by these graders."""
    sql = f"""
        SELECT v.item, v.rubric FROM verdicts v JOIN graders g ON g.key = v.grader
        WHERE v.item IN {numbers("items")} AND v.judge = $judge AND {one_of("graders", "v.grader")}
          AND {_NO_FAILURE} AND {_BY_CURRENT_MODEL}
    """
    return set(db.rows(sql, items=items, judge=judge, graders=graders))


@reads
def reusable(db: Session, bases: list[str], contents: list[str]) -> list[tuple[str, str, Verdict]]:
    """Cached verdicts on these contents, from any run, by graders with these base keys.

    Failures are never reused, nor are verdicts from before a revocation.
    """
    same = f"SELECT seq FROM items WHERE content IN {texts('contents')}"
    if not db.value(f"SELECT true FROM verdicts WHERE item IN ({same}) LIMIT 1", contents=contents):
        return []  # as for most new replies, and the next query is slow to plan
    hits = db.rows(
        f"""SELECT max(v.seq), g.base
            FROM verdicts v JOIN items i ON i.seq = v.item JOIN graders g ON g.key = v.grader
            WHERE i.content IN {texts("contents")} AND g.base IN {texts("bases")}
              AND v.outcome <> 'ungraded' AND NOT v.imported AND {_BY_CURRENT_MODEL}
              AND NOT EXISTS (
                  SELECT 1 FROM certificate_events e JOIN graders kin ON kin.version = e.version
                  WHERE kin.base = g.base AND v.seq <= e.distrusts
              )
            GROUP BY g.base, i.content""",
        bases=bases,
        contents=contents,
    )
    base_of = dict(hits)
    return [(base_of[each.seq], each.content, each.verdict) for each in load_verdicts(db, list(base_of))]


@reads
def providers_of(db: Session, judge: str) -> list[str]:
    """The providers behind a gateway that have served this judge."""
    sql = """SELECT DISTINCT body ->> 'served_by' AS provider FROM verdicts
             WHERE judge = $judge AND contains(body, '"served_by"') ORDER BY provider"""
    return [name for name in db.column(sql, judge=judge) if name]


@reads
def own_judges(db: Session) -> list[str]:
    """The judges that Second Reader has run, as opposed to outside judges whose verdicts were imported."""
    return db.column("SELECT DISTINCT judge FROM verdicts WHERE grader IS NOT NULL ORDER BY judge")


@reads
def find_verdicts(
    db: Session,
    *,
    run: str | None = None,
    items: list[int] | None = None,
    rubric: str | None = None,
    judge: str | None = None,
    graders: list[str] | None = None,
    superseded: bool = False,
    after: int = 0,
    limit: int | None = None,
) -> list[StoredVerdict]:
    """In the order that they were stored. With `graders`, the latest of theirs for each item and rubric."""
    filters = {
        "i.run = $run": {"run": run},
        f"v.item IN {numbers('items')}": {"items": items},
        "v.rubric = $rubric": {"rubric": rubric},
        "v.judge = $judge": {"judge": judge},
        f"v.grader IN {texts('graders')}": {"graders": graders},
    }
    used = {sql: values for sql, values in filters.items() if None not in values.values()}
    seqs = db.column(
        f"""SELECT v.seq FROM verdicts v JOIN items i ON i.seq = v.item
            WHERE {" AND ".join(["v.seq > $after", "($superseded OR NOT v.superseded)", *used])}
            {"" if graders is None else "QUALIFY v.seq = max(v.seq) OVER (PARTITION BY v.item, v.rubric)"}
            ORDER BY v.seq LIMIT $limit""",
        after=after,
        limit=limit,
        superseded=superseded,
        **{name: value for values in used.values() for name, value in values.items()},
    )
    return load_verdicts(db, seqs)


@reads
def load_verdicts(db: Session, seqs: list[int]) -> list[StoredVerdict]:
    if not seqs:
        return []
    rows = db.rows(
        f"""SELECT v.seq, v.item, i.content, i.run, i.id, v.body
            FROM verdicts v JOIN items i ON i.seq = v.item
            WHERE v.seq BETWEEN $low AND $high AND v.seq IN {numbers("seqs")} ORDER BY v.seq""",
        seqs=seqs,
        low=min(seqs),
        high=max(seqs),
    )
    found: list[StoredVerdict] = []
    for *columns, run, id_, text in rows:
        verdict = Verdict.model_validate_json(text)
        verdict.run, verdict.item = run, id_
        found.append(StoredVerdict(*columns, verdict=verdict))
    return found


def _key(item: int, verdict: Verdict) -> tuple[object, ...]:
    return item, verdict.rubric, verdict.judge, verdict.version


def _history(db: Session, items: list[int]) -> _History:
    history: _History = defaultdict(list)
    if not items:
        return history
    sql = f"""SELECT item, rubric, judge, version, seq, outcome, reason, p_pass FROM verdicts
              WHERE item BETWEEN $low AND $high AND item IN {numbers("items")}"""
    for row in sorted(db.rows(sql, items=items, low=min(items), high=max(items)), key=lambda row: row[4]):
        history[row[:4]].append(_Earlier(*row[4:]))
    return history


def _insert(db: Session, given: Sequence[tuple[int, Verdict]], history: _History, *, imported: bool) -> None:
    """Also marks the ungraded verdicts that these supersede. `history` must already include these."""
    if not given:
        return
    first = db.last_seq("verdicts") + 1
    columns = {
        "rubric",
        "judge",
        "version",
        "grader",
        "outcome",
        "p_pass",
        "reason",
        "unverified_quotes",
        "spent",
        "by_fallback",
        "revoked",
    }
    rows = [
        {"seq": seq, "item": item, "imported": imported, "superseded": False, "body": body(verdict, _DERIVED)}
        | {column: getattr(verdict, column) for column in columns}
        for seq, (item, verdict) in enumerate(given, first)
    ]
    db.insert("verdicts", rows)
    if all(each.outcome != "ungraded" for earlier in history.values() for each in earlier):
        return
    db.rows(
        """UPDATE verdicts old SET superseded = true
           WHERE outcome = 'ungraded' AND NOT superseded AND EXISTS (
               SELECT 1 FROM verdicts new
               WHERE new.seq >= $first AND new.seq > old.seq
                 AND new.item = old.item AND new.rubric = old.rubric AND new.judge = old.judge
                 AND coalesce(new.grader, new.version) = coalesce(old.grader, old.version)
           )""",
        first=first,
    )
