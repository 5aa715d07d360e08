"""The base class and field types that all records share."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.replace(tzinfo=UTC) if moment.tzinfo is None else moment.astimezone(UTC)
    except OverflowError:
        raise ValueError("this date is out of range") from None


Name = Annotated[str, Field(min_length=1, max_length=500)]
Probability = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]
Moment = Annotated[datetime, AfterValidator(_in_utc)]
AnyCase = BeforeValidator(_lower)
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class Record(BaseModel):
    """A pydantic model that keeps unknown fields, so that an export gives back all that was imported."""

    model_config = ConfigDict(
        extra="allow", coerce_numbers_to_str=True, serialize_by_alias=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            known = cls.model_fields
            return {key: value for key, value in data.items() if value is not None or key not in known}
        return data
