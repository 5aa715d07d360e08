"""From a judge's name to the judge."""

from __future__ import annotations

from collections.abc import Mapping

from ..datasets.errors import InputError, SetupError, did_you_mean
from .chain import chain_of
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
) -> Judge:
    """`name` is a key of `configs` or a model. `concurrency` overrides a chat judge's own setting.

    With the address of a Dask `scheduler`, the embedded judge runs on its workers.
    """
    if concurrency is not None and concurrency < 1:
        raise InputError(f"concurrency should be at least 1, not {concurrency}")
    if name in configs and (links := configs[name].chain):
        for link in links:
            if link not in configs and not is_model(link):
                raise SetupError(f"the chain of judge {name!r}: {_unknown(link, configs)}")
            if link in configs and configs[link].chain:
                raise SetupError(
                    f"the chain of judge {name!r} holds a chain, {link!r}. List its judges instead."
                )
        made = [
            make_judge(
                link, configs, monitor=monitor, concurrency=concurrency, meter=meter, scheduler=scheduler
            )
            for link in links
        ]
        return chain_of(name, made, configs[name].sure)
    tables = _with_fallbacks(name, configs)
    judges = [
        _single(each, config, monitor, concurrency, meter, scheduler) for each, config in tables.items()
    ]
    judge = judges.pop()
    while judges:
        judge = FallbackJudge(judges.pop(), judge)
    return judge


def _with_fallbacks(name: str, configs: Mapping[str, JudgeConfig]) -> dict[str, JudgeConfig]:
    """The judge's settings, then its fallback's, and so on."""
    chain: dict[str, JudgeConfig] = {}
    link: str | None = name
    while link is not None:
        if link in chain:
            raise SetupError(f"the judges' fallbacks go in a circle: {' -> '.join([*chain, link])}")
        if link not in configs and not is_model(link):
            if chain:
                raise SetupError(f"the fallback of judge {list(chain)[-1]!r}: {_unknown(link, configs)}")
            raise InputError(_unknown(link, configs))
        if link in configs and configs[link].chain:
            raise SetupError(f"the fallback of judge {list(chain)[-1]!r} is a chain. Name one judge.")
        chain[link] = configs.get(link) or JudgeConfig(model=link)
        link = chain[link].fallback
    return chain


def _unknown(name: str, configs: Mapping[str, JudgeConfig]) -> str:
    backend, colon, model = name.partition(":")
    known = [*configs, "embedded", "embedded:small"]
    hint = did_you_mean(name, known)
    if colon and model and not hint and did_you_mean(backend, ["openai", "anthropic"]):
        hint = did_you_mean(name, [f"openai:{model}", f"anthropic:{model}"])
    defined = f" ({', '.join(configs)})" if configs else ""
    return (
        f"there is no judge {name!r}{hint or '.'} A judge is {MODEL_FORMS},"
        f" or a name from secondreader.toml{defined}."
    )


def _single(
    name: str,
    config: JudgeConfig,
    monitor: Monitor,
    concurrency: int | None,
    meter: Meter | None,
    scheduler: str | None,
) -> Judge:
    if config.backend == "embedded":
        from .embedded.judge import EmbeddedJudge

        size = "small" if config.model_name == "small" else "large"
        if scheduler:
            from .embedded.cluster import ClusterJudge

            return ClusterJudge(name, size, monitor, scheduler, concurrency)
        return EmbeddedJudge(name=name, size=size, models_dir=config.models_dir, monitor=monitor)

    from .chat.judge import ChatJudge

    if concurrency is not None:
        config = config.model_copy(update={"concurrency": concurrency})
    return ChatJudge(name, config, monitor=monitor, meter=meter)
