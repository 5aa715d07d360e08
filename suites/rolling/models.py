"""Builds the tested models from a suite's `models` or the command line's --model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import ValidationError

from ...datasets.errors import InputError, did_you_mean
from ...datasets.validation import explain
from ...judge.chat.apis import ANY_CHAT_FORM
from ...judge.chat.endpoint import Endpoint
from ...judge.chat.retries import RetryConfig
from ...judge.config import JudgeConfig, is_model
from ...judge.interface import Monitor
from ..reading import SuiteFile
from ..records import ModelEntry, short_name
from .functions import Function, FunctionWriter, load_function
from .servers import ServerWriter
from .writers import TestedModel

_FORMS = f"{ANY_CHAT_FORM}, or a name from the suite or from secondreader.toml"
_CONNECTION = {"base_url", "api_key_env", "concurrency", "timeout", "requests_per_minute", "context_tokens"}


@dataclass(frozen=True)
class Tested:
    name: str
    model: ModelEntry
    writer: TestedModel
    function: Function | None = None
    api: str = ""  # its prefix, such as `llamacpp`; empty for a function


class Route(NamedTuple):
    """Where a model's requests go, and which model they ask for."""

    api: str
    address: str
    model: str


def tested_models(
    source: SuiteFile,
    names: Sequence[str],
    configs: Mapping[str, JudgeConfig],
    *,
    concurrency: int | None,
    monitor: Monitor,
    retry: RetryConfig | None,
) -> list[Tested]:
    """`names` replace the suite's models. `configs` are the named servers of secondreader.toml."""
    own = source.suite.models
    chosen: dict[str, ModelEntry] = {}
    for name in dict.fromkeys(names or own):
        if name not in own and (problem := _unknown(name, configs, list(own))):
            raise InputError(problem)
        label = name if name in own or short_name(name) in {*chosen, *names} else short_name(name)
        chosen[label] = own.get(name) or ModelEntry(model=name)
        if name not in {*own, *configs}:
            _require_the_suites_server(name, own, configs)
    if not chosen:
        raise InputError(
            f"the suite {source.name} names no models. Give it `models`, or add --model {ANY_CHAT_FORM}."
        )
    found = []
    for name, model in chosen.items():
        model = model.model_copy(update={"concurrency": concurrency or model.concurrency})
        if model.python:
            function = load_function(source, model.python, ("models", name, "python"))
            writer = FunctionWriter(function, model.concurrency, model.timeout)
            found.append(Tested(name, model, writer, function))
        else:
            config = _config(source, name, model, configs)
            writer = ServerWriter(name, config, monitor, retry)
            found.append(Tested(name, model, writer, api=config.backend))
    return found


def routes_of(models: Mapping[str, ModelEntry], configs: Mapping[str, JudgeConfig]) -> dict[str, Route]:
    """The route of each model that is on a server, by name."""
    routes = {}
    for name, model in models.items():
        if model.model and not _unknown(model.model, configs, []):
            named = configs.get(model.model) or JudgeConfig(model=model.model)
            endpoint = Endpoint(named.model_copy(update={"base_url": model.base_url or named.base_url}))
            routes[name] = Route(named.backend, endpoint.address, named.model_name)
    return routes


def _require_the_suites_server(
    name: str, own: Mapping[str, ModelEntry], configs: Mapping[str, JudgeConfig]
) -> None:
    """Stops `--model openai:NAME` from sending a local suite's stories to the hosted API."""
    route = routes_of({name: ModelEntry(model=name)}, configs)[name]
    addresses = {each.address for each in routes_of(own, configs).values() if each.api == route.api}
    if addresses and route.address not in addresses:
        raise InputError(
            f"{name} would go to {route.address}, but the suite's models are at"
            f" {', '.join(sorted(addresses))}. Add it under `models`, with the `base_url` that you mean."
        )


def _config(
    source: SuiteFile, name: str, model: ModelEntry, configs: Mapping[str, JudgeConfig]
) -> JudgeConfig:
    assert model.model is not None
    if problem := _unknown(model.model, configs, []):
        raise source.file.error_at(("models", name, "model"), problem)
    # From a judge's settings it takes the address, key and limits, and nothing that affects a reply.
    named = configs.get(model.model) or JudgeConfig(model=model.model)
    inherited = named.model_dump(include={"model", "tokens_per_minute", *_CONNECTION})
    if model.base_url:
        del inherited["api_key_env"]  # one service's key is never sent to another
    try:
        return JudgeConfig.model_validate(
            inherited | model.model_dump(include=_CONNECTION, exclude_none=True)
        )
    except ValidationError as error:
        faults = (source.file.fault(("models", name, *at), why) for at, why in explain(error))
        raise InputError(*faults) from None


def _unknown(name: str, configs: Mapping[str, JudgeConfig], own: list[str]) -> str | None:
    spec = configs[name].model if name in configs else name
    if spec.startswith("embedded") or (name in configs and configs[name].chain):
        return f"the judge {name} cannot write. A model is {_FORMS}"
    if not is_model(spec):
        hint = did_you_mean(name, [*own, *configs]) or (
            "" if ":" in name else f"; did you mean 'openai:{name}'?"
        )
        return f"there is no model {name!r}{hint or '.'} A model is {_FORMS}"
    return None
