"""Fake servers that cut prompts as the real ones do. Each keeps, in `cuts`, the calls that lost something."""

import json

from .fake_judge import Completion as Scripted
from .fake_judge import FakeJudge, Response, _envelope, default_script, error

PER_TURN = 4  # the chat template's tokens


class Cutting(FakeJudge):
    """Reads the last `context` tokens, says so in `usage`, and tells nothing else about itself."""

    fingerprint = None

    def __init__(self, context, *, characters=4.0, tells=True, counts=True):
        super().__init__()
        self.context, self.characters, self.tells, self.counts = context, characters, tells, counts
        self.cuts = []
        self.written = None  # the reply's tokens, where a test needs a number

    def tokens(self, text):
        """A tokenizer that spends `characters` on a token, but like any other has a token for "the"."""
        return text.count("the ") + round(len(text.replace("the ", "")) / self.characters)

    def length(self, turns):
        return sum(self.tokens(each["content"]) + PER_TURN for each in turns)

    def read(self, turns, max_tokens):
        return min(self.length(turns), self.context)

    def pages(self):
        return {}

    def _get(self, path, headers):
        page = self.pages().get(path) if self.tells else None
        return Response(body=page) if page else error(404, "Not found")

    def _reply(self, call, script, max_tokens):
        """The scripted reply, cut off at `max_tokens`, and the two counts."""
        turns = call.body.setdefault("messages", [{"role": "user", "content": call.body.get("prompt")}])
        read = self.read(turns, max_tokens)
        if read < self.length(turns):
            self.cuts.append(call)
        reply = script(call) or default_script(call)
        text = reply if isinstance(reply, str) else json.dumps(reply)
        written = self.written or self.tokens(text)
        if written > max_tokens:
            return Scripted(text[:9], "length"), read, max_tokens
        return Scripted(text), read, written

    def _respond(self, path, headers, data):
        call, script = self._take(path, headers, data)
        reply, read, written = self._reply(call, script, call.body["max_tokens"])
        reply.usage = {"prompt_tokens": read, "completion_tokens": written} if self.counts else {}
        return Response(body=_envelope(call, reply) | {"system_fingerprint": self.fingerprint})


class KoboldCpp(Cutting):
    """Drops the front, so that the prompt and all of `max_tokens` fit."""

    def read(self, turns, max_tokens):
        return min(self.length(turns), self.context - min(max_tokens, self.context // 2))

    def pages(self):
        return {
            "/v1/models": {"data": [{"id": "koboldcpp/m", "owned_by": "koboldcpp"}]},
            "/api/extra/true_max_context_length": {"value": self.context},
        }


class DroppingTurns(Cutting):
    """Drops whole turns, oldest first, but not the system's, the first `kept` or the last."""

    kept = 0

    def read(self, turns, max_tokens):
        turns = list(turns)
        first = self.kept + (turns[0]["role"] == "system")
        while self.length(turns) > self.context and first < len(turns) - 1:
            del turns[first]
        return min(self.length(turns), self.context)


class LMStudio(DroppingTurns):
    kept = 1

    def pages(self):
        return {
            "/v1/models": {"data": [{"id": "m", "owned_by": "organization_owner"}]},
            "/api/v0/models": {"data": [{"id": "m", "loaded_context_length": self.context}]},
        }


class Ollama(DroppingTurns):
    """Its own API as well. It tells its context only once a call has loaded the model."""

    fingerprint = "fp_ollama"
    version = "0.24.0"

    def pages(self):
        loaded = [{"name": "m:latest", "context_length": self.context}] * bool(self.calls)
        return {"/api/ps": {"models": loaded}, "/api/version": {"version": self.version}}

    def _respond(self, path, headers, data):
        if not path.startswith("/api/"):
            return super()._respond(path, headers, data)
        call, script = self._take(path, headers, data)
        body, text = call.body, "prompt" in call.body
        self.context = body["options"].get("num_ctx", self.context)
        reply, read, written = self._reply(call, script, body["options"]["num_predict"])
        if call in self.cuts and body.get("truncate") is False and self.version != "0.12.5":
            self.cuts.remove(call)
            return Response(400, body={"error": "the input length exceeds the context length"})
        said = {"response": reply.content} if text else {"message": {"content": reply.content}}
        counts = {"prompt_eval_count": read, "eval_count": written}
        return Response(
            body={"model": body["model"], "done": True, "done_reason": reply.finish} | said | counts
        )
