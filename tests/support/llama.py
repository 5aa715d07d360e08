"""A real llama-server on loopback, and the small model that it serves.

    python tests/support/llama.py OUT.gguf [REPOSITORY [Q8_0|Q4_0]]

writes the model, or another SmolLM2 or SmolLM3. Tests find it through SECONDREADER_TEST_GGUF, and
the server through SECONDREADER_TEST_LLAMA_SERVER or PATH.
"""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

import pytest

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "*.jinja", "model*.safetensors"]


@contextmanager
def llama_server(log, *more, context):
    """Yields the server's address, or skips."""
    program = os.environ.get("SECONDREADER_TEST_LLAMA_SERVER") or "llama-server"
    model = os.environ.get("SECONDREADER_TEST_GGUF")
    if not shutil.which(program):
        pytest.skip("needs llama-server on PATH, or SECONDREADER_TEST_LLAMA_SERVER")
    if not (model and Path(model).is_file()):
        pytest.skip("needs SECONDREADER_TEST_GGUF: `python tests/support/llama.py OUT.gguf` writes the file")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    options = ["-m", model, "--host", "127.0.0.1", "--port", str(port), "-c", str(context), "-np", "1"]
    options += ["-t", "1"]  # more threads spin while they wait for one that another test has displaced
    with (
        log.open("wb") as output,
        subprocess.Popen([program, *options, *more], stdout=output, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + 120
            while not _is_ready(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    pytest.fail(f"llama-server did not start:\n{log.read_text('utf-8', 'replace')[-2000:]}")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _is_ready(port):
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
    except OSError:
        return False


def write_gguf(out, model=MODEL, precision="Q8_0"):
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import gguf
    from huggingface_hub import snapshot_download

    folder = Path(snapshot_download(model, allow_patterns=_FILES))
    config, tokenizer, chat = (
        json.loads((folder / name).read_text(encoding="utf-8"))
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    unfinished = out.with_name(f"{out.name}.part")
    writer = gguf.GGUFWriter(unfinished, config["model_type"])
    writer.add_name(model.partition("/")[2])
    _describe_model(writer, config)
    template = chat.get("chat_template") or (folder / "chat_template.jinja").read_text(encoding="utf-8")
    _describe_tokenizer(writer, config, tokenizer, template)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weights in chain.from_iterable(map(_tensors, sorted(folder.glob("model*.safetensors")))):
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring pairs in a head, where transformers rotates its two halves.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        kind = gguf.GGMLQuantizationType[
            "F32" if weights.ndim == 1 else "Q8_0" if "embed_tokens" in name else precision
        ]
        target = names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor(target, gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.replace(out)


def _describe_model(writer, config):
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _describe_tokenizer(writer, config, tokenizer, template):
    from gguf import TokenType

    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | added
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {
        token["content"]: TokenType.CONTROL if token["special"] else TokenType.USER_DEFINED
        for token in tokenizer["added_tokens"]
    }
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smaug-bpe" if config["model_type"] == "smollm3" else "smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, TokenType.NORMAL) for token in tokens])
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(template)


def _tensors(path):
    """Each tensor as float32. numpy has no bfloat16, which is the upper half of one."""
    import numpy as np

    data = path.read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    for name, entry in json.loads(data[8:start]).items():
        if name != "__metadata__":
            assert entry["dtype"] == "BF16", f"{name} is {entry['dtype']}"
            first, last = entry["data_offsets"]
            halves = np.frombuffer(data, "<u2", (last - first) // 2, start + first)
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3, 4):
        sys.exit(__doc__)
    write_gguf(Path(sys.argv[1]), *sys.argv[2:])
