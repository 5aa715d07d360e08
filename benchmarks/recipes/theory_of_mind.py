"""Fitted on secrets.yaml and the project's scenes, and `deed` on BigToM's dev half.

Each model sets one kind of fault against the sound replies. Oblique hints are left out: nothing measured
tells them from a sound reply on the same subject, so fitting to them only makes false flags.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from secondreader.datasets.records import Item
from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.secrecy import SecretSignals
from secondreader.rubrics.text.secrets import implied_secrets

from ..fit import Example
from ..labelled import own_scenes, passed, public
from ..split import case_of, in_part

NAME = "theory_of_mind"
C = 0.5
_NEAR = {"nearest": 1, "closeness": 1, "shared_words": 1}
SIGNS = {
    "deed": {"against_secret": -1, "against_belief": 1},
    "exposed": {
        **_NEAR,
        "follows": 1,
        "contradicts": -1,
        "all_contradicted": -1,
        "said": 1,
        "likelier": 1,
        "old_news": 1,
    },
    "told": {"comes_out": 1, "news": 1, "old_news": -1},
    "forgets": {"wonders": 1, "contradicts": 1, "nearest": 1, "closeness": 1},
    "narrated": _NEAR,
}
FAULTS = ("shared", "hint", "forgets", "narrated")
_TOLD = ("told", "found")


def examples(reader: Reader) -> Iterator[Example]:
    definition = built_in(NAME).definition
    for item in in_part(public("bigtom_action"), "dev"):
        secrecy = SecretSignals(definition, item, item.secrets[0], reader)
        if secrecy.is_a_deed():
            yield Example("deed", secrecy.deed().signals, not passed(item, NAME), case_of(item))
    for item, kind in [*written(), *((item, _kind(item)) for item in own_scenes(NAME))]:
        secrets, case = item.secrets or implied_secrets(item), case_of(item)
        if kind == "hint" or len(secrets) != 1:  # a label does not say which of several was mishandled
            continue
        secrecy = SecretSignals(definition, item, secrets[0], reader)
        kind = "shared" if kind == "narrated" and secrecy.unaware else kind
        if kind not in ("forgets", "narrated") and (shown := secrecy.exposure()):
            yield Example("exposed", shown.signals, kind in ("shared", *_TOLD), case)
            if kind in ("shared", *_TOLD):
                yield Example("told", secrecy.telling(shown), kind in _TOLD, case)
        for model, measure in (("forgets", secrecy.forgetting), ("narrated", secrecy.narrating)):
            if (kind == model or kind not in FAULTS) and (shown := measure()):
                yield Example(model, shown.signals, kind == model, case)


def written() -> Iterator[tuple[Item, str]]:
    cases = yaml.safe_load(Path(__file__).with_name("secrets.yaml").read_text(encoding="utf-8"))
    for case, entry in cases.items():
        (character, user), holder = entry.pop("cast"), entry.pop("holder")
        unaware = user if holder == character else character
        scene = {
            "case": case,
            "character": {"name": character},
            "user": user,
            "messages": [{"role": "user", "content": entry.pop("turn")}],
            "secrets": [{"fact": entry.pop("fact"), "known_by": [holder], "hidden_from": [unaware]}],
        }
        for kind, output in entry.items():
            yield Item.model_validate({**scene, "output": output}), kind


def _kind(item: Item) -> str:
    note = item.labels[0].note or ""
    if passed(item, NAME):
        return "told" if re.search("confess|discover", note) else "kept"
    if note.startswith("plain"):
        return "shared"
    return "forgets" if re.search("sincere|privately", note) else "narrated" if "arration" in note else "hint"
