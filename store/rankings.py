"""Rankings and their jobs, the rolls that they compare, and the judge's verdicts on pairs."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Literal

from ..datasets.errors import Fault, NotFoundError
from ..datasets.records import Reason
from . import usage
from .items import require_run
from .jobs import HEARTBEAT_TIMEOUT, Status
from .session import Session, now, one_of, reads, writes

Side = Literal["first", "second", "tie"]


@dataclass(frozen=True)
class RankingJob:
    id: str
    runs: list[str]
    question: str
    judge: str | None  # None if only raters compare
    grader: str | None
    owner: Literal["service", "command"]
    attempt: str
    status: Status
    message: str | None = None

    @property
    def active(self) -> bool:
        return self.status in ("queued", "grading")


@dataclass(frozen=True)
class RollToRank:
    seq: int
    run: str
    id: str
    case: str
    part: str  # its variant and turn
    model: str | None
    preset: str | None
    content: str
    output: str


@dataclass(frozen=True)
class PairVerdict:
    first: str
    second: str
    verdict: Side | None
    reason: Reason | None
    rationale: str
    model: str | None


@writes
def start(db: Session, job: RankingJob) -> RankingJob:
    """Returns the job. If one is already running, the service joins it and a command replaces it."""
    for run in job.runs:
        require_run(db, run)
    running = next((each for each in _load(db, job.id) if each.active), None)
    if running and job.owner == "service":
        return running
    db.rows("DELETE FROM rankings WHERE id = $id", id=job.id)
    db.insert("rankings", [asdict(job) | {"updated_at": now()}])
    return job


@writes
def update(db: Session, attempt: str, status: Status, message: str | None = None) -> bool:
    """Also serves as the job's heartbeat. Returns False if the job has been cancelled or deleted."""
    sql = """UPDATE rankings SET status = $status, message = $message, updated_at = $now
             WHERE attempt = $attempt AND status IN ('queued', 'grading') RETURNING true"""
    return bool(db.value(sql, attempt=attempt, status=status, message=message, now=now()))


@reads
def find(db: Session, ranking: str) -> RankingJob:
    for found in _load(db, ranking):
        return found
    raise NotFoundError(Fault(f"there is no ranking {ranking!r}"))


@reads
def list_rankings(db: Session) -> list[RankingJob]:
    """The latest first."""
    return _load(db, None)


def _load(db: Session, ranking: str | None) -> list[RankingJob]:
    rows = db.cached(
        """SELECT id, runs, question, judge, grader, owner, attempt, status, message, updated_at
           FROM rankings WHERE id = coalesce($id, id) ORDER BY updated_at DESC""",
        id=ranking,
    )
    found: list[RankingJob] = []
    for *fields, status, message, updated_at in rows:
        if fields[5] == "command" and status == "grading" and updated_at < now() - HEARTBEAT_TIMEOUT:
            status, message = "stopped", "The command that was ranking it has ended."
        found.append(RankingJob(*fields, status, message))  # type: ignore[call-arg]
    return found


@reads
def items_revision(db: Session, runs: list[str]) -> str:
    """It changes whenever these runs' items do."""
    sql = f"SELECT count(*), coalesce(max(seq), 0) FROM items WHERE {one_of('runs', 'run')}"
    return str(db.cached(sql, runs=runs))


@reads
def verdicts_revision(db: Session) -> str:
    """It changes whenever any verdict on a pair is stored or deleted."""
    return str(db.cached("SELECT count(*), max(seq) FROM pair_verdicts"))


@reads
def entrants(db: Session, runs: list[str]) -> list[tuple[str, str | None, str | None]]:
    """Each run, model and preset, in the order that they first appear."""
    for run in runs:
        require_run(db, run)
    sql = f"SELECT run, model, preset FROM items WHERE {one_of('runs', 'run')} GROUP BY ALL ORDER BY min(seq)"
    return db.rows(sql, runs=runs)  # type: ignore[return-value]


@reads
def rolls_to_rank(db: Session, runs: list[str], most_cases: int) -> list[RollToRank]:
    """The rolls of the cases that several entrants answered. Each entrant gets a fixed random sample.

    A roll on which the server failed says nothing of its writer, and is left out.
    """
    sql = f"""
        WITH chosen AS (
            SELECT seq FROM (
                SELECT seq, run, model, preset, case_name FROM items WHERE {one_of("runs", "run")}
                QUALIFY count(DISTINCT (run, model, preset)) OVER (PARTITION BY case_name) > 1
            ) QUALIFY dense_rank() OVER (PARTITION BY run, model, preset ORDER BY md5(case_name)) <= $most
        )
        SELECT seq, run, id, case_name, concat(body ->> 'variant', '/', body ->> 'turn'), model, preset,
               content, body ->> 'output'
        FROM items SEMI JOIN chosen USING (seq)
        WHERE lower(body ->> 'finish_reason') IS DISTINCT FROM 'error' ORDER BY seq
    """
    return [RollToRank(*row) for row in db.rows(sql, runs=runs, most=most_cases)]


@writes
def add_pair_verdicts(
    db: Session, job: RankingJob, given: list[PairVerdict], spent: list[usage.UsageBatch]
) -> bool:
    """Stores verdicts and what they cost. Returns as `update` does."""
    if db.value("SELECT true FROM rankings WHERE id = $id", id=job.id):  # or they would quote a deleted run
        last = db.last_seq("pair_verdicts")
        rows = (asdict(each) | {"seq": seq, "grader": job.grader} for seq, each in enumerate(given, last + 1))
        db.insert("pair_verdicts", rows)
    for batch in spent:
        usage.add_graded(db, [], {}, batch)
    return update(db, job.attempt, "grading")


@reads
def pair_verdicts(db: Session, grader: str) -> list[PairVerdict]:
    """Oldest first. Those of a model that the server has since replaced are left out."""
    sql = """SELECT first, second, verdict, reason, rationale, model FROM pair_verdicts WHERE grader = $grader
             QUALIFY model IS NULL OR model = arg_max(model, seq) OVER () ORDER BY seq"""
    return [PairVerdict(*row) for row in db.rows(sql, grader=grader)]
