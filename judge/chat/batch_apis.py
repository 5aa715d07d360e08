"""OpenAI's and Anthropic's batch APIs: sending a batch, asking how it stands, and reading its results."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from urllib.parse import quote

import httpx2
from pydantic_core import to_json

from .batch_journal import SentBatch
from .documents import as_count, as_dict, as_dicts, as_str, parsed
from .errors import ServerError
from .messages import Completion
from .provider import Provider, text_in

Document = Mapping[str, Any]

_TRANSFER_SECONDS = 1800  # a batch may be 100 MB
_CLOCK_SKEW = 600

_EXPIRED = ServerError("expired", "the batch expired before this request was run")
_CANCELLED = ServerError("cancelled", "the batch was cancelled before this request was run")
_MISSING = ServerError("failed", "the batch ended with no result for this request")


class BatchCallFailed(Exception):
    """A call about a batch failed, as opposed to a request in it."""

    def __init__(self, error: ServerError) -> None:
        super().__init__(str(error))
        self.error = error


@dataclass(frozen=True)
class BatchResults:
    found: dict[str, Completion | ServerError] = field(default_factory=dict)  # by `custom_id`
    rest: ServerError | None = _MISSING  # for the other requests. None if they only need sending again
    too_large: bool = False  # the account cannot have so many tokens waiting
    unread: bool = False  # the batch may well have results, but `rest` kept them from being read


class BatchApi(ABC):
    route: str

    def __init__(self, provider: Provider, sdk_client: Any) -> None:
        self._provider, self._sdk_client = provider, sdk_client

    @abstractmethod
    async def create(self, batch: SentBatch, bodies: Mapping[str, Document]) -> str:
        """Returns the provider's id for it."""

    @abstractmethod
    def could_be(self, listed: Document, batch: SentBatch) -> bool:
        """Whether an entry in the provider's list is the batch, whose id was never learned."""

    @abstractmethod
    def progress(self, status: Document) -> int | None:
        """How many requests are done, or None once the batch has ended."""

    @abstractmethod
    async def results(self, batch: SentBatch, status: Document) -> BatchResults: ...

    async def find(self, batch: SentBatch, known: Collection[str | None]) -> str | None:
        """The id of a batch that may have been created, although the answer was lost."""
        try:
            page = await self._document(self._get(self.route, {"limit": 100}))
        except BatchCallFailed as failure:
            if failure.error.status == 404:  # a gateway that keeps no list
                return None
            raise
        listed = (each for each in as_dicts(page.get("data")) if as_str(each.get("id")) not in known)
        return next((as_str(each.get("id")) for each in listed if self.could_be(each, batch)), None)

    async def status(self, batch: SentBatch) -> Document:
        return await self._document(self._get(f"{self.route}/{quote(batch.id or '', safe='')}"), having="id")

    def _get(self, route: str, query: Document | None = None) -> Awaitable[httpx2.Response]:
        url = self._provider.endpoint.url.removesuffix("/") + route
        return self._provider.get(self._sdk_client, url, query)

    async def _post(self, body: Document) -> str:
        call = self._provider.post(self._sdk_client, self.route, body)
        return (await self._document(call, having="id"))["id"]

    async def _text(self, call: Awaitable[httpx2.Response]) -> str:
        response = await self._provider.response_to(call, _TRANSFER_SECONDS)
        if isinstance(response, ServerError):
            raise BatchCallFailed(response)
        if not response.is_success:
            raise BatchCallFailed(
                self._provider.error(response.status_code, response.headers, text_in(response))
            )
        return text_in(response)

    async def _document(self, call: Awaitable[httpx2.Response], having: str | None = None) -> Document:
        text = await self._text(call)
        document = as_dict(parsed(text))
        if not document or (having and not as_str(document.get(having))):
            raise BatchCallFailed(self._provider.error(200, {}, text))
        return document

    async def _lines(self, route: str) -> list[Document]:
        # Not `splitlines`, which also splits at characters that JSON leaves unescaped.
        lines = [parsed(line) for line in (await self._text(self._get(route))).split("\n") if line.strip()]
        if None in lines:
            raise BatchCallFailed(ServerError("failed", "the batch's results were cut off"))
        return as_dicts(lines)

    def _result(self, status: int, document: object) -> Completion | ServerError:
        return self._provider.result(status, {}, json.dumps(document))


class OpenAIBatches(BatchApi):
    route = "/batches"
    _ENDPOINT = "/v1/chat/completions"

    async def create(self, batch: SentBatch, bodies: Mapping[str, Document]) -> str:
        lines = (
            {"custom_id": key, "method": "POST", "url": self._ENDPOINT, "body": bodies[key]}
            for key in batch.keys
        )
        file = await self._document(
            self._upload(b"".join(to_json(line) + b"\n" for line in lines)), having="id"
        )
        fields = {
            "endpoint": self._ENDPOINT,
            "completion_window": "24h",
            "metadata": {"secondreader": batch.token},
        }
        return await self._post({"input_file_id": file["id"], **fields})

    def could_be(self, listed: Document, batch: SentBatch) -> bool:
        return as_dict(listed.get("metadata")).get("secondreader") == batch.token

    def progress(self, status: Document) -> int | None:
        counts = as_dict(status.get("request_counts"))
        ended = status.get("status") in ("completed", "failed", "expired", "cancelled")
        return None if ended else as_count(counts.get("completed")) + as_count(counts.get("failed"))

    async def results(self, batch: SentBatch, status: Document) -> BatchResults:
        """An expired or cancelled batch has results for the requests that it got to."""
        found: dict[str, Completion | ServerError] = {}
        for name in ("error_file_id", "output_file_id"):
            if file := as_str(status.get(name)):
                for line in await self._lines(f"/files/{quote(file, safe='')}/content"):
                    found[as_str(line.get("custom_id"))] = self._line(line)
        if status["status"] == "failed" and not found:
            return self._failure(batch, as_dicts(as_dict(status.get("errors")).get("data")))
        return BatchResults(
            found, {"expired": _EXPIRED, "cancelled": _CANCELLED}.get(status["status"], _MISSING)
        )

    async def _upload(self, data: bytes) -> httpx2.Response:
        file = ("requests.jsonl", data, "application/jsonl")
        return (
            await self._sdk_client.files.with_raw_response.create(file=file, purpose="batch")
        ).http_response

    def _line(self, line: Document) -> Completion | ServerError:
        if response := as_dict(line.get("response")):
            return self._result(as_count(response.get("status_code")) or 200, response.get("body"))
        not_run = {"batch_expired": _EXPIRED, "batch_cancelled": _CANCELLED}
        error = line.get("error")
        return not_run.get(as_str(as_dict(error).get("code"))) or self._result(200, {"error": error})

    def _failure(self, batch: SentBatch, errors: list[Document]) -> BatchResults:
        """A batch fails before any of it is run, and one bad line is enough."""

        def error_of(each: object) -> ServerError:
            return self._provider.error(400, {}, json.dumps({"error": each}))

        whole = ServerError("no_batch", error_of(errors or "it failed, with no reason given").message)
        if any(each.get("code") == "token_limit_exceeded" for each in errors):
            return BatchResults(rest=whole, too_large=True)
        keys = dict(enumerate(batch.keys, 1))
        found = {
            keys[line]: error_of(each) for each in errors if (line := as_count(each.get("line"))) in keys
        }
        return BatchResults(dict(found), rest=None if found else whole)


class AnthropicBatches(BatchApi):
    route = "/v1/messages/batches"

    async def create(self, batch: SentBatch, bodies: Mapping[str, Document]) -> str:
        return await self._post(
            {"requests": [{"custom_id": key, "params": bodies[key]} for key in batch.keys]}
        )

    def could_be(self, listed: Document, batch: SentBatch) -> bool:
        """Its batches carry no label. A wrong match costs only time, since it has none of the keys."""
        try:
            created = datetime.fromisoformat(as_str(listed.get("created_at"))).timestamp()
        except ValueError:
            return False
        size = sum(map(as_count, as_dict(listed.get("request_counts")).values()))
        return size == len(batch.keys) and -_CLOCK_SKEW < created - batch.sent_at < _TRANSFER_SECONDS

    def progress(self, status: Document) -> int | None:
        return None if status.get("processing_status") == "ended" else 0  # it counts nothing until then

    async def results(self, batch: SentBatch, status: Document) -> BatchResults:
        """`results_url` is not followed, since the key would go wherever it points."""
        if status.get("archived_at"):
            return BatchResults()
        lines = await self._lines(f"{self.route}/{quote(batch.id or '', safe='')}/results")
        return BatchResults(
            {as_str(each.get("custom_id")): self._line(as_dict(each.get("result"))) for each in lines}
        )

    def _line(self, result: Document) -> Completion | ServerError:
        not_run = {"expired": _EXPIRED, "canceled": _CANCELLED}.get(as_str(result.get("type")))
        return not_run or self._result(200, result.get("message") or {"error": result.get("error")})
