"""What the user is told before anything is sent. Each thing is said once, with where it applies."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...datasets.digest import digest
from ...datasets.formats.base import listed
from .cells import PlannedCell
from .rolls import PlannedRoll

_Names = dict[str, None]  # a set that keeps its order


def warnings_of(cells: Sequence[PlannedCell]) -> list[str]:
    """Builds each cell's first prompt, so it also raises whatever that would."""
    presets: dict[str, _Names] = defaultdict(dict)  # by note
    cases: dict[str, _Names] = defaultdict(dict)
    requests: dict[tuple[str, str], _Names] = defaultdict(dict)
    for cell in cells:
        preset, case = cell.draft.preset or "", cell.scene.label
        replayed = PlannedRoll(cell, 1).replayed()
        for note in cell.preset_notes:
            presets[note][preset] = None
        for note in [*cell.case_notes, *(replayed.notes if replayed else ())]:
            presets[note][preset] = cases[note][case] = None
        if not cell.tested.function:
            sent = replayed.prompt if replayed else cell.system
            requests[case, digest(cell.tested.name, sent, cell.draft.settings)][preset] = None

    every = {cell.draft.preset for cell in cells}
    warnings = list(dict.fromkeys(warning for cell in cells for warning in cell.scene.warnings))
    for note, names in presets.items():
        where = [_named("case", cases[note])] if note in cases else []
        if not where or names.keys() != every:
            where.append(
                _named("preset", names) if names.keys() != every or len(every) == 1 else "every preset"
            )
        warnings.append(f"{' with '.join(where)}: {note}.")
    return [*warnings, *_alike(requests, cells)]


def _alike(requests: dict[tuple[str, str], _Names], cells: Sequence[PlannedCell]) -> Iterator[str]:
    """A comparison of presets that send the same request would measure only chance."""
    groups: dict[str, list[str]] = defaultdict(list)
    for (case, _), names in requests.items():
        if len(names) > 1:
            groups[case].append(" and ".join(names))
    has_own = {cell.scene.label for cell in cells if cell.scene.card_system}
    cases: dict[str, _Names] = defaultdict(dict)
    for case, alike in groups.items():
        note = f"these presets send the same request: {listed(dict.fromkeys(alike), 4)}."
        if case in has_own:
            note += " The card's own prompts replace theirs, unless a preset has `card_prompts: false`."
        cases[note][case] = None
    for note, names in cases.items():
        yield f"{_named('case', names)}: {note}"


def _named(kind: str, names: _Names) -> str:
    return f"{kind}{'s' * (len(names) > 1)} {listed(names, 4)}"
