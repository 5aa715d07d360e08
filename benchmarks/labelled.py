"""Labelled items, for fitting and measuring."""

from __future__ import annotations

import os
from pathlib import Path

from secondreader.datasets.records import Item

from .twins import Side, sides

ROOT = Path(__file__).resolve().parents[1]
SCENES = ROOT / "benchmarks" / "scenes"
DATA = Path(os.environ.get("SECONDREADER_BENCHMARK_DATA") or ROOT.parent / "shared" / "data")


def read(path: Path) -> list[Item]:
    with path.open(encoding="utf-8") as lines:
        return [Item.model_validate_json(line) for line in lines if line.strip()]


def passed(item: Item, rubric: str) -> bool | None:
    """The raters' majority, or None for a tie or no label."""
    votes = [label.passed for label in item.labels if label.rubric == rubric and label.passed is not None]
    return None if 2 * sum(votes) == len(votes) else 2 * sum(votes) > len(votes)


def own_scenes(rubric: str) -> list[Item]:
    """The project's scenes that weights may be fitted on, and that have a label for this rubric."""
    paths = [*sorted(DATA.glob("contrast/*.jsonl")), *sorted(SCENES.glob("fit_*.jsonl"))]
    items = {
        item.content_key(): item for path in paths for item in read(path) if passed(item, rubric) is not None
    }
    return list(items.values())


def own_sides(rubric: str) -> list[Side]:
    """The twins to fit on, and the short scenes, whose fault is their label's note and is not marked."""
    scenes = [
        Side(item, rubric, None if passed(item, rubric) else item.labels[0].note or "faulty")
        for item in own_scenes(rubric)
    ]
    return [*sides("fit", rubric), *scenes]


def public(name: str) -> list[Item]:
    return read(DATA / "public" / f"{name}.jsonl")
