"""A certificate and its history as reports give them: without the store's own numbering."""

from __future__ import annotations

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from ...calibration.trust.gate import Bound
from ...store.certificates import EventKind


class Grant(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    cut: float = Field(description="Verdicts at least this confident are accepted.")
    miss: Bound
    false_flag: Bound
    labels: int
    cases: int
    languages: list[str]
    models: list[str | None] = Field(description="The tested models in the audit.")
    failure_rate: float = Field(description="In the audit; a pool seeded with weak rolls shows here.")
    runs: list[str] = Field(description="The runs whose labels it rests on.")


class CertificateEvent(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    event: EventKind
    at: datetime
    certificate: Grant | None = Field(description="What was granted.")
    cause: str | None = Field(description="Why it lapsed or was revoked.")
