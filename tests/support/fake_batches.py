"""A fake judge server that also has both batch APIs, in the forms that their SDKs' types give.

The script answers each request of a batch. It may also return `NOT_RUN`, for one that the batch never ran.
"""

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes

from .fake_judge import FakeJudge, Response, error

NOT_RUN = object()


@dataclass
class Batch:
    id: str
    api: str
    requests: dict  # each body, by its custom_id
    metadata: dict | None
    created: str = field(default_factory=lambda: datetime.now(UTC).isoformat())
    results: dict | None = None
    errors: list | None = None


class FakeBatches(FakeJudge):
    def __init__(self):
        super().__init__()
        self.batches = {}
        self.files = {}
        self.direct = 0  # calls that came in no batch
        self.polls = 0
        self.holding = False  # while it is set, no batch ends
        self.ending = "expired"  # or "cancelled": how a batch with a request that was not run ends
        self.validate = lambda batch: None  # OpenAI's errors for a batch that fails as a whole
        self.meddle = lambda what, response: response  # given "create", "status" or "results"

    @property
    def sizes(self):
        return [len(batch.requests) for batch in self.batches.values()]

    def _respond(self, path, headers, data):
        if path == "/v1/files":
            form = message_from_bytes(f"Content-Type: {headers['content-type']}\r\n\r\n".encode() + data)
            parts = {
                part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
                for part in form.get_payload()
            }
            assert parts["purpose"] == b"batch"
            self.files[name := f"file-{len(self.files)}"] = parts["file"]
            return Response(body={"id": name, "object": "file"})
        if not path.endswith("/batches"):
            self.direct += 1
            return super()._respond(path, headers, data)
        body = json.loads(data)
        if "requests" in body:
            api, pairs = "anthropic", [(each["custom_id"], each["params"]) for each in body["requests"]]
        else:
            lines = [json.loads(line) for line in self.files[body["input_file_id"]].splitlines()]
            assert {(each["method"], each["url"]) for each in lines} == {("POST", body["endpoint"])}
            api, pairs = "openai", [(each["custom_id"], each["body"]) for each in lines]
        assert len(dict(pairs)) == len(pairs) and all(len(key) <= 64 for key, _ in pairs)
        batch = Batch(f"batch_{len(self.batches)}", api, dict(pairs), body.get("metadata"))
        self.batches[batch.id] = batch
        return self.meddle("create", Response(body=self._status(batch)))

    def _get(self, path, headers):
        match path.partition("?")[0].replace("/messages", "").split("/")[2:]:
            case ["batches"]:
                return Response(
                    body={"data": [self._status(each) for each in reversed(self.batches.values())]}
                )
            case ["batches", name] if name in self.batches:
                self.polls += 1
                self._run(self.batches[name])
                return self.meddle("status", Response(body=self._status(self.batches[name])))
            case ["batches", name, "results"] | ["files", name, "content"] if name in self.files:
                return self.meddle("results", Response(body=self.files[name]))
        return error(404, "Not found")

    def _run(self, batch):
        if self.holding or batch.results is not None:
            return
        batch.errors = self.validate(batch)
        path = "/v1/messages" if batch.api == "anthropic" else "/v1/chat/completions"
        requests = [] if batch.errors else batch.requests.items()
        batch.results = {key: FakeJudge._respond(self, path, {}, json.dumps(body)) for key, body in requests}
        for key, result in reversed(batch.results.items()):  # the order is not promised
            file, line = self._line(batch, result)
            text = json.dumps({"custom_id": key, **line}, ensure_ascii=False)
            self.files[file] = self.files.get(file, b"") + text.encode() + b"\n"

    def _line(self, batch, result):
        if batch.api == "anthropic":
            if result is NOT_RUN:
                return batch.id, {"result": {"type": self.ending.replace("ll", "l")}}
            if result.status == 200:
                return batch.id, {"result": {"type": "succeeded", "message": result.body}}
            return batch.id, {"result": {"type": "errored", "error": result.body}}
        if result is NOT_RUN:
            return f"{batch.id}-errors", {"response": None, "error": {"code": f"batch_{self.ending}"}}
        file = f"{batch.id}-{'output' if result.status == 200 else 'errors'}"
        return file, {"response": {"status_code": result.status, "body": result.body}, "error": None}

    def _status(self, batch):
        ended = batch.results is not None
        if batch.api == "anthropic":
            return {
                "id": batch.id,
                "created_at": batch.created,
                "processing_status": "ended" if ended else "in_progress",
                "request_counts": {"succeeded" if ended else "processing": len(batch.requests)},
                "results_url": "http://127.0.0.1:9/results" if ended else None,
            }
        unfinished = ended and NOT_RUN in batch.results.values()
        status = "failed" if batch.errors else self.ending if unfinished else "completed"
        files = {"output_file_id": f"{batch.id}-output", "error_file_id": f"{batch.id}-errors"}
        return {
            "id": batch.id,
            "status": status if ended else "in_progress",
            "metadata": batch.metadata,
            "errors": batch.errors and {"object": "list", "data": batch.errors},
            **{name: file if file in self.files else None for name, file in files.items()},
        }
