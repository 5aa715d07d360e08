"""What the user is told about a fault: the cause, and what to do."""

from __future__ import annotations

from ..config import JudgeConfig
from .endpoint import Endpoint
from .faults import ServerError

RAISE_THE_CONTEXT = (
    "Raise the server's context (Ollama: OLLAMA_CONTEXT_LENGTH or num_ctx; llama.cpp: -c;"
    " KoboldCpp: --contextsize; vLLM: --max-model-len), or use a judge with a longer one."
)
NAME_A_FALLBACK = "A `fallback` in the judge's settings names another judge for such items."


def advise(fault: ServerError, config: JudgeConfig, endpoint: Endpoint) -> str:
    check_address = f"Check the address in {endpoint.setting}, which {endpoint.api.address_hint}."
    match fault.kind:
        case "key":
            cause, remedy = "denied access", endpoint.key_advice()
        case "credit":
            cause, remedy = "says that the account is out of credit", "Add credit, then run this again."
        case "model":
            cause, remedy = f"has no model {config.model_name!r}", "Check the model's name."
        case "address" | "not_an_api":
            cause, remedy = "did not answer as a judge's API does", check_address
        case "unreachable":
            cause, remedy = "cannot be reached", f"Start the server, or check {endpoint.setting}."
        case "rate_limit":
            cause, remedy = "kept to its rate limit", "Grade again later, or lower the concurrency."
        case "timeout":
            cause, remedy = "was too slow", "Raise the judge's `timeout`, or lower the concurrency."
        case "refused":
            cause, remedy = "refused this item", "" if config.fallback else NAME_A_FALLBACK
        case "too_long":
            cause, remedy = "cannot take a prompt this long", RAISE_THE_CONTEXT
        case "crowded":
            cause, remedy = "ran out of context", f"Lower the concurrency. {RAISE_THE_CONTEXT}"
        case "rejected":
            cause, remedy = "rejected the request", ""
        case "broken" | "loading":
            cause, remedy = "kept failing", "Grading again retries what is ungraded."
    return f"{endpoint.address} {cause} ({fault}). {remedy}".strip()
