"""Seeded splits of labelled items that never divide a group, and the fewest labels that they need."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, zip_longest

from ...calibration.words import count
from ...datasets.digest import digest
from .records import LabelledItem

FOLDS = 3  # for wording and examples; each costs a call to the reflector
_LEAST, _LEAST_GROUPS = 4, 5  # labels of each class, and groups in all
_SAME_CASES_HINT = (
    ' If you only ever roll these same cases, set `claim = "these_cases"`, and each roll counts as one.'
)


def folds(labelled: Sequence[LabelledItem], number: int) -> list[list[LabelledItem]]:
    """At most `number` parts, none empty. Each group, largest first, goes where its classes are scarcest."""
    sizes = Counter(each.passed for each in labelled)
    groups: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    for each in labelled:
        groups[each.group][each.passed] += 1
    held: list[Counter[bool]] = [Counter() for _ in range(number)]
    places: dict[str, int] = {}

    def fullness(part: int, group: Counter[bool]) -> tuple[float, int]:
        after = sum(n * (held[part][passed] + n / 2) / sizes[passed] ** 2 for passed, n in group.items())
        return after, held[part].total()

    for name in sorted(groups, key=lambda name: (-groups[name].total().bit_length(), digest(0, name))):
        places[name] = min((fullness(part, groups[name]), part) for part in range(number))[1]
        held[places[name]] += groups[name]
    parts = ([each for each in labelled if places[each.group] == part] for part in range(number))
    return [part for part in parts if part]


def unseen(labelled: Sequence[LabelledItem], trained_on: Collection[str]) -> list[LabelledItem]:
    """The items that can test a version: no item of their group is in `trained_on`."""
    contents = set(trained_on)
    trained = {each.group for each in labelled if each.content in contents}
    return [each for each in labelled if each.group not in trained]


def to_test(labelled: Sequence[LabelledItem], most: int) -> list[LabelledItem]:
    """At most that many items, with as many of the rarer class as there are, up to half."""
    sides = ([each.content for each in labelled if each.passed == side] for side in (False, True))
    kept = set([each for each in chain.from_iterable(zip_longest(*sides)) if each][:most])
    return [each for each in labelled if each.content in kept]


def shortfall(labelled: Sequence[LabelledItem], trained_on: Collection[str] = ()) -> str | None:
    """What more must be labelled before a retune, or None if there is enough."""
    groups = len({each.group for each in labelled})
    if needs := _needs(labelled, FOLDS):
        failures = sum(not each.passed for each in labelled)
        held = f"{count(failures, 'failure')} and {count(len(labelled) - failures, 'pass', 'passes')}"
        hint = _SAME_CASES_HINT if groups < min(_LEAST_GROUPS, len(labelled) / 2) else ""
        return (
            f"There are too few labels to retune and test the result: {held}, from {count(groups, 'case')}."
            f" Label {needs}.{hint}"
        )
    if needs := _needs(unseen(labelled, trained_on), 0):
        return (
            f"Another retune must be tested on cases that the current version was not tuned on. Label {needs}"
            " among those, or roll back and retune on all your labels."
        )
    return None


def _needs(labelled: Sequence[LabelledItem], least_groups_per_class: int) -> str:
    sizes, groups = Counter(each.passed for each in labelled), len({each.group for each in labelled})
    needs: list[str] = []
    for passed, nouns in ((False, ("more failure", "more failures")), (True, ("more pass", "more passes"))):
        more_groups = least_groups_per_class - len({each.group for each in labelled if each.passed == passed})
        if (more := max(_LEAST - sizes[passed], more_groups)) > 0:
            where = f" (in at least {count(more_groups, 'more case')})" if more_groups > 0 else ""
            needs.append(count(more, *nouns) + where)
    if groups < _LEAST_GROUPS:
        needs.append(f"items from {count(_LEAST_GROUPS - groups, 'more case')}")
    return " and ".join(needs)
