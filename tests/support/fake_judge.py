"""A judge server on loopback that speaks both APIs. It tests plumbing, never quality.

    with FakeJudge(lambda call: verdict("fail" if "dagger" in call.prompt else "pass")) as server:
        ...  # point a judge at server.env(), then look at server.calls

A script returns the judge's reply as a dict or as text, a `Completion` to set the envelope too, a
`Response` for any other HTTP answer, `DROP` or `HANG`, or None for the default, which passes everything.
"""

import json
import re
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

from .needs import environment_for

DROP = object()  # closes the connection without a word
HANG = object()  # says nothing until the server stops

_QUESTION = re.compile(r'^Question "(.+)" \(answer one of: (.+)\)$', re.MULTILINE)


@dataclass
class Response:
    status: int = 200
    headers: dict = field(default_factory=dict)
    body: dict | list | str | bytes = b""


@dataclass
class Completion:
    content: dict | str | None
    finish: str = "stop"  # or "length", or "refusal": each API gets its own word
    usage: dict | None = None  # in the API's own terms; by default, a token for every four characters
    model: str | None = None
    logprobs: list | None = None  # chat completions only: each token, with its likeliest alternatives


@dataclass
class Call:
    number: int  # from 1
    path: str
    headers: dict  # names in lower case
    data: bytes
    body: dict

    @property
    def api(self):
        return "anthropic" if self.path.partition("?")[0].endswith("/messages") else "openai"

    @property
    def prompt(self):
        """The text of every message, the system prompt included."""
        if "prompt" in self.body:  # a text completion
            return self.body["prompt"]
        contents = [self.body.get("system"), *(message["content"] for message in self.body["messages"])]
        return "\n\n".join(
            content if isinstance(content, str) else "".join(block["text"] for block in content)
            for content in contents
            if content
        )

    @property
    def schema(self):
        if self.api == "anthropic":
            return self.body.get("output_config", {}).get("format", {}).get("schema")
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def questions(self):
        """Each question's key and options. Empty when the verdict is asked for outright."""
        if self.schema is None:
            return {key: options.split(", ") for key, options in _QUESTION.findall(self.prompt)}
        fields = self.schema["properties"].items()
        return {key: form["enum"] for key, form in fields if "enum" in form and key != "verdict"}


def verdict(outcome="pass", confidence=0.9, evidence=(), rationale="Scripted."):
    return {"evidence": list(evidence), "rationale": rationale, "verdict": outcome, "confidence": confidence}


def answer(choice, confidence=0.9, evidence=(), rationale="Scripted."):
    return {"evidence": list(evidence), "rationale": rationale, "answer": choice, "confidence": confidence}


def error(status, message, headers=None, **fields):
    """An error that both SDKs read."""
    return Response(status, headers or {}, {"type": "error", "error": {"message": message, **fields}})


def default_script(call):
    """A pass; or, where the rubric asks narrow questions, the first option of each."""
    return {key: answer(options[0]) for key, options in call.questions.items()} or verdict()


def in_turn(*replies):
    """A script that gives these in order, and the last one from then on."""
    return lambda call: replies[min(call.number, len(replies)) - 1]


class FakeJudge:
    def __init__(self, script=default_script):
        self.script = script
        self.calls = []
        self.port = 0
        self._lock = threading.Lock()
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def env(self):
        return environment_for(self.url)

    def start(self):
        """After `stop`, comes back on the same port."""
        self._server = _Server(self)
        self.port = self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.close_all()
            self._server = None

    __enter__ = start

    def __exit__(self, *_):
        self.stop()

    def _take(self, path, headers, data):
        """The script is read first, so that a test which has seen a call may safely set the next script."""
        with self._lock:
            script, call = self.script, Call(len(self.calls) + 1, path, headers, data, json.loads(data))
            self.calls.append(call)
        return call, script

    def _get(self, path, headers):
        return error(404, "Not found")

    def _respond(self, path, headers, data):
        call, script = self._take(path, headers, data)
        if not path.partition("?")[0].endswith(("/chat/completions", "/v1/messages")):
            return error(404, "Not found")
        reply = script(call)
        reply = default_script(call) if reply is None else reply
        if isinstance(reply, dict | str):
            reply = Completion(reply)
        return Response(body=_envelope(call, reply)) if isinstance(reply, Completion) else reply


def _envelope(call, completion):
    text = completion.content
    text = json.dumps(text, ensure_ascii=False) if isinstance(text, dict) else text
    read, written = len(call.prompt) // 4, len(text or "") // 4
    common = {"id": f"fake-{call.number}", "model": completion.model or call.body["model"]}
    if call.api == "anthropic":
        usage = {"input_tokens": read, "output_tokens": written}
        return common | {
            "type": "message",
            "role": "assistant",
            "content": [] if text is None else [{"type": "text", "text": text}],
            "stop_reason": {"stop": "end_turn", "length": "max_tokens"}.get(
                completion.finish, completion.finish
            ),
            "usage": usage if completion.usage is None else completion.usage,
        }
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    finish = {"refusal": "content_filter"}.get(completion.finish, completion.finish)
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish}
    return common | {
        "object": "chat.completion",
        "created": 0,
        "choices": [choice | {"logprobs": completion.logprobs and {"content": completion.logprobs}}],
        "usage": usage if completion.usage is None else completion.usage,
    }


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, judge):
        super().__init__(("127.0.0.1", judge.port), _Handler)
        self.judge = judge
        self.stopping = threading.Event()
        self.connections = set()

    def server_bind(self):
        # HTTPServer's own would look the host's name up.
        TCPServer.server_bind(self)

    def process_request(self, request, client_address):
        self.connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request):
        self.connections.discard(request)
        super().close_request(request)

    def close_all(self):
        self.shutdown()
        self.server_close()
        self.stopping.set()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # a client may hang up at any point
            super().handle()

    def do_GET(self):
        self._send(self.server.judge._get(self.path, self._headers()))

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        data = self.rfile.read(length)
        self._send(
            self.server.judge._respond(self.path, self._headers(), data) if len(data) == length else DROP
        )

    def _headers(self):
        return {name.lower(): value for name, value in self.headers.items()}

    def _send(self, response):
        if response is HANG:
            self.server.stopping.wait()
        if response is HANG or response is DROP:
            self.close_connection = True
            return
        body, kind = response.body, "application/json"
        if isinstance(body, str):
            body, kind = body.encode(), "text/html" if body.lstrip().startswith("<") else kind
        elif not isinstance(body, bytes):
            body = json.dumps(body).encode()
        self.send_response(response.status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **response.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
