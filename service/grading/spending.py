"""What grading has cost, and what it would cost, at the prices in the settings."""

from __future__ import annotations

from collections.abc import Iterable

from pydantic import BaseModel, Field

from ...datasets.records import Usage
from ...datasets.spool import pages
from ...judge.chat import prices
from ...judge.config import JudgeConfig
from ...judge.factory import batched_judges
from ...judge.interface import Judge, Request
from ...store import items, usage
from ...store.jobs import Job
from ..graders import cached_verdicts
from ..workspace import Workspace
from .plan import make_plan


class Cost(BaseModel):
    run: str
    rubric: str
    judge: str
    calls: int
    input_tokens: int
    output_tokens: int
    cached_tokens: int
    cache_write_tokens: int
    dollars: float | None = Field(description="Null where the judge has no prices.")


class Spending(BaseModel):
    costs: list[Cost]
    dollars: float | None = Field(description="Null unless every judge has prices.")
    unpriced: list[str]


def spent(workspace: Workspace, run: str | None = None) -> Spending:
    if run is not None:
        workspace.store.call(items.require_run, run)
    return priced(workspace, workspace.store.call(usage.usage_totals, run))


def estimate(workspace: Workspace, job: Job, judge: Judge, *, in_batches: bool = False) -> Spending:
    """What the job would cost, without calling a judge. A chain is assumed to ask all its judges."""
    plan = make_plan(workspace, job, judge)
    paid = paid_judges(workspace, judge.name, in_batches=in_batches)
    rows: list[tuple[str, str, str, str, Usage]] = []
    counted: set[tuple[str, str]] = set()
    for page in pages(list(plan.todo) if paid else []):
        loaded = workspace.store.call(items.load_items, page)
        by_content = {each.content: each.item for each in loaded}
        counted.update(
            cached_verdicts(workspace, list(plan.graders.values()), by_content, plan.reported_versions)
        )
        for each, rubric in [(one, name) for one in loaded for name in plan.todo[one.seq]]:
            asked = None if (each.content, rubric) in counted else plan.graders[rubric].ask(each.item)
            counted.add((each.content, rubric))
            if isinstance(asked, Request) and asked.questions:
                rows += (
                    (job.run, rubric, judge.name, name, prices.expected_usage(asked, paid[name]))
                    for name in paid
                )
    return priced(workspace, rows)


def paid_judges(workspace: Workspace, judge: str, *, in_batches: bool = False) -> dict[str, JudgeConfig]:
    """The judge, or the judges of its chain, that charge for a call."""
    links = _config(workspace, judge).chain or (judge,)
    batched = batched_judges(judge, workspace.settings.judges) if in_batches else []
    links = [name + prices.IN_BATCH * (name in batched) for name in links]
    return {name: config for name in links if (config := _config(workspace, name)).backend != "embedded"}


def _config(workspace: Workspace, name: str) -> JudgeConfig:
    if name.endswith(prices.IN_BATCH):
        return prices.at_batch_prices(_config(workspace, name.removesuffix(prices.IN_BATCH)))
    return workspace.settings.judges.get(name) or JudgeConfig.model_construct(model=name)


def priced(workspace: Workspace, rows: Iterable[tuple[str, str, str, str, Usage]]) -> Spending:
    totals: dict[tuple[str, str, str], tuple[Usage, float | None]] = {}
    unpriced: set[str] = set()
    for run, rubric, judge, payee, used in rows:
        before, dollars = totals.get((run, rubric, judge), (Usage(), 0.0))
        more = prices.dollars(_config(workspace, payee), used)
        if more is None:
            unpriced.add(payee)
        totals[run, rubric, judge] = (
            before + used,
            None if more is None or dollars is None else dollars + more,
        )
    costs = [
        Cost(run=run, rubric=rubric, judge=judge, **used.model_dump(), dollars=dollars and round(dollars, 6))
        for (run, rubric, judge), (used, dollars) in totals.items()
    ]
    total = None if unpriced else round(sum(cost.dollars or 0 for cost in costs), 6)
    return Spending(costs=costs, dollars=total, unpriced=sorted(unpriced))
