"""Fits a rubric's logistic models and writes rubrics/estimates/NAME.json.

    python -m benchmarks.fit NAME [--size large|small] [--dry-run] [--cache FOLDER]

1. In the rubric's estimate, keep measuring (item, reader -> signals) apart from `weights.probability`.
2. Write benchmarks/recipes/NAME.py with `def examples(reader) -> Iterable[Example]`. For each labelled item
   (`labelled.own_scenes(NAME)`), yield `Example(model, signals, target, case_of(item))`, where `target` is
   the event whose probability `model` gives. A rubric may have several models.
3. Optionally set `C` (default 1; lower is more cautious) and `SIGNS = {model: {signal: +1 or -1}}`: a signal
   whose weight comes out against its sign is dropped. `C` may also be a dict by model.
4. For a model with a head, yield `Example.of(model, measured, side)` for each side of the twins. The head is
   fitted on the marked parts, and its scores on held-out cases become the signal `score`.
5. Run this. Measurements are kept on disk, so a run can be cut short and a refit is quick.
The figures printed are cross-validated with whole cases held out. Classes count equally, so 0.5 is the cut.
"""

from __future__ import annotations

import argparse
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score, roc_auc_score
from sklearn.model_selection import GroupKFold

from secondreader.rubrics.estimates.weights import Head, Measured

from .labelled import ROOT
from .reader_cache import cached_reader
from .split import case_of
from .twins import Side

_HEAD_C = 0.005
_LEAST_AUROC = 0.65
_SHORT = 150  # words


@dataclass(frozen=True)
class Example:
    model: str
    signals: Mapping[str, float]
    target: bool
    case: str
    source: str = ""  # the set that it is from; figures are also given for each
    weight: float = 1.0
    measured: Measured | None = None
    marked: Sequence[int] = ()  # the parts of `measured` that are known to be faulty

    @classmethod
    def of(cls, model: str, measured: Measured, side: Side) -> Example:
        marked = [n for n, text in enumerate(measured.texts) if side.marks(text)]
        marked = [0] if side.fault and len(measured.texts) == 1 else marked
        source = "twins" if len(side.item.output.split()) > _SHORT else "short scenes"
        return cls(model, {}, bool(side.fault), case_of(side.item), source, 1.0, measured, marked)


def fit_head(examples: Sequence[Example]) -> Head:
    """Every part of a sound reply is sound. Of a faulty reply, only the marked parts are used."""
    rows: dict[bytes, tuple[Any, bool]] = {}
    for example in sorted(examples, key=lambda example: example.target):
        states = example.measured.states
        for row in states[list(example.marked)] if example.target else states:
            rows.setdefault(row.tobytes(), (row, example.target))
    table, targets = map(np.array, zip(*rows.values(), strict=True))
    centre, spread = table.mean(axis=0), table.std(axis=0) + 1e-3
    model = LogisticRegression(C=_HEAD_C, class_weight="balanced", tol=1e-3, max_iter=300)
    return Head(centre, spread, model.fit((table - centre) / spread, targets).coef_[0])


def with_held_out_scores(examples: Sequence[Example]) -> list[Example]:
    """Each example gets the signals of its worst part, from a head that never saw its case."""
    cases, scored = [example.case for example in examples], list(examples)
    for train, test in GroupKFold(5).split(cases, groups=cases):
        head = fit_head([examples[n] for n in train])
        for n in test:
            worst = max(head.signals(examples[n].measured), key=lambda signals: signals["score"])
            scored[n] = replace(examples[n], signals=worst)
    return scored


def fit(examples: Sequence[Example], c: float, signs: Mapping[str, int]) -> dict[str, Any]:
    """Regularises on standardised signals, and returns weights for the signals as they are."""
    names = sorted(examples[0].signals)
    targets = np.array([example.target for example in examples])
    shares = np.array([example.weight for example in examples])
    for side in (targets, ~targets):
        shares[side] *= sum(example.weight for example in examples) / 2 / shares[side].sum()
    while names:
        table = np.array([[example.signals[name] for name in names] for example in examples], dtype=float)
        centre, spread = table.mean(axis=0), np.where(table.std(axis=0) > 1e-9, table.std(axis=0), 1)
        model: Any = LogisticRegression(C=c, max_iter=1000).fit((table - centre) / spread, targets, shares)
        agreement = [signs.get(name, 0) * weight for name, weight in zip(names, model.coef_[0], strict=True)]
        if min(agreement) >= 0:
            weights = model.coef_[0] / spread
            return {
                "bias": round(float(model.intercept_[0] - weights @ centre), 5),
                "weights": {name: round(float(w), 5) for name, w in zip(names, weights, strict=True)},
            }
        names.pop(int(np.argmin(agreement)))
    return {"bias": 0.0, "weights": {}}


def held_out_logits(examples: Sequence[Example], c: float, signs: Mapping[str, int]) -> list[float]:
    cases = [example.case for example in examples]
    logits = [0.0] * len(examples)
    for train, test in GroupKFold(min(10, len(set(cases)))).split(cases, groups=cases):
        if len({examples[n].target for n in train}) == 2:
            fitted = fit([examples[n] for n in train], c, signs)
            for n in test:
                logits[n] = fitted["bias"] + sum(
                    w * examples[n].signals[k] for k, w in fitted["weights"].items()
                )
    return logits


def describe(examples: Sequence[Example], logits: Sequence[float]) -> str:
    targets = [example.target for example in examples]
    counts = f"n {len(targets)} ({sum(targets)} true)"
    if len(set(targets)) < 2:
        right = sum((logit >= 0) == targets[0] for logit in logits)
        return f"{counts}, {right} right"
    balanced = balanced_accuracy_score(targets, [logit >= 0 for logit in logits])
    return f"{counts}, balanced accuracy {balanced:.2f}, AUROC {roc_auc_score(targets, logits):.2f}"


def fit_recipe(recipe: Any, examples: Sequence[Example]) -> dict[str, Any]:
    models = {}
    for model in sorted({example.model for example in examples}):
        own = [example for example in examples if example.model == model]
        if len({example.target for example in own}) < 2:
            raise SystemExit(f"The model {model!r} needs examples of both kinds.")
        c, signs = getattr(recipe, "C", 1.0), getattr(recipe, "SIGNS", {}).get(model, {})
        c = c.get(model, 1.0) if isinstance(c, dict) else c
        own = with_held_out_scores(own) if own[0].measured else own
        logits = held_out_logits(own, c, signs)
        models[model] = fit(own, c, signs)
        print(f"  {model}: {describe(own, logits)}")
        for source in sorted({example.source for example in own} - {""}):
            rows = [n for n, example in enumerate(own) if example.source == source]
            print(f"    {source}: {describe([own[n] for n in rows], [logits[n] for n in rows])}")
        print(f"    {json.dumps(models[model])}")
        if roc_auc_score([example.target for example in own], logits) < _LEAST_AUROC:
            print("    It is too near chance, and is left out.")
            del models[model]
        elif own[0].measured:
            head = asdict(fit_head(own)).items()
            models[model]["head"] = {key: b64encode(array.astype("<f2")).decode() for key, array in head}
    return models


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rubric")
    parser.add_argument("--size", choices=["large", "small"], help="default: both")
    parser.add_argument("--cache", type=Path, help="the folder that keeps measurements")
    parser.add_argument("--dry-run", action="store_true", help="print the figures and write nothing")
    options = parser.parse_args()
    recipe = import_module(f"benchmarks.recipes.{options.rubric}")
    file = ROOT / "rubrics" / "estimates" / f"{options.rubric}.json"
    for size in [options.size] if options.size else ["small", "large"]:
        reader = cached_reader(size, options.cache)  # pyright: ignore[reportArgumentType]
        print(reader.name, flush=True)
        models = fit_recipe(recipe, list(recipe.examples(reader)))
        reader.close()
        if not options.dry_run:
            kept = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
            text = json.dumps({**kept, reader.name: models}, indent=2, sort_keys=True)
            file.write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
