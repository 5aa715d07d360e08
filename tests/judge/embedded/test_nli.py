import json
import math

import numpy as np
import pytest
from scipy.special import erf, log_softmax, softmax

from secondreader.judge.embedded.convert_nli import convert_nli
from secondreader.judge.embedded.models import TOKENIZER
from secondreader.judge.embedded.nli import Nli
from secondreader.judge.interface import Unreadable
from support.models import small_reader
from support.tiny_hub import FILES, VOCABULARY, safetensors

WIDTH, HEADS, LAYERS = 128, 2, 2
LABELS = {"0": "contradiction", "1": "entailment", "2": "neutral"}  # not the order that is returned


def weights():
    shapes = {
        "deberta.embeddings.word_embeddings": (len(VOCABULARY), WIDTH),
        "deberta.embeddings.LayerNorm": (WIDTH,),
        "deberta.encoder.rel_embeddings": (512, WIDTH),
        "deberta.encoder.LayerNorm": (WIDTH,),
        "pooler.dense": (WIDTH, WIDTH),
        "classifier": (3, WIDTH),
    }
    for number in range(LAYERS):
        at = f"deberta.encoder.layer.{number}"
        shapes |= {f"{at}.attention.self.{part}_proj": (WIDTH, WIDTH) for part in ("query", "key", "value")}
        shapes |= {
            f"{at}.{part}.dense": (WIDTH, WIDTH) for part in ("attention.output", "intermediate", "output")
        }
        shapes |= {f"{at}.{part}.LayerNorm": (WIDTH,) for part in ("attention.output", "output")}
    random = np.random.default_rng(0)
    found = {f"{name}.weight": random.normal(len(shape) == 1, 0.12, shape) for name, shape in shapes.items()}
    found |= {f"{name}.bias": random.normal(0, 0.1, shape[0]) for name, shape in shapes.items()}
    return {name: tensor.astype("<f2") for name, tensor in found.items()}


def plain_deberta(ids):
    w = {name: tensor.astype(float) for name, tensor in weights().items()}

    def dense(x, name):
        return x @ w[f"{name}.weight"].T + w[f"{name}.bias"]

    def norm(x, name):
        x = x - x.mean(-1, keepdims=True)
        return x / x.std(-1, keepdims=True) * w[f"{name}.weight"] + w[f"{name}.bias"]

    def gelu(x):
        return x * (1 + erf(x / math.sqrt(2))) / 2

    def bucket(d):
        far = abs(d) > 128 and math.ceil(math.log(abs(d) / 128) / math.log(511 / 128) * 127) + 128
        return 256 + int(math.copysign(far or d, d))

    where = np.array([[bucket(i - j) for j in range(len(ids))] for i in range(len(ids))])
    rows, layers = np.arange(len(ids)), []
    positions = norm(w["deberta.encoder.rel_embeddings.weight"], "deberta.encoder.LayerNorm")
    x = norm(w["deberta.embeddings.word_embeddings.weight"][ids], "deberta.embeddings.LayerNorm")
    for number in range(LAYERS):
        at, mixed = f"deberta.encoder.layer.{number}", []
        for head in np.split(np.arange(WIDTH), HEADS):
            q, k, v, pq, pk = (
                dense(given, f"{at}.attention.self.{part}_proj")[:, head]
                for given, part in (
                    (x, "query"),
                    (x, "key"),
                    (x, "value"),
                    (positions, "query"),
                    (positions, "key"),
                )
            )
            scores = q @ k.T + (q @ pk.T)[rows[:, None], where] + (k @ pq.T)[rows[None], where]
            mixed.append(softmax(scores / math.sqrt(3 * len(head)), axis=1) @ v)
        x = norm(
            x + dense(np.hstack(mixed), f"{at}.attention.output.dense"), f"{at}.attention.output.LayerNorm"
        )
        x = norm(
            x + dense(gelu(dense(x, f"{at}.intermediate.dense")), f"{at}.output.dense"),
            f"{at}.output.LayerNorm",
        )
        layers.append(x)
    return log_softmax(dense(gelu(dense(x[0], "pooler.dense")), "classifier"))[[1, 2, 0]], layers[0]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nli")
    sizes = {"hidden_size": WIDTH, "num_attention_heads": HEADS, "num_hidden_layers": LAYERS}
    (folder / "config").write_text(json.dumps({**sizes, "layer_norm_eps": 1e-7, "id2label": LABELS}))
    (folder / "weights").write_bytes(safetensors(weights()))
    (folder / TOKENIZER).write_bytes(FILES[TOKENIZER])
    convert_nli(folder / "config", folder / "weights", folder, lambda _: None)
    return Nli(folder)


@pytest.mark.parametrize("length", [3, 40, 300])
def test_the_converted_model_computes_what_the_original_does(tiny, length):
    ids = np.random.default_rng(length).integers(len(VOCABULARY), size=length).tolist()
    found, (entailment, first_layer) = tiny.encode(ids, [slice(0, 2), slice(2, 3)]), plain_deberta(ids)
    assert found.entailment == pytest.approx(entailment, abs=0.15)
    assert found.parts[0] == pytest.approx(np.tile(first_layer[:2].mean(axis=0), 2), abs=0.15)


def test_the_real_model_tells_what_follows_from_what_is_open_and_what_is_false():
    claims = ["Tom has the key.", "Tom is Mira's brother.", "Mira kept the key."]
    found = small_reader().entailments([("Mira gave the key to Tom.", claim) for claim in claims])
    assert np.argmax(found, axis=1).tolist() == [0, 1, 2]
    assert np.exp(found).sum(axis=1) == pytest.approx(1)


def test_story_text_holds_no_special_token():
    ids, _ = small_reader()._nli.tokenise(["a [SEP] b [CLS] \ud800"], "c [SEP]")
    assert (ids.count(ids[0]), ids.count(ids[-1])) == (1, 2)


def test_a_pair_past_the_window_is_refused_rather_than_cut():
    with pytest.raises(Unreadable, match="tokens"):
        small_reader().entailments([("word " * 2000, "A claim.")])
