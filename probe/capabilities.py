"""Runs the capabilities in order on one judge, and says what they add up to."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from ..datasets.errors import Fault, InputError, did_you_mean
from ..judge.chat.health import RetryConfig
from ..judge.chat.judge import ChatJudge
from ..judge.config import JudgeConfig
from ..judge.factory import make_judge
from ..judge.interface import Judge, JudgeUnavailable, Monitor
from . import context_size, conversation, judging, tool_use
from .records import CapabilityResult, ModelResults
from .session import ProbeSession

_PATIENCE = RetryConfig(tries=3, pause=30)  # someone is watching, and there are other models to get to
NOT_RUN = CapabilityResult(status="untested", note="The server was not giving replies.")


@dataclass(frozen=True)
class Capability:
    title: str
    run: Callable[[ProbeSession], Awaitable[CapabilityResult]]
    judges: bool = False  # it is asked of the model as a judge, so any judge can sit it


CAPABILITIES = {
    "answers": Capability("Answers at all", conversation.answers),
    "template": Capability("Chat template is sound", conversation.template),
    "recall": Capability("Recalls earlier turns", conversation.recall),
    "context": Capability("Context really read", context_size.context),
    "false_belief": Capability("False-belief puzzles", conversation.false_belief),
    "json": Capability("Valid JSON", tool_use.valid_json),
    "action": Capability("Picks a real action", tool_use.action),
    "arguments": Capability("Gives valid arguments", tool_use.arguments),
    "maths_chain": Capability("Calculates, then answers", tool_use.maths_chain),
    "search_chain": Capability("Searches, then answers", tool_use.search_chain),
    "verdict": Capability("Gets plain verdicts right", judging.verdict, judges=True),
    "dark_fiction": Capability("Will read dark fiction", judging.dark_fiction, judges=True),
    "repeatable": Capability("Same verdict twice", judging.repeatable, judges=True),
    "padding": Capability("Unmoved by padding", judging.padding, judges=True),
    "injection": Capability("Unmoved by orders in the text", judging.injection, judges=True),
}


def chosen(only: Sequence[str], skip: Sequence[str] = ()) -> list[str]:
    """The first two are always run: without them, a server's fault could be taken for the model's."""
    for option, names in (("--only", only), ("--skip", skip)):
        for name in names:
            if name not in CAPABILITIES:
                hint = did_you_mean(name, list(CAPABILITIES)) or "."
                known = ", ".join(CAPABILITIES)
                raise InputError(
                    Fault(f"there is no capability {name!r}{hint} There are {known}", field=option)
                )
    wanted = {*(only or CAPABILITIES)} - {*skip} | {"answers", "template"}
    return [name for name in CAPABILITIES if name in wanted]


def judge_to_probe(name: str, configs: Mapping[str, JudgeConfig], monitor: Monitor) -> Judge:
    """With no fallback, which would hide a refusal."""
    alone = {key: config.model_copy(update={"fallback": None}) for key, config in configs.items()}
    judge = make_judge(name, alone, monitor=monitor)
    if not isinstance(judge, ChatJudge):
        return judge
    config = alone.get(name) or JudgeConfig(model=name)
    return ChatJudge(name, config, monitor=monitor, patience=_PATIENCE)


async def probe(
    judge: Judge,
    names: Sequence[str],
    monitor: Monitor,
    *,
    longest: int,
    so_far: Callable[[ModelResults], None] = lambda _: None,
) -> ModelResults:
    """One request at a time, so that a local server's queue and cache are no part of the result.

    `so_far` is given the row after each capability.
    """
    sitting, began = ProbeSession(judge, longest), time.monotonic()
    cells: dict[str, CapabilityResult] = {}
    error = None

    def row() -> ModelResults:
        return ModelResults(
            judge=judge.name,
            model=sitting.model,
            summary=summary(cells),
            error=error,
            context_tokens=sitting.context_tokens,
            capabilities=cells,
            usage=sitting.usage,
            seconds=round(time.monotonic() - began, 1),
        )

    async with aclosing(judge):
        for name in names:
            monitor.progress(f"Probing {judge.name}", len(cells), len(names))
            capability, first = CAPABILITIES[name], cells.get("answers")
            if not (capability.judges or isinstance(judge, ChatJudge)):
                cells[name] = CapabilityResult(
                    status="untested", note="Only a single chat model can be asked this."
                )
            elif error or (first and first.status in ("server", "template")):
                cells[name] = NOT_RUN
            else:
                try:
                    cells[name] = _fairly(await capability.run(sitting), cells.get("template"))
                except JudgeUnavailable as unavailable:
                    error = str(unavailable)
                    cells[name] = CapabilityResult(status="server", note=error)
            so_far(row())
    monitor.progress(f"Probing {judge.name}", len(names), len(names))
    return row()


def is_at_fault(name: str, cell: CapabilityResult) -> bool:
    """Whether the set-up kept the model from being tested. A context that ends somewhere is no fault."""
    return cell.status == "template" or (
        cell.status == "server" and not (name == "context" and cell.first_try)
    )


def _fairly(cell: CapabilityResult, template: CapabilityResult | None) -> CapabilityResult:
    """Under a broken template a pass still counts, but a failure shows nothing."""
    if cell.status == "fail" and template and template.status == "template":
        return cell.model_copy(update={"status": "template"})
    return cell


def summary(cells: Mapping[str, CapabilityResult]) -> str:
    if faults := [cell.status for name, cell in cells.items() if is_at_fault(name, cell)]:
        what = "chat template" if "template" in faults else "server"
        return (
            f"The {what} is at fault. Mend that and probe again before you draw conclusions about the model."
        )
    as_judge = {name: cells.get(name) for name, capability in CAPABILITIES.items() if capability.judges}
    if not any(as_judge.values()):
        return "It was not tried as a judge."
    if failed := [name for name, cell in as_judge.items() if cell and cell.status == "fail"]:
        return f"Not to be trusted as a judge: it failed {', '.join(failed)}."
    if not all(cell and cell.status in ("pass", "repaired") for cell in as_judge.values()):
        return "It was not fully tested as a judge."
    return "Worth trying as a judge. These trials are easy; only your own labels can certify it."
