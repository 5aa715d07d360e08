"""Seeded splits of labelled items that never divide a group, and the fewest labels that they need."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from ...calibration.words import count
from ...datasets.digest import digest
from ...store.versions import Part
from .records import LabelledItem

# Labels of each class. Wording and examples are tested on a held-out part, a combiner alone by cross-fitting.
_LEAST = {"cross_fitted": 8, "held_out": 12}
_LEAST_GROUPS = {"cross_fitted": 6, "held_out": 10}  # p cannot reach 5% on fewer than five tested groups
_LEAST_GROUPS_PER_CLASS = 3
_LEAST_TESTED, _LEAST_GROUPS_TESTED = 4, 5
_SAME_CASES_HINT = (
    ' If you only ever roll these same cases, set `claim = "these_cases"`, and each roll counts as one.'
)


def folds(labelled: Sequence[LabelledItem], number: int, *, seed: int = 0) -> list[list[LabelledItem]]:
    """At most `number` parts, none empty, with each class spread as evenly as the groups allow."""
    return [fold for fold in _split(labelled, [1 / number] * number, seed, ()) if fold]


def held_out(
    labelled: Sequence[LabelledItem], trained_on: Collection[str] = (), *, share: float = 0.5, seed: int = 0
) -> tuple[list[LabelledItem], list[LabelledItem]]:
    """The items to tune on, and about `share` to test on. Groups in `trained_on` are never tested on."""
    train, test = _split(labelled, [1 - share, share], seed, _trained_groups(labelled, trained_on))
    return train, test


def unseen(labelled: Sequence[LabelledItem], trained_on: Collection[str]) -> list[LabelledItem]:
    """The items that can test a version: no item of their group is in `trained_on`."""
    trained = _trained_groups(labelled, trained_on)
    return [each for each in labelled if each.group not in trained]


def shortfall(
    labelled: Sequence[LabelledItem], parts: Collection[Part], trained_on: Collection[str] = ()
) -> str | None:
    """What more must be labelled before these parts can be retuned, or None if there is enough."""
    method = "cross_fitted" if set(parts) <= {"combiner"} else "held_out"
    if lacking := _lacking(labelled, _LEAST[method], _LEAST_GROUPS[method], _LEAST_GROUPS_PER_CLASS):
        few_cases = len({each.group for each in labelled}) < min(_LEAST_GROUPS[method], len(labelled) / 2)
        return (
            f"There are too few labels to retune and test the result: {lacking}"
            + _SAME_CASES_HINT * few_cases
        )
    if lacking := _lacking(unseen(labelled, trained_on), _LEAST_TESTED, _LEAST_GROUPS_TESTED, 1):
        return f"Too few labels are from cases that the current version was not tuned on: {lacking}"
    return None


def _lacking(
    labelled: Sequence[LabelledItem], least: int, least_groups: int, least_groups_per_class: int
) -> str | None:
    sizes, groups = Counter(each.passed for each in labelled), len({each.group for each in labelled})
    needs: list[str] = []
    for passed, nouns in ((False, ("more failure", "more failures")), (True, ("more pass", "more passes"))):
        more_groups = least_groups_per_class - len({each.group for each in labelled if each.passed == passed})
        if (more := max(least - sizes[passed], more_groups)) > 0:
            where = f" (in at least {count(more_groups, 'more case')})" if more_groups > 0 else ""
            needs.append(count(more, *nouns) + where)
    if groups < least_groups:
        needs.append(f"items from {count(least_groups - groups, 'more case')}")
    if not needs:
        return None
    held = f"{count(sizes[False], 'failure')} and {count(sizes[True], 'pass', 'passes')}"
    return f"{held}, from {count(groups, 'case')}. Label {' and '.join(needs)}."


def _trained_groups(labelled: Sequence[LabelledItem], trained_on: Collection[str]) -> set[str]:
    trained = set(trained_on)
    return {each.group for each in labelled if each.content in trained}


def _split(
    labelled: Sequence[LabelledItem], shares: Sequence[float], seed: int, forced_to_first: Collection[str]
) -> list[list[LabelledItem]]:
    """Gives each group, largest first, to the part that is furthest below its share of those classes."""
    sizes = Counter(each.passed for each in labelled)
    groups: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    for each in labelled:
        groups[each.group][each.passed] += 1
    held: list[Counter[bool]] = [Counter() for _ in shares]
    places: dict[str, int] = {}

    def fullness(part: int, group: Counter[bool]) -> tuple[float, int]:
        after = sum(n * (held[part][passed] + n / 2) / sizes[passed] ** 2 for passed, n in group.items())
        return after / shares[part], held[part].total()

    def order(name: str) -> tuple[bool, int, str]:
        # Sizes are rounded to powers of two, so that the seed matters where no two groups are the same size.
        return name not in forced_to_first, -groups[name].total().bit_length(), digest(seed, name)

    for name in sorted(groups, key=order):
        allowed = [0] if name in forced_to_first else range(len(shares))
        places[name] = min((fullness(part, groups[name]), part) for part in allowed)[1]
        held[places[name]] += groups[name]
    return [[each for each in labelled if places[each.group] == part] for part in range(len(shares))]
