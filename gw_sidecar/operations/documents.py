"""Between a document and the bytes of its file."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json

from gw_sidecar.locales import templates
from gw_sidecar.model.base import FORMAT, Document
from gw_sidecar.model.memo import replaced_keys
from gw_sidecar.model.node_edition import NODE_DOCUMENTS, NODE_VERSION
from gw_sidecar.model.parsing import load_json
from gw_sidecar.model.problems import Phrase, Refusal
from gw_sidecar.model.progress import Entry, Progress
from gw_sidecar.model.state import DOCUMENTS

_OUR_OPENING = b'{\n  "format": %d,' % FORMAT


@dataclass(frozen=True)
class Outdated:
    """A document of the Node edition."""

    data: Mapping[str, Any]


@dataclass(frozen=True)
class Damaged:
    cause: Phrase


@dataclass(frozen=True)
class TooNew:
    """Written by a later release."""


Reading = Document | Outdated | Damaged | TooNew


def file_of(name: str) -> str:
    return f"{name}.json"


def subject_of(name: str) -> Phrase:
    """What a document is called on the page."""
    code = f"document_{name}"
    return Phrase(code) if code in templates() else Phrase("document_other", {"file": file_of(name)})


def encode(document: Document) -> bytes:
    return to_json(document, indent=2) + b"\n"


class Encoder:
    """Gives the same bytes as `encode`, but remembers those of each task's entry.

    A check-in changes one entry. Encoding all 6,000 of a 9,000-task plan would be half of its time.
    """

    def __init__(self) -> None:
        self._entries: dict[str, Entry] = {}
        self._members: dict[str, bytes] = {}

    def encode(self, document: Document) -> bytes:
        if not isinstance(document, Progress) or not document.tasks:
            return encode(document)
        keys = replaced_keys(self._entries, document.tasks)
        if keys is None:
            keys, self._members = list(document.tasks), {}
        self._members.update({key: _member(key, document.tasks[key]) for key in keys})
        self._entries = document.tasks
        # A line break within a string is escaped, so this can only be the top-level key.
        head, _, tail = encode(document.but(tasks={})).partition(b'\n  "tasks": {}')
        parts = [head, b'\n  "tasks": {', *self._members.values(), b"\n  }", tail]
        parts[2] = parts[2].removeprefix(b",")
        return b"".join(parts)


def _member(key: str, entry: Entry) -> bytes:
    return b",\n    " + to_json(key) + b": " + to_json(entry, indent=2).replace(b"\n", b"\n    ")


def decode(name: str, raw: bytes) -> Reading:
    # A file as we wrote it is read in one pass, which halves the time to start on a large plan.
    if raw.startswith(_OUR_OPENING):
        with suppress(ValidationError):
            return DOCUMENTS[name].model_validate_json(raw)
    if not raw.strip(b"\0 \t\r\n"):
        return Damaged(Phrase("damage_blank"))
    try:
        # No encoding is guessed here: a small document with one damaged byte can pass for GBK.
        return interpret(name, load_json(raw))
    except Refusal as refusal:
        fault = refusal.problems[0]
        return Damaged(Phrase(f"damage_{fault.code}", fault.values))


def interpret(name: str, data: object) -> Reading:
    if not isinstance(data, dict):
        return Damaged(Phrase("damage_not_object"))
    if "format" not in data and name in NODE_DOCUMENTS:
        return TooNew() if _above(data.get("version"), NODE_VERSION) else Outdated(data)
    if _above(data.get("format"), FORMAT):
        return TooNew()
    try:
        return DOCUMENTS[name].model_validate_json(to_json(data))
    except PydanticSerializationError:
        return Damaged(Phrase("damage_not_unicode"))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        return Damaged(Phrase("damage_field", {"place": place, "received": first["input"]}))


def _above(number: object, known: int) -> bool:
    return isinstance(number, int | float) and number > known
