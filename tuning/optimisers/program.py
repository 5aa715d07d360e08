"""A rubric as a DSPy program, so that DSPy optimisers can change its instructions and its demonstrations."""

from __future__ import annotations

import inspect
from collections.abc import Sequence

import dspy

from ...rubrics.definition import Definition
from .records import GradeItems, LabelledItem, Task

NO_GUIDANCE = "(There is no guidance yet.)"

dspy.disable_logging()  # its warnings can quote the graded text


def signature(instructions: str) -> type[dspy.Signature]:
    return dspy.make_signature("context, reply -> verdict", instructions)


class RubricProgram(dspy.Module):
    """It has a predictor for each text that may be rewritten, and grades by the code that grades runs.

    DSPy's adapters never write the judge's prompt, so what is scored is byte for byte what will be sent.
    """

    def __init__(self, task: Task) -> None:
        super().__init__()
        self.start, self.embedded = task.start, task.embedded
        self.originals = {
            name: inspect.cleandoc(text or NO_GUIDANCE) for name, text in task.rewritable.items()
        }
        self.texts = {name: dspy.Predict(signature(text)) for name, text in self.originals.items()}
        self.lesson = ""  # what the rewritten texts say, in a sentence

    def instructions(self) -> dict[str, str]:
        return {name: each.signature.instructions for name, each in self.texts.items()}  # type: ignore[union-attr]

    def definition(self) -> Definition:
        new = {name: text for name, text in self.instructions().items() if text != self.originals[name]}
        if self.embedded:
            return self.start.model_copy(update={"probes": self.start.probes | new})
        examples = tuple(demo.example for demo in self.texts["guidance"].demos)
        return self.start.model_copy(update={**new, "examples": examples or self.start.examples})

    def forward(self, labelled: Sequence[LabelledItem], grade: GradeItems) -> dspy.Prediction:
        return dspy.Prediction(verdicts=grade(self.definition(), labelled))
