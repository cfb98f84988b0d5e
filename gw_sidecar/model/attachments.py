"""What kind of file an attachment is, by its extension and its content. The sender's label is not trusted."""

import re
from typing import NamedTuple

from .problems import Refusal, problem

MAX_ATTACHMENT_BYTES = 25 * 2**20
_LONGEST_NAME = 80
_ZIP, _OLE = rb"PK(\x03\x04|\x05\x06)", rb"\xd0\xcf\x11\xe0"
_OFFICE = "application/vnd.openxmlformats-officedocument"

_PICTURES = {
    "png": ("image/png", rb"\x89PNG\r\n\x1a\n"),
    "jpg": ("image/jpeg", rb"\xff\xd8\xff"),
    "gif": ("image/gif", rb"GIF8[79]a"),
    "webp": ("image/webp", rb"RIFF....WEBP"),
}
_SIGNED = _PICTURES | {
    "pdf": ("application/pdf", rb".{0,1024}?%PDF-"),
    "zip": ("application/zip", _ZIP),
    # An Office file with a password is an OLE container, whatever its extension.
    "docx": (f"{_OFFICE}.wordprocessingml.document", _ZIP + b"|" + _OLE),
    "xlsx": (f"{_OFFICE}.spreadsheetml.sheet", _ZIP + b"|" + _OLE),
    "pptx": (f"{_OFFICE}.presentationml.presentation", _ZIP + b"|" + _OLE),
}
_TEXTS = {"csv": "text/csv", "md": "text/markdown", "json": "application/json", "ipynb": "application/json"}
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


class FileKind(NamedTuple):
    extension: str
    mime: str


def identify(name: str, data: bytes) -> FileKind:
    if not data:
        raise Refusal(problem("", "file_empty"))
    suffix = re.search(r"\.([a-z0-9]{1,10})$", name.lower())
    extension = suffix[1].replace("jpeg", "jpg") if suffix else ""
    fitting = [key for key, (_, signature) in _SIGNED.items() if re.match(signature, data, re.DOTALL)]
    # Chat programs save a picture under any extension, so its content decides.
    if fitting and (fitting[0] in _PICTURES or not extension):
        extension = fitting[0]
    if extension in _SIGNED:
        if extension not in fitting:
            raise Refusal(problem("name", "file_mismatch", received=name, extension=extension))
        return FileKind(extension, _SIGNED[extension][0])
    if not fitting and (data.startswith(_UTF16_MARKS) or b"\0" not in data[:8192]):
        return FileKind(extension or "txt", _TEXTS.get(extension, "text/plain"))
    return FileKind(extension or "bin", "application/octet-stream")


def is_picture(mime: str) -> bool:
    """Only raster images are ever shown in the page."""
    return any(mime == known for known, _ in _PICTURES.values())


def is_text(mime: str) -> bool:
    return mime == "text/plain" or mime in _TEXTS.values()


def display_name(name: str) -> str:
    """Without its folders or control characters, and shortened in the middle to keep the extension."""
    name = "".join(filter(str.isprintable, re.split(r"[/\\]", name)[-1].replace("\u3000", " "))).strip()
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 16]}…{name[-15:]}"
