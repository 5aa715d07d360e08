"""The embedded judge withholds its verdicts on a user's rubric until a retune shows that they beat chance."""

import zlib

from secondreader.datasets.records import Item, Verdict
from secondreader.judge.chain import Chain
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer, Monitor
from secondreader.rubrics.adjusting import unadjusted, version_of
from secondreader.rubrics.catalogue import from_definition, from_text
from secondreader.rubrics.combiner import Combiner
from secondreader.rubrics.guesses import LEANING, withheld
from secondreader.store import versions
from secondreader.tuning.optimisers.records import LabelledItem, Task
from secondreader.tuning.optimisers.retune import retune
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


def test_guesses_at_chance_stay_withheld_and_do_not_stop_a_better_line():
    items = [LabelledItem(Item(output="x"), str(n), str(n), passed=n % 2 == 0) for n in range(100)]
    by = {"rubric": "r", "judge": "j", "grader": "g", "judged_by": "m", "version": version_of("g", "m")}
    lenient = [Verdict(**by, outcome="pass", p_pass=0.95 if each.passed else 0.7) for each in items[:80]]
    guesses = [Verdict(**by, outcome="pass", signals={LEANING: 0.55}) for _ in items[80:]]
    verdicts = dict(zip((each.content for each in items), [*lenient, *map(withheld, guesses)], strict=True))
    task = Task(CIVIL.definition, items, ["strictness"], "embedded", embedded=True)
    found = retune(task, lambda _, some: [verdicts[each.content] for each in some], None, Monitor())
    assert found.accepted and found.comparison.after == 0.8
    assert not found.candidate.combiner.releases_guesses


def test_a_strictness_that_was_not_tested_on_guesses_releases_none():
    judge = embedded(sees_a_sneer)
    line = CIVIL.definition.model_copy(update={"combiner": Combiner.at_line(0.6, judge.reader, None)})
    assert grade(from_definition(line), judge, output="He sneers.").reason == "unsupported"


def test_a_chain_passes_a_guess_on_however_little_confidence_it_asks_for():
    chain = Chain("both", [embedded(sees_a_sneer), ScriptedJudge(lambda *_: Answer("fail", 0.9))], 0.5)
    verdict = grade(CIVIL, chain, output="Good day.")
    assert (verdict.outcome, verdict.answered_by) == ("fail", "scripted")
