"""A model hub on loopback that serves a tiny T5 with random weights."""

import hashlib
import json
import string
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

from secondreader.judge.embedded.models import CONFIG, TOKENIZER, WEIGHTS, File, Model

WIDTH, HIDDEN, HEADS, LAYERS = 32, 48, 4, 2
SPECIAL = ["<pad>", "</s>", "<unk>", "<extra_id_0>"]
VOCABULARY = [*SPECIAL, "▁", "▁yes", "▁Yes", "▁no", "▁No", *string.ascii_letters, *"0123456789.,?!'\"()/_-é"]


def tensors():
    size = len(VOCABULARY) + 3  # real models pad their vocabulary too
    shapes = {"shared": (size, WIDTH), "lm_head": (size, WIDTH)}
    for side, kinds in (("encoder", ["SelfAttention"]), ("decoder", ["SelfAttention", "EncDecAttention"])):
        shapes[f"{side}.final_layer_norm"] = (WIDTH,)
        shapes[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias"] = (32, HEADS)
        for number in range(LAYERS):
            block = f"{side}.block.{number}.layer"
            shapes |= {f"{block}.{n}.layer_norm": (WIDTH,) for n in range(len(kinds) + 1)}
            shapes |= {
                f"{block}.{n}.{kind}.{x}": (WIDTH, WIDTH) for n, kind in enumerate(kinds) for x in "qkvo"
            }
            dense = f"{block}.{len(kinds)}.DenseReluDense"
            shapes |= {f"{dense}.wi_{n}": (HIDDEN, WIDTH) for n in (0, 1)} | {f"{dense}.wo": (WIDTH, HIDDEN)}
    random = np.random.default_rng(0)
    return {
        name: random.normal(len(shape) == 1, 1 if "bias" in name else 0.15, shape).astype("<f4")
        for name, shape in shapes.items()
    }


def safetensors(named):
    header, body = {}, b""
    for name, tensor in named.items():
        offsets = [len(body), len(body) + tensor.nbytes]
        header[name] = {"dtype": f"F{8 * tensor.itemsize}", "shape": tensor.shape, "data_offsets": offsets}
        body += tensor.tobytes()
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + body


_FLAGS = {"single_word": False, "lstrip": False, "rstrip": False, "normalized": False, "special": True}
FILES = {
    CONFIG: json.dumps(
        {
            "num_layers": LAYERS,
            "num_decoder_layers": LAYERS,
            "num_heads": HEADS,
            "vocab_size": len(VOCABULARY) + 3,
            "relative_attention_max_distance": 128,
            "layer_norm_epsilon": 1e-6,
        }
    ).encode(),
    TOKENIZER: json.dumps(
        {
            "version": "1.0",
            "added_tokens": [{"id": n, "content": token, **_FLAGS} for n, token in enumerate(SPECIAL)],
            "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "add_prefix_space": True},
            "model": {"type": "Unigram", "unk_id": 2, "vocab": [[token, -1.0] for token in VOCABULARY]},
        }
    ).encode(),
    WEIGHTS: safetensors({f"{name}.weight": tensor for name, tensor in tensors().items()}),
}
TINY = Model(
    "tests/tiny-t5",
    "a" * 40,
    tuple(File(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in FILES.items()),
)


class TinyHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = dict(FILES)
        self.requests = []  # (file, the first byte asked for)
        self.headers = []
        self.honours_ranges = True
        self.drops_at = None  # no byte of a file past this one is sent
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        name = self.path.removeprefix(f"/{TINY.repository}/resolve/{TINY.revision}/")
        asked = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.requests.append((name, asked))
        hub.headers.append(self.headers)
        if name not in hub.files:
            self.send_error(404)
            return
        start = asked if hub.honours_ranges else 0
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(hub.files[name]) - start))
        self.end_headers()
        self.wfile.write(hub.files[name][start : hub.drops_at])

    def log_message(self, *_):
        pass
