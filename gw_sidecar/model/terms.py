"""Chinese and English text as terms that can be compared: character bigrams and Latin words."""

import re
import unicodedata
from collections.abc import Iterator

_HAN = "\u3400-\u9fff"
_RUNS = re.compile(f"([{_HAN}]+)|([^\\W_{_HAN}]+)")

_FILLER_CHARACTERS = (
    "的了着吗呢吧啊呀嘛我你他她它们这那哪个些是在有和与或就都也还又很太把被给让该要能会可想不没一几怎什么"
)
_FILLER_PAIRS = "可以 应该 如何 为什 比较 已经 总是 时候 现在 帮我 请问 一下 一点 么样 么办 还是 觉得"
_FILLER_WORDS = """a about again am an and any are as at be been but by can could d did do does for from get got had has
have how i if in is it its just keep ll m me much my no not of on or please re s should so some t than that the their
them then there these they this to too up us ve very was we were what when where which while who why will with would
yet you your"""
_FILLERS = frozenset([*_FILLER_PAIRS.split(), *_FILLER_WORDS.split()])
_LONE = re.compile(f"(?<![^{_FILLER_CHARACTERS}])[^{_FILLER_CHARACTERS}](?![^{_FILLER_CHARACTERS}])")

WEEKDAYS = [
    [name, *(f"{week}{day}" for week in ("周", "星期", "礼拜") for day in days)]
    for name, days in {
        "monday": "一", "tuesday": "二", "wednesday": "三", "thursday": "四", "friday": "五", "saturday": "六",
        "sunday": "日天",
    }.items()
]  # fmt: skip


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def runs(text: str) -> list[tuple[str, str]]:
    """Each is a run of Chinese characters and "", or "" and a word."""
    return _RUNS.findall(folded(text))


def bare(text: str) -> str:
    """Without case, spacing or punctuation."""
    return "".join(han or word for han, word in runs(text))


def bigrams(run: str) -> Iterator[str]:
    return map(str.__add__, run, run[1:])


def telling_terms(text: str) -> list[str]:
    """Those that say what a text is about, each once and in order.

    A character counts alone if only grammar surrounds it, as 图 does in 画什么图.
    """
    terms: list[str] = []
    for han, word in runs(text):
        terms += [word] if word else [*bigrams(han), *_LONE.findall(han)]
    return [term for term in dict.fromkeys(terms) if term not in _FILLERS and term.strip(_FILLER_CHARACTERS)]


def gist(text: str) -> list[str]:
    """Its words and Chinese characters in order, without those that are only grammar."""
    units = (unit for han, word in runs(text) for unit in han or [word])
    return [unit for unit in units if unit not in _FILLERS and unit not in _FILLER_CHARACTERS]


def both_ends(text: str, length: int) -> str:
    """What a long message says of its writer is at its start or its end, around whatever was pasted."""
    return text if len(text) <= length else f"{text[: length // 2]} … {text[-length // 2 :]}"
