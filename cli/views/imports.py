"""What was found in the files, and what was stored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...calibration.words import count
from ...datasets.formats.base import Unmatched, listed
from ...datasets.formats.reading import FileSummary
from ...service.items.dry_run import DryRun
from ...store.items import Imported
from ..terminal import say, shortened, table, warn

_MOST_FILES = 12


def imported_line(imported: Imported) -> str:
    kinds = [
        (imported.items, imported.new_items, "item"),
        (imported.labels, imported.new_labels, "label"),
        (imported.verdicts, imported.new_verdicts, "outside verdict"),
    ]
    parts = [
        count(given, name) + (f" ({given - new:,} already stored)" if new < given else "")
        for given, new, name in kinds
        if given
    ]
    return f"Run {imported.run}: {', '.join(parts)}."


def show_files(files: Sequence[FileSummary]) -> None:
    if len(files) > _MOST_FILES:
        for title, number in Counter(each.title for each in files).items():
            say(f"{count(number, 'file')}: {title}")
        return
    for each in files:
        say(f"{each.file}: {each.title}")
        for line in each.lines:
            say(line, "dim", indent=2)


def show_problems(warnings: Sequence[str], unmatched: Sequence[Unmatched] = ()) -> None:
    for warning in warnings:
        warn(f"Warning: {warning}")
    if unmatched:
        warn(f"{count(len(unmatched), 'label')} could not be stored:")
    for each in unmatched:
        warn(f"  {each.place}: {each.rubric}, {each.answer}: {each.why}")


def show_dry_run(found: DryRun) -> None:
    show_files(found.files)
    totals = [
        f"{count(found.items, 'item')} in {count(found.cases, 'case')}"
        + (f" ({found.empty:,} empty)" if found.empty else ""),
        found.labels and count(found.labels, "label"),
        found.verdicts and count(found.verdicts, "outside verdict"),
    ]
    say(f"\nRun {found.run}: {', '.join(each for each in totals if each)}.", "bold")
    for title, counts in (("Models", found.models), ("Presets", found.presets)):
        if counts:
            say(f"{title}: {listed(f'{name} ({number:,})' for name, number in counts.items())}")
    if sample := found.sample:
        say(f"\nThe first item ({sample.place})")
        say(
            f"After: {shortened(sample.prompt, 200)}" if sample.prompt else "It has no messages before it.",
            "dim",
            indent=2,
        )
        say(f"Reply: {shortened(sample.output, 200)}", indent=2)
    if used := [(fit.rubric, fit.items) for fit in found.rubrics if fit.items]:
        say()
        table(["Rubric that applies", "Items"], used)
    by_missing: dict[str, list[str]] = {}
    for fit in (fit for fit in found.rubrics if not fit.items):
        lacking = [need for need, number in fit.lacking.items() if number == found.items]
        by_missing.setdefault(" and ".join(lacking), []).append(fit.rubric)
    on_request = by_missing.pop("", [])
    if by_missing:
        say()
        table(
            ["The items lack", "Which is needed by"],
            [(needs, ", ".join(names)) for needs, names in by_missing.items()],
            left=2,
        )
    if on_request:
        say(f"\nUsed only if named with --rubric: {', '.join(on_request)}", "dim")
