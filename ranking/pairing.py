"""Finds the contestants in some runs, pairs their rolls, and puts each matchup's pairs in a random order."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, combinations, islice, zip_longest

from ..datasets.digest import digest
from ..datasets.errors import InputError
from ..rubrics.text.reasoning import without_reasoning
from ..rubrics.text.words import is_blank
from ..store import rankings
from ..store.rankings import RollToRank
from ..store.store import Store
from .records import Contestant

MOST_CONTESTANTS = 40
MOST_PAIRS = 400  # of one matchup: enough to know its win rate to within 5 points

_Key = tuple[str | None, str | None, str | None]  # a model, a preset, and the run if that tells them apart
_Cell = tuple[str, str]  # a case, and its variant and turn


@dataclass(frozen=True)
class PairedRoll:
    seq: int
    run: str
    id: str
    content: str
    text: str  # without its reasoning, and empty if that leaves it blank
    cell: _Cell


@dataclass(frozen=True)
class RollPair:
    """`one` is by the matchup's first side."""

    case: int
    one: PairedRoll
    other: PairedRoll

    @property
    def contents(self) -> tuple[str, str]:
        return self.one.content, self.other.content

    @cached_property
    def foregone(self) -> float | None:
        """The score, if nobody need be asked: an empty reply loses, and the same reply twice is a tie."""
        if self.one.text and self.other.text and self.one.text != self.other.text:
            return None
        return float(bool(self.one.text) - bool(self.other.text))


@dataclass(frozen=True, eq=False)
class PairedRuns:
    contestants: Sequence[Contestant]
    names: Sequence[str]
    cases: Sequence[str]
    pairs: Mapping[tuple[int, int], Sequence[RollPair]]  # of each matchup, in the order that they are read
    notes: Sequence[str]
    rolls: Sequence[Mapping[_Cell, Sequence[PairedRoll]]]  # of each contestant

    def rivals_to(self, pair: RollPair) -> list[PairedRoll]:
        """A roll of the same scene by each contestant that did not write this pair."""
        written = (own.get(pair.one.cell) for own in self.rolls)
        return [own[0] for own in written if own and pair.one not in own and pair.other not in own]

    @cached_property
    def places(self) -> Mapping[tuple[str, str], Sequence[tuple[tuple[int, int], int]]]:
        """The matchups and places of the pairs that need reading, by their contents."""
        found: dict[tuple[str, str], list[tuple[tuple[int, int], int]]] = defaultdict(list)
        for sides, pairs in self.pairs.items():
            for at, pair in enumerate(pairs):
                if pair.foregone is None:
                    found[pair.contents].append((sides, at))
        return dict(found)

    @cached_property
    def to_read(self) -> Sequence[RollPair]:
        """Those pairs, each once, however often its replies were written."""
        first = {frozenset(contents): places[0] for contents, places in self.places.items()}
        return [self.pairs[sides][at] for sides, at in first.values()]


def pairing_of(store: Store, runs: Sequence[str]) -> PairedRuns:
    return _pairing(store, tuple(runs), store.call(rankings.items_revision, list(runs)))


@lru_cache(maxsize=2)
def _pairing(store: Store, runs: tuple[str, ...], _revision: object) -> PairedRuns:
    entrants = store.call(rankings.entrants, list(runs))
    if len(entrants) < 2:
        raise InputError(
            "There is nothing to rank, because every reply has the same `model` and `preset`. Roll or import"
            " replies by two or more, or name a second run."
        )
    rolls = store.call(rankings.rolls_to_rank, list(runs), MOST_PAIRS)
    # The same names on the same cases in two runs are two versions. On different cases they are one.
    answered = Counter(each[1:] for each in {(r.run, r.model, r.preset, r.case) for r in rolls})
    repeated = {(model, preset) for (model, preset, _), count in answered.items() if count > 1}

    def key(run: str, model: str | None, preset: str | None) -> _Key:
        return model, preset, run if (model, preset) in repeated else None

    cells: dict[_Key, dict[_Cell, list[PairedRoll]]] = {key(*each): {} for each in entrants}
    for roll in rolls:
        own = cells[key(roll.run, roll.model, roll.preset)]
        own.setdefault((roll.case, roll.part), []).append(_paired(roll))
    shared = Counter(cell for own in cells.values() for cell in own)
    keys = [each for each, own in cells.items() if any(shared[cell] > 1 for cell in own)]
    if not keys:
        raise InputError(
            "There is nothing to rank, because no two models or presets answered the same case. Give the"
            " replies to one scene the same `case`, and the same `variant` and `turn` if they have those."
        )
    if len(keys) > MOST_CONTESTANTS:
        raise InputError(
            f"{len(keys)} models and presets are too many to rank. The limit is {MOST_CONTESTANTS}."
        )

    cases = {case: number for number, case in enumerate(sorted({roll.case for roll in rolls}))}
    pairs = {
        (a, b): _in_order(cells[keys[a]], cells[keys[b]], cases, digest(sorted(map(str, (keys[a], keys[b])))))
        for a, b in combinations(range(len(keys)), 2)
    }
    names = _names(list(cells))
    return PairedRuns(
        contestants=[Contestant(model=model, preset=preset, run=run) for model, preset, run in keys],
        names=[names[each] for each in keys],
        cases=list(cases),
        pairs={sides: own for sides, own in pairs.items() if own},
        notes=[
            f"{names[e]} is left out, because no other answered its cases." for e in cells if e not in keys
        ],
        rolls=[cells[each] for each in keys],
    )


def _paired(roll: RollToRank) -> PairedRoll:
    text = without_reasoning(roll.output)
    text = "" if is_blank(text) else text.strip()
    return PairedRoll(roll.seq, roll.run, roll.id, roll.content, text, (roll.case, roll.part))


def _in_order(
    mine: Mapping[_Cell, list[PairedRoll]],
    theirs: Mapping[_Cell, list[PairedRoll]],
    cases: Mapping[str, int],
    seed: str,
) -> list[RollPair]:
    """One pair from each case before any second. A roll meets one rival roll, unless its side has fewer."""
    by_case: dict[str, list[tuple[str, RollPair]]] = defaultdict(list)
    for case, part in mine.keys() & theirs.keys():
        ones, others = mine[case, part], theirs[case, part]
        for at in range(max(len(ones), len(others))):
            pair = RollPair(cases[case], ones[at % len(ones)], others[at % len(others)])
            by_case[case].append((digest(seed, case, part, at), pair))
    shuffled = (sorted(by_case[case]) for case in sorted(by_case, key=lambda case: digest(seed, case)))
    return [pair for _, pair in islice(filter(None, chain(*zip_longest(*shuffled))), MOST_PAIRS)]


def _names(keys: Sequence[_Key]) -> dict[_Key, str]:
    """Each one's name, from the parts in which they differ."""
    differ = [len(set(parts)) > 1 for parts in zip(*keys, strict=True)]
    return {
        key: " / ".join(part for part, shown in zip(key, differ, strict=True) if shown and part) or "unnamed"
        for key in keys
    }
