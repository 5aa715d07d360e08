"""A run's pass rates as the JSON, the pages and the terminal receive them."""

from __future__ import annotations

from pydantic import BaseModel, Field

from ..calibration.rates.corrected import Corrected
from ..calibration.release.comparison import Outcomes
from ..calibration.release.contrasts import VariantPair
from .banter import BanterRates


class Rate(BaseModel):
    """The pass rate of a set of one grader version's verdicts."""

    passed: int
    failed: int
    not_applicable: int
    ungraded: int = Field(description="With those that have no verdict, and not counting the empty outputs.")
    empty: int
    cases: int = Field(description="How many cases the passed and failed replies come from.")
    raw_pass_rate: float | None = Field(
        description="passed / (passed + failed); null if none passed, unless all the rest failed."
    )
    raw_interval: tuple[float, float] | None = Field(
        default=None, description="95%, for new cases like these: a case's rolls fail together."
    )
    repaired: int = Field(default=0, description="Of those passed, the ones that took more than one try.")
    corrected: Corrected


class ModelRate(Rate):
    model: str | None
    preset: str | None
    behind: str | None = Field(
        default=None, description="The best preset or model, if it leads by more than luck."
    )


class CellRate(Outcomes):
    case: str
    variant: str | None
    model: str | None
    preset: str | None
    repaired: int


class RubricRates(BaseModel):
    rubric: str
    version: str
    judge: str
    current: bool = Field(description="Whether it is this judge's active version, or else its latest.")
    primary: bool = Field(description="Whether the views use this grader: it graded most, and is active.")
    check: bool = Field(description="Whether it asks no judge.")
    held_back: bool = Field(default=False, exclude=True)  # hides its counts by case and its small totals
    overall: Rate
    models: list[ModelRate] = Field(description="One for each tested model and preset.")
    cells: list[CellRate] = Field(description="One for each case, variant, tested model and preset.")
    notes: list[str] = Field(description="What these rates leave out, or cannot show.")

    @property
    def wholly_ungraded(self) -> bool:
        rate = self.overall
        return bool(rate.ungraded) and not (rate.passed or rate.failed or rate.not_applicable)


class RunRates(BaseModel):
    run: str
    about: str = Field(description="What the corrected rates and their intervals mean.")
    suite: str | None
    rates: list[RubricRates]
    variants: list[VariantPair]
    banter: BanterRates | None = Field(description="If the run holds conversations.")
    notes: list[str]

    @property
    def held_back(self) -> list[str]:
        return list(dict.fromkeys(row.rubric for row in self.rates if row.held_back))
