"""Seeded splits of labelled items that never divide a unit, and how many labels they take."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from ...calibration.words import count
from ...datasets.digest import digest
from ...store.versions import Part
from .records import LabelledItem

# Of each class. Wording and examples are tested on a held-out part; a combiner alone, on every item in turn.
_LEAST = {"cross_fitted": 8, "held_out": 12}
_LEAST_UNITS = {"cross_fitted": 6, "held_out": 10}  # under five in the test, no result can reach 5%
_LEAST_UNITS_OF_A_CLASS = 3
_LEAST_TESTED, _LEAST_UNITS_TESTED = 4, 5
_FROZEN = ' If you only ever roll these same cases, set `claim = "these_cases"`, and each roll counts as one.'


def folds(labelled: Sequence[LabelledItem], number: int, *, seed: int = 0) -> list[list[LabelledItem]]:
    """At most `number` parts, none empty, with each class spread as evenly as the units allow."""
    return [fold for fold in _deal(labelled, [1 / number] * number, seed, ()) if fold]


def held_out(
    labelled: Sequence[LabelledItem], trained_on: Collection[str] = (), *, share: float = 0.5, seed: int = 0
) -> tuple[list[LabelledItem], list[LabelledItem]]:
    """The items to tune on, and about `share` to test on: never a unit with `trained_on` content."""
    train, test = _deal(labelled, [1 - share, share], seed, _spent_units(labelled, trained_on))
    return train, test


def unseen(labelled: Sequence[LabelledItem], trained_on: Collection[str]) -> list[LabelledItem]:
    """The items that can test a version: nothing of their unit is in `trained_on`."""
    spent = _spent_units(labelled, trained_on)
    return [each for each in labelled if each.unit not in spent]


def shortfall(
    labelled: Sequence[LabelledItem], parts: Collection[Part], trained_on: Collection[str] = ()
) -> str | None:
    """What more must be labelled before these parts can be retuned, or None if there is enough."""
    method = "cross_fitted" if set(parts) <= {"combiner"} else "held_out"
    if lacking := _lacking(labelled, _LEAST[method], _LEAST_UNITS[method], _LEAST_UNITS_OF_A_CLASS):
        few_cases = len({each.unit for each in labelled}) < min(_LEAST_UNITS[method], len(labelled) / 2)
        return f"There are too few labels to retune and test the result: {lacking}" + _FROZEN * few_cases
    if lacking := _lacking(unseen(labelled, trained_on), _LEAST_TESTED, _LEAST_UNITS_TESTED, 1):
        return f"Too few labels are from cases that the current version was not tuned on: {lacking}"
    return None


def _lacking(labelled: Sequence[LabelledItem], least: int, least_units: int, least_spread: int) -> str | None:
    sizes, units = Counter(each.passed for each in labelled), len({each.unit for each in labelled})
    needs: list[str] = []
    for side, nouns in ((False, ("more failure", "more failures")), (True, ("more pass", "more passes"))):
        spread = least_spread - len({each.unit for each in labelled if each.passed == side})
        if (more := max(least - sizes[side], spread)) > 0:
            where = f" (in at least {count(spread, 'more case')})" if spread > 0 else ""
            needs.append(count(more, *nouns) + where)
    if units < least_units:
        needs.append(f"items from {count(least_units - units, 'more case')}")
    if not needs:
        return None
    held = f"{count(sizes[False], 'failure')} and {count(sizes[True], 'pass', 'passes')}"
    return f"{held}, from {count(units, 'case')}. Label {' and '.join(needs)}."


def _spent_units(labelled: Sequence[LabelledItem], trained_on: Collection[str]) -> set[str]:
    spent = set(trained_on)
    return {each.unit for each in labelled if each.content in spent}


def _deal(
    labelled: Sequence[LabelledItem], shares: Sequence[float], seed: int, in_first: Collection[str]
) -> list[list[LabelledItem]]:
    """Gives each unit, largest first, to the part that is furthest short of its share of those classes."""
    sizes = Counter(each.passed for each in labelled)
    units: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    for each in labelled:
        units[each.unit][each.passed] += 1
    held: list[Counter[bool]] = [Counter() for _ in shares]
    places: dict[str, int] = {}

    def fullness(part: int, unit: Counter[bool]) -> tuple[float, int]:
        after = sum(n * (held[part][side] + n / 2) / sizes[side] ** 2 for side, n in unit.items())
        return after / shares[part], held[part].total()

    def turn(name: str) -> tuple[bool, int, str]:
        # Sizes are rounded to powers of two, so that the seed matters where no two units are the same size.
        return name not in in_first, -units[name].total().bit_length(), digest(seed, name)

    for name in sorted(units, key=turn):
        open_to_it = [0] if name in in_first else range(len(shares))
        places[name] = min((fullness(part, units[name]), part) for part in open_to_it)[1]
        held[places[name]] += units[name]
    return [[each for each in labelled if places[each.unit] == part] for part in range(len(shares))]
