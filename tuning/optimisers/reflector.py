"""The reflector as DSPy's language model, so that its calls go through our client, cache and caps."""

from __future__ import annotations

from collections.abc import Sequence

import dspy
from dspy.lm15 import Message, Request, Response, TextPart, Usage
from dspy.utils.exceptions import AdapterParseError

from ...datasets.errors import SecondReaderError
from .records import Reflect


class UnusableReply(Exception):
    """The reflector gave no reply in the form that was asked for."""


def predict(signature: type[dspy.Signature], reflect: Reflect, **inputs: str) -> dspy.Prediction:
    """Raises `UnusableReply`, or whatever `reflect` raised."""
    engine = _Engine(reflect)
    model = dspy.BaseLM("reflector", engine=engine, cache=False, num_retries=0)  # type: ignore[arg-type]
    try:
        with dspy.context(lm=model, adapter=dspy.JSONAdapter(), disable_history=True):
            return dspy.Predict(signature)(**{name: _escaped(text) for name, text in inputs.items()})
    except (AdapterParseError, ValueError):
        fields = ", ".join(f"`{name}`" for name in signature.output_fields)
        raise engine.error or UnusableReply(f"its reply was not a JSON object with {fields}") from None


class _Engine:
    """It keeps an error that DSPy would wrap in its own."""

    def __init__(self, reflect: Reflect) -> None:
        self._reflect = reflect
        self.error: SecondReaderError | None = None

    def complete(self, request: Request) -> Response:
        system = request.system if isinstance(request.system, str) else _text(request.system or ())
        messages = [{"role": each.role, "content": _text(each.parts)} for each in request.messages]
        try:
            text = self._reflect([{"role": "system", "content": system}, *messages])
        except SecondReaderError as error:
            text, self.error = "", error
        usage = Usage(input_tokens=0, output_tokens=0, total_tokens=0)
        message = Message.assistant([TextPart(text or "{}")])
        return Response(id=None, model="reflector", message=message, finish_reason="stop", usage=usage)


def _escaped(text: str) -> str:
    """Breaks up the sequences that DSPy would read as its own markup."""
    return text.replace("<<CUSTOM-TYPE", "<CUSTOM TYPE").replace("[[ ##", "[[ #")


def _text(parts: Sequence[object]) -> str:
    return "".join(part.text for part in parts if isinstance(part, TextPart))
