"""Makes the candidates, tests each on items that it never saw, and picks the best."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ...datasets.errors import InputError, SetupError
from ...datasets.records import Verdict
from ...judge.interface import Monitor
from ...rubrics.adjusting import by_the_judge
from ...rubrics.combiner import Combiner
from ...rubrics.guesses import was_guessed
from ...store.versions import Part
from .acceptance import balanced_accuracy, compare, decide, guesses_beat_chance, least_gain
from .fitting import cross_fitted_combiner, describe
from .records import Contender, GradeItems, LabelledItem, Reflect, Retuned, Task
from .splitting import FOLDS, shortfall, to_test, unseen
from .strictness import cross_fitted_line, describe_line

_Fit = Callable[[Task, Sequence[LabelledItem], Sequence[Verdict]], tuple[Combiner | None, list[Verdict]]]
_FITS: dict[Part, _Fit] = {"strictness": cross_fitted_line, "combiner": cross_fitted_combiner}


def retune(task: Task, grade: GradeItems, reflect: Reflect | None, monitor: Monitor) -> Retuned:
    """It is deterministic given the judge's answers, so a restarted job replays from the caches."""
    if lacking := shortfall(task.labelled, task.trained_on):
        raise InputError(lacking)
    tested, learnt = _tested(task), None
    if task.learns and balanced_accuracy(tested, grade(task.current, tested)) < 1:
        from .learning import learn  # DSPy is slow to import

        learnt = learn(task, tested, grade, reflect if "wording" in task.parts else None, monitor)
    # Fetched after learning, which may have shown that the server's model has changed.
    before, notes = grade(task.current, tested), learnt.notes if learnt else []
    candidates = list(_adjusted(task, tested, Contender(task.start, grade(task.start, tested), [], [])))
    if learnt and learnt.changed:
        if len({each.judged_by for each in (*before, *learnt.verdicts) if by_the_judge(each)}) > 1:
            raise SetupError("The judge's model changed during the retune, so no comparison would be fair.")
        candidates += [learnt, *_adjusted(task, tested, learnt)]
    if "wording" in task.parts and not task.rewritable:
        notes.append("Wording: this rubric has none that this judge reads.")

    def worth(each: Contender) -> float:
        return balanced_accuracy(tested, each.verdicts) - least_gain(each)

    new = sorted((each for each in candidates if each.definition != task.current), key=worth, reverse=True)
    best = new[0] if new else Contender(task.current, before, [], [])
    reworded = next((each for each in new if _is_reworded(each)), best)
    if not decide(task, tested, before, best)[0]:
        best = reworded  # it was paid for, and the user may want to read or edit it
    elif reworded is not best:
        score = balanced_accuracy(tested, reworded.verdicts)
        notes.append(f"What was learnt from reading the items scored {score:.0%}, and is left out.")
    accepted, why = decide(task, tested, before, best)
    if task.current.combiner and _is_reworded(best) and not best.definition.combiner:
        notes.append("The strictness or combiner was fitted to the old wording, so the new version has none.")
    trained = task.labelled if _is_reworded(best) else ()
    return Retuned(
        candidate=best.definition,
        changed=best.changed,
        comparison=compare(tested, before, best.verdicts),
        accepted=accepted,
        why=why,
        learnt=" ".join(filter(None, best.learnt)),
        trained_on=sorted({*task.trained_on, *(each.content for each in trained)}),
        notes=notes,
    )


def planned_calls(task: Task) -> tuple[int, int]:
    """The verdicts and reflections, beyond grading the labelled items once with the current version."""
    if not task.learns:
        return 0, 0
    return len(_tested(task)), (FOLDS + 1) * len(task.rewritable) * ("wording" in task.parts)


def _is_reworded(candidate: Contender) -> bool:
    return "wording" in candidate.changed or "examples" in candidate.changed


def _tested(task: Task) -> list[LabelledItem]:
    """Strictness and a combiner cost no call to test, so by themselves they are tested on every item."""
    items = unseen(task.labelled, task.trained_on)
    return to_test(items, task.most_tested) if task.learns else items


def _adjusted(task: Task, tested: Sequence[LabelledItem], wording: Contender) -> Iterator[Contender]:
    """That wording with its line moved, and with a combiner, as far as those parts are tuned."""
    for part, fit in _FITS.items():
        if part not in task.parts:
            continue
        guessed = any(map(was_guessed, wording.verdicts))
        combiner, verdicts = fit(replace(task, releases_guesses=guessed), tested, wording.verdicts)
        if guessed and not guesses_beat_chance(task, tested, verdicts):
            combiner, verdicts = fit(task, tested, wording.verdicts)
        if combiner is None:
            if task.current.combiner and not wording.changed and part == "strictness":
                yield replace(wording, changed=[part], learnt=["The judge's own line now suits you best."])
            continue
        reworded = bool(wording.changed)
        learnt = (
            describe_line(combiner.threshold, reworded=reworded) if combiner.is_line else describe(combiner)
        )
        definition = wording.definition.model_copy(update={"combiner": combiner})
        yield Contender(definition, verdicts, [*wording.changed, part], [*wording.learnt, learnt])
