"""Between a document and the bytes of its file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json

from gw_sidecar.locales import templates
from gw_sidecar.model.base import FORMAT, Document
from gw_sidecar.model.node_edition import NODE_DOCUMENTS, NODE_VERSION
from gw_sidecar.model.parsing import load_json
from gw_sidecar.model.problems import Phrase, Refusal
from gw_sidecar.model.state import DOCUMENTS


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
    return to_json(document, indent=2, inf_nan_mode="null") + b"\n"


def decode(name: str, raw: bytes) -> Reading:
    if not raw.strip(b"\0 \t\r\n"):
        return Damaged(Phrase("damage_blank"))
    try:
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
