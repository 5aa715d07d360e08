"""Instruct formats: chat messages as one text, for /v1/completions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .records import InstructFormat

# These leave out the BOS token, which servers add.
FORMATS = {
    "alpaca": InstructFormat(
        system="{text}\n\n",
        user="### Instruction:\n{text}\n\n",
        assistant="### Response:\n{text}\n\n",
        stop=["### Instruction:"],
    ),
    "chatml": InstructFormat(
        system="<|im_start|>system\n{text}<|im_end|>\n",
        user="<|im_start|>user\n{text}<|im_end|>\n",
        assistant="<|im_start|>assistant\n{text}<|im_end|>\n",
        stop=["<|im_end|>", "<|im_start|>"],
    ),
    "gemma": InstructFormat(
        user="<start_of_turn>user\n{text}<end_of_turn>\n",
        assistant="<start_of_turn>model\n{text}<end_of_turn>\n",
        stop=["<end_of_turn>"],
    ),
    "llama3": InstructFormat(
        system="<|start_header_id|>system<|end_header_id|>\n\n{text}<|eot_id|>",
        user="<|start_header_id|>user<|end_header_id|>\n\n{text}<|eot_id|>",
        assistant="<|start_header_id|>assistant<|end_header_id|>\n\n{text}<|eot_id|>",
        stop=["<|eot_id|>"],
    ),
    "mistral": InstructFormat(user="[INST] {text} [/INST]", assistant=" {text}</s>", stop=["</s>", "[INST]"]),
    "vicuna": InstructFormat(
        system="{text}\n\n", user="USER: {text}\n", assistant="ASSISTANT: {text}</s>\n", stop=["\nUSER:"]
    ),
}


def as_text(messages: Sequence[Mapping[str, str]], form: InstructFormat) -> str:
    """The messages as one prompt, which ends where the model's reply begins."""
    pieces, carried = [], ""
    for message in messages:
        role, text = message["role"], message["content"]
        if role == "system" and form.system is None:
            carried += f"{text}\n\n"
            continue
        if carried and role != "user":
            pieces.append(_filled(form.user, carried.rstrip()))
        template = {"system": form.system, "assistant": form.assistant}.get(role) or form.user
        pieces.append(_filled(template, carried + text if role == "user" else text))
        carried = ""
    if carried:
        pieces.append(_filled(form.user, carried.rstrip()))
    # A space belongs to the token after it, so a prompt that ends in one tokenizes badly.
    return "".join(pieces) + form.assistant.partition("{text}")[0].rstrip(" ")


def _filled(template: str, text: str) -> str:
    before, _, after = template.partition("{text}")
    return before + text + after
