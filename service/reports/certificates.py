"""A certificate and its history as reports show them, without the store's seq numbers."""

from __future__ import annotations

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from ...calibration.trust.certificate import EventKind
from ...calibration.trust.certifying import GraderAssessment
from ...calibration.trust.decision import Bound


class Grant(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    cut: float = Field(description="Verdicts at least this confident are accepted.")
    miss: Bound
    false_flag: Bound
    labels: int
    cases: int
    languages: list[str] = Field(description="Those that it covers.")
    models: list[str | None] = Field(description="The tested models that it covers.")
    failure_rate: float = Field(description="In the audit; a pool seeded with weak rolls shows here.")
    runs: list[str] = Field(description="The runs whose labels it rests on.")


class CertificateEvent(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    event: EventKind
    at: datetime
    certificate: Grant | None = Field(description="What was granted.")
    cause: str | None = Field(description="Why it lapsed or was revoked.")


def current_grant(assessment: GraderAssessment) -> Grant | None:
    """The certificate with what it covers today, which may be more or less than at the grant."""
    if not (assessment.certificate and assessment.coverage):
        return None
    covered = assessment.coverage.only
    today = {"languages": covered["language"], "models": [name or None for name in covered["model"]]}
    return Grant.model_validate(assessment.certificate).model_copy(update=today)
