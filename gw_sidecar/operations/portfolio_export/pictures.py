"""A picture in an export: its pixels alone, since a photo's file also says where, when and with what it was taken."""

import base64
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

WIDEST = 2000
"""Pixels. The height is free, so that a long screenshot stays legible."""


@lru_cache(maxsize=64)
def data_address(path: Path) -> str | None:
    """None if it cannot be decoded. An attachment never changes, and a large one takes 0.2 s."""
    # On a damaged file Pillow raises errors of any type.
    with suppress(Exception), Image.open(path, formats=("JPEG", "PNG", "GIF", "WEBP")) as source:
        return _redrawn(source)
    return None


def _redrawn(source: Image.Image) -> str:
    """Upright, and the first frame of an animation."""
    kind = "png" if source.format in ("PNG", "GIF") or source.has_transparency_data else "jpeg"
    source.draft(None, (WIDEST, 1))
    source.load()
    with suppress(Exception):  # Damaged metadata is no reason to lose the picture.
        ImageOps.exif_transpose(source, in_place=True)
    pixels, encoded = source.convert("RGBA" if source.has_transparency_data else "RGB"), BytesIO()
    pixels.thumbnail((WIDEST, pixels.height))
    pixels.info = {}
    pixels.save(encoded, kind, quality=90)
    return f"data:image/{kind};base64,{base64.b64encode(encoded.getvalue()).decode()}"
