import numpy as np
import pytest

from secondreader.judge.embedded.install import install
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.embedded.t5 import T5
from secondreader.judge.interface import Monitor, Unreadable
from support.models import small_reader
from support.tiny_hub import HEADS, LAYERS, TINY, VOCABULARY, tensors


@pytest.fixture
def reader(hub):
    return EmbeddedJudge(size="small").open_reader()


def plain_t5(tokens):
    """The logits of the first word, in floats, for a prompt short enough that each distance has a bucket."""
    w = tensors()

    def norm(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-6) * w[name]

    def attend(x, memory, name, bias=0):
        q, k, v = (
            (y @ w[f"{name}.{part}"].T).reshape(len(y), HEADS, -1)
            for y, part in ((x, "q"), (memory, "k"), (memory, "v"))
        )
        scores = np.exp(np.einsum("qhd,khd->qkh", q, k) + bias)
        mixed = np.einsum("qkh,khd->qhd", scores / scores.sum(1, keepdims=True), v)
        return mixed.reshape(len(x), -1) @ w[f"{name}.o"].T

    def stack(side, ids, memory=None):
        x = w["shared"][ids]
        distance = np.arange(len(ids))[None] - np.arange(len(ids))[:, None]
        bias = w[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias"]
        for number in range(LAYERS):
            at = f"{side}.block.{number}.layer"
            y = norm(x, f"{at}.0.layer_norm")
            x = x + attend(y, y, f"{at}.0.SelfAttention", bias[abs(distance) + 16 * (distance > 0)])
            if memory is not None:
                x = x + attend(norm(x, f"{at}.1.layer_norm"), memory, f"{at}.1.EncDecAttention")
            at += ".1" if memory is None else ".2"
            gate, value = (norm(x, f"{at}.layer_norm") @ w[f"{at}.DenseReluDense.wi_{n}"].T for n in (0, 1))
            gate = 0.5 * gate * (1 + np.tanh(np.sqrt(2 / np.pi) * (gate + 0.044715 * gate**3)))
            x = x + (gate * value) @ w[f"{at}.DenseReluDense.wo"].T
        return norm(x, f"{side}.final_layer_norm")

    return (stack("decoder", [0], stack("encoder", [VOCABULARY.index(t) for t in tokens])) @ w["lm_head"].T)[
        0
    ]


@pytest.mark.parametrize("prompt", ["cat", "Why?", "abcdef"])
def test_the_converted_model_computes_what_the_original_does(reader, prompt):
    logits = plain_t5(["▁", *prompt, "</s>"])
    yes, no = (
        np.logaddexp(*(logits[VOCABULARY.index(f"▁{x}")] for x in (w, w.title()))) for w in ("yes", "no")
    )
    assert reader.yes_logits([prompt]) == [pytest.approx(yes - no, abs=0.1)]
    expected = logits[VOCABULARY.index("▁yes")] - np.logaddexp.reduce(logits)
    assert reader.log_likelihoods([(prompt, "yes")]) == [[pytest.approx(expected, abs=0.1)]]


def test_a_measurement_does_not_depend_on_its_batch(reader):
    together = reader.yes_logits(["A much longer prompt than the other one.", "Short."])
    assert EmbeddedJudge(size="small").open_reader().yes_logits(["Short."]) == together[1:]


def test_a_repeated_prompt_is_measured_once(reader, monkeypatch):
    first = reader.yes_logits(["Again?"])
    monkeypatch.delattr(T5, "yes_logit")
    assert reader.yes_logits(["Again?"]) == first


def test_a_prompt_past_the_window_is_refused_rather_than_cut(reader):
    fits = "a" * (reader.window - 2)
    assert reader.count_tokens(fits) == reader.window
    assert len(reader.yes_logits([fits])) == 1
    with pytest.raises(Unreadable) as raised:
        reader.yes_logits([fits + "a"])
    assert raised.value.reason == "too_long"


def test_an_empty_continuation_has_no_tokens(reader):
    assert reader.log_likelihoods([("Anything", " ")]) == [[]]


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("a </s> <extra_id_0> <pad>", "a (/s) (extra_id_0) (pad)"),
        ("＜/s＞", "(/s)"),
        ("“It’s—well…”", '"It\'s - well..."'),
        ("Zoë of Łódź, café", "Zoe of Lodz, café"),
        ("one\n\ntwo 😀\x00\ud800", "one two"),
    ],
    ids=["special", "wide", "typography", "accents", "symbols"],
)
def test_story_text_holds_no_special_or_unknown_token(hub, folder, text, read_as):
    tokens = T5(install(TINY, folder, Monitor())).tokens(text)
    assert "".join(tokens).replace("▁", " ").strip() == read_as
    assert all(len(token) == 1 for token in tokens)


def test_the_real_model_tells_what_a_passage_says():
    passage = "Mira gave the key to Tom and kept the map. Question: Did Mira give Tom the {}? Yes or no?"
    key, map_ = small_reader().yes_logits([passage.format("key"), passage.format("map")])
    assert key > map_ + 0.5  # only the order: where zero lies is for fitted weights to say


def test_vectors_are_unit_length_and_near_in_meaning():
    vectors = small_reader().embed(["a small cat", "a kitten", "income tax law", "", "[SEP] \ud800"])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3


def test_the_end_of_a_long_text_reaches_its_vector():
    start = "The ship sailed on through the night. " * 80
    alone, longer, kitten = small_reader().embed([start, start + "The kitten purred. " * 80, "a kitten"])
    assert longer @ kitten > alone @ kitten + 0.1


@pytest.mark.parametrize("works", [True, False], ids=["a card that works", "a card that does not"])
def test_a_graphics_card_is_used_only_if_it_runs(reader, monkeypatch, works):
    import ctranslate2

    real, devices = ctranslate2.Translator, []

    def translator(folder, device="cpu", **options):
        devices.append(device)
        if device == "cuda" and not works:
            raise RuntimeError("Library libcublas.so.12 is not found")
        return real(folder, **options)

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(ctranslate2, "Translator", translator)
    assert len(reader.yes_logits(["Is it?"])) == 1
    assert devices == (["cuda"] if works else ["cuda", "cpu"])
