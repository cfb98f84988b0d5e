"""The command's own messages, read without the dependencies that `locales` needs."""

import json
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Literal

Language = Literal["zh", "en"]


def chosen_language(directory: Path, asked: str | None) -> Language:
    """The one asked for, else the user's setting."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        asked = asked or json.loads((directory / "settings.json").read_bytes())["language"]
    return "en" if asked == "en" else "zh"


def say_plainly(language: Language, code: str, /, **values: object) -> str:
    templates = tomllib.loads((Path(__file__).parents[1] / "locales" / "cli.toml").read_text("utf-8"))
    return str(templates[code][language]).format_map(values)
