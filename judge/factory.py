"""Builds a judge from its name and the settings."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce

from ..datasets.errors import InputError, SetupError, did_you_mean
from .chain import chain_of
from .chat.apis import APIS
from .chat.batch_journal import BatchJournal
from .config import MODEL_FORMS, JudgeConfig, is_model
from .fallback import FallbackJudge
from .interface import Judge, Monitor
from .meter import Meter


def make_judge(
    name: str,
    configs: Mapping[str, JudgeConfig],
    *,
    monitor: Monitor,
    concurrency: int | None = None,
    meter: Meter | None = None,
    scheduler: str | None = None,
    journal: BatchJournal | None = None,
) -> Judge:
    """`name` is a key of `configs` or a model. `concurrency` overrides a chat judge's own setting.

    With the address of a Dask `scheduler`, the embedded judge runs on its workers. With a `journal`, the
    `batched_judges` use their batch APIs.
    """
    if concurrency is not None and concurrency < 1:
        raise InputError(f"concurrency should be at least 1, not {concurrency}")
    batched = batched_judges(name, configs) if journal else []

    def single(name: str, config: JudgeConfig, *, in_batches: bool) -> Judge:
        """Each kind of judge has its case here, and its form in config.py."""
        if config.backend == "embedded":
            from .embedded.judge import EmbeddedJudge

            size = "small" if config.model_name == "small" else "large"
            if scheduler:
                from .embedded.cluster import ClusterJudge

                return ClusterJudge(name, size, config.models_dir, monitor, scheduler, concurrency)
            return EmbeddedJudge(name, size, config.models_dir, monitor)

        from .chat.judge import ChatJudge

        config = config.model_copy(update={"concurrency": concurrency or config.concurrency})
        return ChatJudge(name, config, monitor=monitor, meter=meter, journal=journal if in_batches else None)

    def with_fallbacks(name: str) -> Judge:
        judges = [
            single(each, config, in_batches=each == name and name in batched)
            for each, config in _fallbacks(name, configs).items()
        ]
        return reduce(lambda second, first: FallbackJudge(first, second), reversed(judges))

    if name in configs and configs[name].chain:
        links = [with_fallbacks(link) for link in _links(name, configs)]
        return chain_of(name, links, configs[name].min_confidence)
    return with_fallbacks(name)


def batched_judges(name: str, configs: Mapping[str, JudgeConfig]) -> list[str]:
    """The judge itself, or those of its chain that have a batch API. A fallback is asked directly."""
    links = _links(name, configs) if name in configs and configs[name].chain else (name,)
    found = {link: _fallbacks(link, configs)[link] for link in links}
    able = [link for link, config in found.items() if config.backend in APIS and APIS[config.backend].batches]
    if not able:
        forms = " or ".join(f"{api}:MODEL" for api in APIS if APIS[api].batches)
        raise InputError(f"--batch needs a judge with a batch API, which {name} lacks. Use {forms}.")
    # Beside a hosted judge, one with an address of its own is most likely a local server.
    return [link for link in able if not found[link].base_url] or able


def _links(name: str, configs: Mapping[str, JudgeConfig]) -> tuple[str, ...]:
    for link in configs[name].chain:
        if link not in configs and not is_model(link):
            raise SetupError(f"the chain of judge {name!r}: {_unknown(link, configs)}")
        if link in configs and configs[link].chain:
            raise SetupError(f"the chain of judge {name!r} holds a chain, {link!r}. List its judges instead.")
    return configs[name].chain


def _fallbacks(first: str, configs: Mapping[str, JudgeConfig]) -> dict[str, JudgeConfig]:
    """The judge's settings, then its fallback's, and so on."""
    found: dict[str, JudgeConfig] = {}
    name: str | None = first
    while name is not None:
        if name in found:
            raise SetupError(f"the judges' fallbacks go in a circle: {' -> '.join([*found, name])}")
        if name not in configs and not is_model(name):
            if found:
                raise SetupError(f"the fallback of judge {list(found)[-1]!r}: {_unknown(name, configs)}")
            raise InputError(_unknown(name, configs))
        if name in configs and configs[name].chain:
            raise SetupError(f"the fallback of judge {list(found)[-1]!r} is a chain. Name one judge.")
        found[name] = configs.get(name) or JudgeConfig(model=name)
        name = found[name].fallback
    return found


def _unknown(name: str, configs: Mapping[str, JudgeConfig]) -> str:
    backend, colon, model = name.partition(":")
    known = [*configs, "embedded", "embedded:small"]
    hint = did_you_mean(name, known)
    if colon and model and not hint and did_you_mean(backend, list(APIS)):
        hint = did_you_mean(name, [f"{api}:{model}" for api in APIS])
    defined = f" ({', '.join(configs)})" if configs else ""
    return (
        f"there is no judge {name!r}{hint or '.'} A judge is {MODEL_FORMS},"
        f" or a name from secondreader.toml{defined}."
    )
