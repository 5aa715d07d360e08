"""A judge's settings: one `[judges.NAME]` table of secondreader.toml. docs/judges.md describes each."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, JsonValue, field_validator, model_validator

from .chat.apis import ANY_CHAT_FORM, APIS

MODEL_FORMS = f"embedded, embedded:small, {ANY_CHAT_FORM}"

_MODEL = re.compile(r"embedded(:(small|large))?|(?P<api>\w+):\S(.*\S)?")
_VARIABLE = re.compile(r"[A-Z_][A-Z0-9_]{0,63}")
_FOR_EMBEDDED = {"model", "models_dir"}
_FOR_A_CHAIN = {"chain", "min_confidence"}
_RESERVED_FIELDS = ("model", "messages", "system", "stream", "n", "temperature")
_MAX_TOKENS_FIELDS = ("max_tokens", "max_completion_tokens")
_MAX_LINKS = 8

Count = Annotated[int, Field(strict=True, ge=1)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Confidence = Annotated[Number, Field(ge=0.5, le=1)]
Price = Annotated[Number, Field(ge=0)]


def is_model(text: str) -> bool:
    """Whether `text` has one of the `MODEL_FORMS`."""
    found = _MODEL.fullmatch(text)
    return found is not None and found["api"] in (None, *APIS)


def url_error(url: str) -> str | None:
    """What is wrong with a server's address, if anything. It omits the address, which may hold a password."""
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"[\s\x00-\x1f]", url):
        return "should be an address such as http://localhost:8080/v1"
    return None


class JudgeConfig(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    model: str = Field(default="", description=f"One of {MODEL_FORMS}.")
    chain: tuple[str, ...] = Field(default=(), description="In place of `model`: judges, cheapest first.")
    min_confidence: Confidence = Field(default=0.8, description="A verdict this sure ends a chain.")
    base_url: str | None = Field(default=None, description="The server, in place of the SDK's variable.")
    api_key_env: str | None = Field(default=None, description="The variable that holds the key.")
    concurrency: Annotated[Count, Field(le=1024)] | None = None
    requests_per_minute: Count | None = None
    tokens_per_minute: Count | None = Field(default=None, description="Read and written together.")
    timeout: Annotated[Number, Field(gt=0)] | None = Field(default=None, description="Seconds for one call.")
    max_tokens: Count | None = Field(default=None, description="The most tokens in one reply.")
    temperature: Annotated[Number, Field(ge=0, le=2)] | None = None
    samples: Annotated[Count, Field(le=15)] = Field(default=1, description="Calls merged into one answer.")
    logprobs: bool = Field(default=True, strict=True, description="Whether token probabilities are used.")
    context_tokens: Count | None = Field(default=None, description="The judge's context window.")
    fallback: str | None = Field(default=None, min_length=1, description="Who is asked after a refusal.")
    extra_body: dict[str, JsonValue] = Field(default={}, description="Further fields for each request.")
    input_price: Price | None = Field(default=None, description="Dollars per million tokens read.")
    output_price: Price | None = Field(default=None, description="Dollars per million tokens written.")
    cached_price: Price | None = Field(default=None, description="The same, read from the prompt cache.")
    prompt_cache: bool = Field(default=True, strict=True, description="Whether shared context is marked.")
    models_dir: Path | None = Field(default=None, description="Where the embedded judge's models are.")

    @property
    def backend(self) -> str:
        """`chain`, `embedded`, or a key of `APIS`."""
        return "chain" if self.chain else self.model.partition(":")[0]

    @property
    def model_name(self) -> str:
        """What follows the back end: the server's name for the model, or the embedded judge's size."""
        return self.model.partition(":")[2] or "large"

    @field_validator("model")
    @classmethod
    def _known_form(cls, model: str) -> str:
        if not is_model(model):
            raise ValueError(f"should be {MODEL_FORMS}, not {model!r}")
        return model

    @field_validator("chain")
    @classmethod
    def _several_judges(cls, links: tuple[str, ...]) -> tuple[str, ...]:
        if not 2 <= len(set(links)) == len(links) <= _MAX_LINKS:
            raise ValueError(f'should name 2 to {_MAX_LINKS} different judges, as in ["embedded", "careful"]')
        return links

    @field_validator("base_url")
    @classmethod
    def _an_address(cls, url: str | None) -> str | None:
        if url is not None and (mistake := url_error(url)):
            raise ValueError(mistake)
        return url

    @field_validator("api_key_env")
    @classmethod
    def _a_name_and_not_a_key(cls, name: str | None) -> str | None:
        if name is not None and not _VARIABLE.fullmatch(name):
            raise ValueError(
                "should be the name of an environment variable, in capitals, such as OPENROUTER_API_KEY;"
                " never the key itself"
            )
        return name

    @field_validator("extra_body")
    @classmethod
    def _no_reserved_fields(cls, body: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for key in body:
            if key in (*_RESERVED_FIELDS, *_MAX_TOKENS_FIELDS):
                setting = "max_tokens" if key in _MAX_TOKENS_FIELDS else {"n": "samples"}.get(key, key)
                hint = f"; use the judge's `{setting}` setting" if setting in cls.model_fields else ""
                raise ValueError(f"cannot set `{key}`{hint}")
        return body

    @model_validator(mode="after")
    def _fits_the_backend(self) -> Self:
        given = set(self.model_dump(exclude_defaults=True))
        if self.chain and (others := sorted(given - _FOR_A_CHAIN)):
            raise ValueError(
                f"a chain takes only `min_confidence`; `{'`, `'.join(others)}` belongs to one of its judges"
            )
        if not self.chain and not self.model:
            raise ValueError(f"a judge needs a `model` ({MODEL_FORMS}) or a `chain`")
        if not self.chain and "min_confidence" in self.model_fields_set:
            raise ValueError("only a `chain` takes `min_confidence`")
        if self.backend == "embedded" and (others := sorted(given - _FOR_EMBEDDED)):
            raise ValueError(f"the embedded judge takes only `models_dir`, not `{'`, `'.join(others)}`")
        if self.backend != "embedded" and self.models_dir is not None:
            raise ValueError("only the embedded judge takes `models_dir`")
        if (api := APIS.get(self.backend)) and (self.temperature or 0) > api.max_temperature:
            raise ValueError(f"with {self.backend}: the `temperature` is at most {api.max_temperature:g}")
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("`input_price` and `output_price` go together; give both or neither")
        if self.cached_price is not None and (
            self.input_price is None or self.cached_price > self.input_price
        ):
            raise ValueError("`cached_price` needs an `input_price` that is at least as high")
        if self.samples > 1 and self.temperature == 0:
            raise ValueError("at `temperature` 0 all `samples` would be alike; raise it or leave it out")
        if self.max_tokens and self.context_tokens and self.max_tokens >= self.context_tokens:
            raise ValueError("`max_tokens` leaves no room for a prompt in `context_tokens`")
        return self
