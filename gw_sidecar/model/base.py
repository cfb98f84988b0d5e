"""The three kinds of value: what is stored, what callers send, and what they get back."""

import math
from datetime import date
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from gw_sidecar import starting

Language = Literal["zh", "en"]
Author = Literal["user", "coach"]

FORMAT = 1
"""The stored format that this release reads and writes."""

Line = Annotated[str, Field(max_length=200)]
Paragraph = Annotated[str, Field(max_length=2000)]
OptionalDate = Annotated[date | None, BeforeValidator(lambda value: value or None)]
"""Stored dates that may be blank."""


class Value(BaseModel):
    """Immutable; snake_case in Python and camelCase in JSON."""

    model_config = ConfigDict(
        frozen=True,
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        allow_inf_nan=False,
        use_attribute_docstrings=starting.describe_fields,
        json_schema_serialization_defaults_required=True,
        defer_build=True,
    )

    def but(self, **changes: object) -> Self:
        """A copy with some fields replaced."""
        assert changes.keys() <= type(self).model_fields.keys(), changes.keys()
        return self.model_copy(update=changes)


class Record(Value):
    """Stored data. Fields that this release does not know are kept."""

    model_config = ConfigDict(extra="allow")


class Document(Record):
    """The top level of one file in the data directory."""

    format: int = FORMAT
    updated: str = ""
    receipts: list[str] = Field(default_factory=list)
    """The latest request ids that changed this document, so that a retry has no second effect."""


class Input(Value):
    """What a caller sends. A misspelt key is refused, because ignoring it would drop what was typed."""

    model_config = ConfigDict(extra="forbid", strict=True)

    def given(self, *names: str) -> dict[str, object]:
        """Those of the named fields that were sent with a value."""
        return {name: value for name in names if (value := getattr(self, name)) is not None}


class Change(Input):
    """A request that writes."""

    revision: Line | None = None
    """The revision that the caller last read. If the data has changed since, the answer is 409."""
    request_id: Line | None = None
    """Any unique text. Sending it again changes nothing, so a request can be retried safely."""


class CoachChange(Change):
    """A write that the coach can make too."""

    change: Paragraph = ""
    """Why, for the user."""


def round_half_up(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))
