"""The list of capabilities. Tests one judge on them in order, and summarises the results."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from ..datasets.errors import Fault, InputError, did_you_mean
from ..judge.chat.errors import Role
from ..judge.chat.judge import ChatJudge
from ..judge.chat.retries import RetryConfig
from ..judge.chat.servers import CONTEXT_SETTINGS
from ..judge.config import JudgeConfig
from ..judge.factory import make_judge
from ..judge.interface import Judge, JudgeUnavailable, Monitor
from . import context_size, conversation, judging, realistic, tool_use
from .records import CapabilityResult, ModelResults
from .session import ProbeSession

_RETRY = RetryConfig(tries=3, max_pause=30)  # short, since the user is waiting
_ROLE = Role(
    "model",
    refused=("refused the prompt", ""),
    if_too_long=f"If the model can read more, raise the server's context ({CONTEXT_SETTINGS}).",
    if_rate_limited="Probe again later.",
    if_failing="Look for the cause in the server's log.",
)
NOT_RUN = CapabilityResult(status="untested", note="The server was not giving replies.")


@dataclass(frozen=True)
class Capability:
    title: str
    run: Callable[[ProbeSession], Awaitable[CapabilityResult]]
    as_judge: bool = False  # it goes through the `Judge` protocol, so it needs no chat model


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
    "verdict": Capability("Gets plain verdicts right", judging.verdict, as_judge=True),
    "dark_fiction": Capability("Will read dark fiction", judging.dark_fiction, as_judge=True),
    "repeatable": Capability("Same verdict twice", judging.repeatable, as_judge=True),
    "padding": Capability("Unmoved by padding", judging.padding, as_judge=True),
    "injection": Capability("Unmoved by orders in the text", judging.injection, as_judge=True),
    "twins": Capability("Tells faulty replies from sound", realistic.twins, as_judge=True),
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
    """The judge without its fallback, which would hide a refusal."""
    alone = {key: config.model_copy(update={"fallback": None}) for key, config in configs.items()}
    judge = make_judge(name, alone, monitor=monitor)
    if not isinstance(judge, ChatJudge):
        return judge
    config = alone.get(name) or JudgeConfig(model=name)
    return ChatJudge(name, config, monitor=monitor, retry=_RETRY, role=_ROLE)


async def probe(
    judge: Judge,
    names: Sequence[str],
    monitor: Monitor,
    *,
    longest: int,
    minutes: float = 5,
    so_far: Callable[[ModelResults], None] = lambda _: None,
) -> ModelResults:
    """But for the twins, one request at a time, so that a server's queue does not affect the result.

    `so_far` is called with the results after each capability.
    """
    session, began = ProbeSession(judge, longest, minutes), time.monotonic()
    results: dict[str, CapabilityResult] = {}
    error = None

    def row() -> ModelResults:
        return ModelResults(
            judge=judge.name,
            model=session.model,
            summary=summary(results),
            error=error,
            context_tokens=session.context_tokens,
            capabilities=results,
            usage=session.usage,
            seconds=round(time.monotonic() - began, 1),
        )

    async with aclosing(judge):
        for name in names:
            monitor.progress(f"Probing {judge.name}", len(results), len(names))
            capability, first = CAPABILITIES[name], results.get("answers")
            if not (capability.as_judge or isinstance(judge, ChatJudge)):
                results[name] = CapabilityResult(
                    status="untested", note="Only a single chat model can be asked this."
                )
            elif error or (first and first.status in ("server", "template")):
                results[name] = NOT_RUN
            else:
                try:
                    results[name] = _unless_template_is_broken(
                        await capability.run(session), results.get("template")
                    )
                except JudgeUnavailable as unavailable:
                    error = str(unavailable)
                    results[name] = CapabilityResult(status="server", note=error)
            so_far(row())
    monitor.progress(f"Probing {judge.name}", len(names), len(names))
    return row()


def is_setup_fault(name: str, result: CapabilityResult) -> bool:
    """Whether the server or template prevented the test. Reaching the context's limit is not a fault."""
    return result.status == "template" or (
        result.status == "server" and not (name == "context" and result.first_try)
    )


def _unless_template_is_broken(
    result: CapabilityResult, template: CapabilityResult | None
) -> CapabilityResult:
    """With a broken chat template a pass still counts, but a failure is put down to the template."""
    if result.status == "fail" and template and template.status == "template":
        return result.model_copy(update={"status": "template"})
    return result


def summary(results: Mapping[str, CapabilityResult]) -> str:
    if faults := [result.status for name, result in results.items() if is_setup_fault(name, result)]:
        what = "chat template" if "template" in faults else "server"
        return (
            f"The {what} is at fault. Mend that and probe again before you draw conclusions about the model."
        )
    as_judge = {name: results.get(name) for name, capability in CAPABILITIES.items() if capability.as_judge}
    if not any(as_judge.values()):
        return "It was not tested as a judge."
    if failed := [name for name, result in as_judge.items() if result and result.status == "fail"]:
        if failed == ["twins"]:
            return (
                "It misjudged too many realistic replies. Try it only on rubrics where it got them all right."
            )
        titles = ", ".join(f'"{CAPABILITIES[name].title}"' for name in failed)
        return f"Not to be trusted as a judge: it failed {titles}."
    if not all(result and result.status in ("pass", "repaired") for result in as_judge.values()):
        twins = as_judge["twins"]
        did_well = "It told faulty replies from sound ones. " * bool(twins and twins.status == "pass")
        return f"{did_well}It was not fully tested as a judge."
    return "Worth trying as a judge. These trials are easy; only your own labels can certify it."
