"""A fake judge whose accuracy depends on its prompt, and a reflector that reads its feedback.

The reader fails every reply with a sneer. The judge sees a sneer only once the rubric tells it to look,
and the reflector can learn that only from a rater's note. They test plumbing, never quality.
"""

import json
import re

from secondreader.judge.interface import Monitor
from secondreader.rubrics.builtin import summary_faithfulness, theory_of_mind
from secondreader.store.tunings import Options
from secondreader.tuning import jobs, retuning

from .fake_judge import answer, verdict

NOTE = "A sneer is rude, however polite the words."
LESSON = "Treat a curled lip as a failure."
LEARNT = "You fail a sneer."

_FAULTS = {*theory_of_mind.FAULTS, *summary_faithfulness.FAULTS, "cliche", "different"}
_RUBRIC = re.compile(r"## The rubric\n(.*?)\n\n## ", re.DOTALL)


def is_reflection(call):
    return "new_wording" in call.prompt


def proposal(wording):
    return json.dumps({"analysis": "It is the sneers.", "new_wording": wording, "lesson": LEARNT})


def subject(call):
    """The text being graded."""
    return call.prompt.rpartition("## Your task")[0].rpartition("\n## ")[2]


def taught(call):
    return LESSON in _RUBRIC.search(call.prompt)[1]


def shown_a_sneer(call):
    return "sneer" in call.prompt.partition("## Worked examples")[2].rpartition("The reader's outcome")[0]


def teachable(learns=taught, writes=LESSON):
    """A script for `FakeJudge`, as both judge and reflector."""

    def script(call):
        if is_reflection(call):
            return proposal(writes if NOTE in call.prompt else "Be careful.")
        failed = "sneer" in subject(call) and learns(call)
        if call.questions:
            return {key: answer(_choice(options, failed)) for key, options in call.questions.items()}
        return verdict("fail" if failed else "pass", rationale="The words are polite.")

    return script


def lenient(call):
    """A script for a judge that passes everything, but is less sure of a sneer."""
    return verdict("pass", 0.6 if "sneer" in subject(call) else 0.95)


def _choice(options, failed):
    """Narrow questions list their fine answers first, and a yes or no asks after a fault."""
    if options == ["yes", "no"]:
        return "yes" if failed else "no"
    return next((each for each in options if failed and each in _FAULTS), options[0])


def lessons(failures, passes, rubric="stays_civil", *, prefix="a", audit=False, **fields):
    """Labelled items, each in a case of its own."""
    return [
        {
            "id": f"{prefix}{n}",
            "case": f"{prefix}{n}",
            "output": f"She answers guest {prefix}{n} with a {'sneer' if n < failures else 'smile'}.",
            "labels": [
                {"rubric": rubric, "passed": n >= failures, "audit": audit}
                | ({"note": NOTE} if n < failures else {})
            ],
            **fields,
        }
        for n in range(failures + passes)
    ]


def job_for(desk, rubric="rubrics/civil.yaml", judge="openai:fake", edit=None, **options):
    return retuning.new_tuning(desk.workspace, rubric, Options(judge=judge, **options), "command", edit)


def tune(desk, *arguments, shared=None, **options):
    """As the command does, in this process."""
    return jobs.run_tuning(desk.workspace, job_for(desk, *arguments, **options), Monitor(), shared=shared)
