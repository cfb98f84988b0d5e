"""Everything that the sidecar says, in Chinese and English.

Each `<subject>.toml` beside this file holds `[code]` tables with a `zh` and an `en` template.
"""

import json
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from gw_sidecar.model.base import Language
from gw_sidecar.model.problems import Phrase, Problem

_LONGEST_QUOTE = 80
_LONGEST_LIST = 45
_SEPARATORS: dict[Language, str] = {"zh": "、", "en": ", "}


@cache
def templates() -> dict[str, dict[Language, str]]:
    subjects = (entry for entry in files(__name__).iterdir() if entry.name.endswith(".toml"))
    return {
        code: texts for entry in subjects for code, texts in tomllib.loads(entry.read_text("utf-8")).items()
    }


def say(language: Language, code: str, /, **values: object) -> str:
    template = templates()[code][language]
    return template.format_map(_shown(language, values)) if values else template


def explain(language: Language, fault: Problem) -> str:
    return say(language, fault.code, **fault.values)


def _shown(language: Language, values: Mapping[str, object]) -> dict[str, str]:
    """What was received is quoted as JSON, so that "30" and 30 can be told apart."""
    return {name: _quote(v) if name == "received" else _show(language, v) for name, v in values.items()}


def _quote(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = text.encode(errors="backslashreplace").decode()
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def _show(language: Language, value: object) -> str:
    match value:
        case Phrase(code, values):
            return say(language, code, **values)
        case range():
            return f"{value.start}–{value.stop - 1}"
        case list() | tuple():
            shown = [_show(language, member) for member in value[:_LONGEST_LIST]]
            return _SEPARATORS[language].join(shown + ["…"] * (len(value) > _LONGEST_LIST)) or "—"
        case None:
            return "—"
    return str(value)
