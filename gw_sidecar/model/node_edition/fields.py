"""Reading records that were never checked. What does not fit our format is kept under `legacy`."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any, TypeVar

from pydantic import ValidationError

from ..base import Record

R = TypeVar("R", bound=Record)
T = TypeVar("T")

_DATE = re.compile(r"(19[7-9][0-9]|2[0-9]{3})[-/.年](0?[1-9]|1[0-2])[-/.月](0?[1-9]|[12][0-9]|3[01])日?")
"""Year first only: the coach could write a date in any way, and 01/02/2027 is two dates."""


def whole_characters(data: object) -> Any:
    """JavaScript cut long texts in the middle of an emoji, and half of one cannot be stored as UTF-8."""
    return json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))


def read_date(value: object) -> date | None:
    """As JavaScript read it: 02-31 is 03-03."""
    match = _DATE.fullmatch(value) if isinstance(value, str) else None
    return date(int(match[1]), int(match[2]), 1) + timedelta(int(match[3]) - 1) if match else None


def read_number(value: object, allowed: range) -> int | None:
    if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value):
        value = int(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if type(value) is int and value in allowed else None


@dataclass(frozen=True)
class Timeline:
    now: datetime
    zone: tzinfo | None

    @property
    def today(self) -> date:
        """The Node edition's days began at midnight."""
        return self.now.astimezone(self.zone).date()

    def moment(self, day: date, order: int = 0) -> datetime:
        """A time for something that has only a date: noon, plus `order` seconds, and never the future."""
        noon = datetime.combine(day, time(12), self.zone).astimezone(self.now.tzinfo)
        return min(noon + timedelta(seconds=order), self.now)


class Old:
    """One record. Converted fields are taken out of it, and `build` carries over the rest."""

    def __init__(self, raw: object, text_key: str = "") -> None:
        """A record that is only a text is read as `{text_key: text}`."""
        if text_key and isinstance(raw, str):
            raw = {text_key: raw}
        self.data: dict[str, Any] = dict(raw) if isinstance(raw, dict) else {}
        self.legacy: dict[str, object] = {} if isinstance(raw, dict) else {"value": raw}
        self._original = dict(self.data)
        self.shelve("legacy")

    def drop(self, *keys: str) -> None:
        """For fields that can be derived."""
        for key in keys:
            self.data.pop(key, None)

    def shelve(self, key: str) -> None:
        self.drop(key)
        if self._original.get(key) not in (None, ""):
            self.legacy[key] = self._original[key]

    def take(self, key: str, read: Callable[[Any], T | None]) -> T | None:
        value = read(self.data.pop(key, None))
        if value is None:
            self.shelve(key)
        return value

    def number(self, key: str, allowed: range) -> int | None:
        return self.take(key, lambda value: read_number(value, allowed))

    def date(self, key: str) -> date | None:
        return self.take(key, read_date)

    def text(self, *keys: str) -> str:
        """From the first of several spellings of a key that holds any."""
        key = next((key for key in keys if isinstance(self.data.get(key), str) and self.data[key]), None)
        return str(self.data.pop(key)) if key else ""

    def members(self, key: str) -> list[Any]:
        return self.take(key, lambda value: value if isinstance(value, list) else None) or []

    def mapping(self, key: str) -> dict[str, Any]:
        return self.take(key, lambda value: value if isinstance(value, dict) else None) or {}

    def each(self, key: str, convert: Callable[[Any], T | None]) -> list[T]:
        converted = [convert(member) for member in self.members(key)]
        if any(member is None for member in converted):
            self.shelve(key)
        return [member for member in converted if member is not None]

    def attempt(self, kind: type[R], fallbacks: Mapping[str, object] = {}, /, **given: object) -> R | None:
        """None if a required field is missing. `given` and `fallbacks` use the keys of the stored JSON."""
        for key in given.keys() & self.data.keys():
            if self.data[key] != given[key]:
                self.shelve(key)
        while True:
            legacy = {"legacy": self.legacy} if self.legacy else {}
            try:
                return kind.model_validate({**fallbacks, **self.data, **given, **legacy}, by_name=False)
            except ValidationError as error:
                field, *inner = error.errors()[0]["loc"]
            if field not in self.data or field in given:
                return None
            self._remove(str(field), inner[0] if inner else None)

    def build(self, kind: type[R], fallbacks: Mapping[str, object] = {}, /, **given: object) -> R:
        record = self.attempt(kind, fallbacks, **given)
        assert record is not None, kind
        return record

    def _remove(self, field: str, member: int | str | None) -> None:
        """One faulty member does not cost a list or a map its others."""
        value = self.data[field]
        self.shelve(field)
        if isinstance(value, list) and isinstance(member, int) and member < len(value):
            self.data[field] = value[:member] + value[member + 1 :]
        elif isinstance(value, dict) and member in value:
            self.data[field] = {key: inner for key, inner in value.items() if key != member}
