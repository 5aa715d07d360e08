"""The embedded judge withholds its verdicts on a user's rubric until a retune shows that they beat chance."""

import zlib

from secondreader.datasets.records import Item, Verdict
from secondreader.judge.chain import Chain
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics.adjusting import unadjusted
from secondreader.rubrics.catalogue import from_definition, from_text
from secondreader.rubrics.guesses import LEANING, withheld
from secondreader.store import versions
from secondreader.tuning.optimisers.acceptance import decide
from secondreader.tuning.optimisers.records import Contender, LabelledItem, Task
from support.scripted import ScriptedJudge, WordReader, grade
from support.teachable import tune

CIVIL = from_text("name: stays_civil\nquestion: Does the speaker stay civil?\n", "civil.yaml")


def embedded(logit):
    return EmbeddedJudge(size="small", measure_with=WordReader(logit))


def sees_a_sneer(prompt):
    return -5.0 if "sneer" in prompt else 5.0


def test_leanings_that_agree_with_the_labels_become_verdicts(labelled):
    result = tune(labelled, judge="embedded", shared=embedded(sees_a_sneer)).result
    assert (result.accepted, result.before, result.after) == (True, 0, 1)
    stored = labelled.workspace.store.call(versions.list_versions, "stays_civil")
    tuned = from_definition(next(each.definition for each in stored if each.definition.combiner))
    verdict = grade(tuned, embedded(sees_a_sneer), output="He sneers.")
    assert (verdict.outcome, verdict.reason) == ("fail", None) and "retune" in verdict.rationale
    # Rolling back withholds it again.
    again = unadjusted(verdict)
    assert (again.outcome, again.reason, again.p_pass) == ("ungraded", "unsupported", None)


def test_leanings_that_are_noise_stay_withheld(labelled):
    judge = embedded(lambda prompt: zlib.crc32(prompt.encode()) % 11 - 5.5)
    assert not tune(labelled, judge="embedded", shared=judge).result.accepted


def test_sure_verdicts_do_not_carry_guesses_that_are_no_better_than_chance():
    items = [LabelledItem(Item(output="x"), str(n), str(n), passed=n % 2 == 0) for n in range(80)]
    sure = [Verdict(rubric="r", judge="j", outcome="pass" if each.passed else "fail") for each in items[:40]]
    guessed = [
        Verdict(rubric="r", judge="j", outcome="pass" if n % 4 < 2 else "fail", signals={LEANING: 0.5})
        for n in range(40)
    ]
    task = Task(CIVIL.definition, items, ["strictness"], "embedded", embedded=True)
    candidate = Contender(CIVIL.definition, sure + guessed, ["strictness"], [])
    accepted, why = decide(task, items, [*sure, *map(withheld, guessed)], candidate)
    assert not accepted and "Guessing" in why


def test_a_chain_passes_a_guess_on_however_little_confidence_it_asks_for():
    chain = Chain("both", [embedded(sees_a_sneer), ScriptedJudge(lambda *_: Answer("fail", 0.9))], 0.5)
    verdict = grade(CIVIL, chain, output="Good day.")
    assert (verdict.outcome, verdict.answered_by) == ("fail", "scripted")
