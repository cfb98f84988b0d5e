"""The figures in a text, in digits or in words, reduced to a form in which equal ones compare equal."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from ..terms import folded

_ZH_DIGITS = {**{char: value for value, char in enumerate("零一二三四五六七八九")}, "两": 2, "〇": 0}
_ZH_PLACES = {"十": 10, "百": 100, "千": 1000}
_EN_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_EN_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_EN_VALUES = {word: value for value, word in enumerate(_EN_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_EN_TENS.split(), 2)
}
_SCALES = {
    "hundred": 100, "千": 1000, "k": 1000, "thousand": 1000, "万": 10**4, "w": 10**4, "百万": 10**6, "m": 10**6,
    "million": 10**6, "千万": 10**7, "亿": 10**8, "billion": 10**9,
}  # fmt: skip
_UNITS = {
    "%": "%", "percent": "%", "per cent": "%", "个百分点": "pp", "percentage point": "pp",
    "percentage points": "pp", "pp": "pp", "倍": "x", "x": "x", "fold": "x",
}  # fmt: skip
_IDIOMS = {
    "翻倍": "2x", "翻番": "2x", "翻了一番": "2x", "doubled": "2x", "doubling": "2x", "tripled": "3x",
    "减半": "50%", "一半": "50%", "halved": "50%", "twice as": "2x",
}  # fmt: skip
_ZH_COUNTERS = "个位名人次天周月年份条项张页家元件笔单类种组篇轮场成倍小分秒行步套款门道台所期批版"
"""A Chinese numeral counts before one of these, or if it ends like 三万: 统一, 十足 and 万一 hold no figure."""
_LIST_MARK = re.compile(r"^[ \t]*[0-9]{1,2}(?:\.(?![0-9])|[)、])", re.MULTILINE)


def _any(words: Iterable[str]) -> str:
    """A Latin word must end there, so that the m of "5 minutes" is not a million."""
    longest_first = sorted(words, key=len, reverse=True)
    return "|".join(
        word + ("(?![a-z])" if word[-1].isascii() and word[-1].isalpha() else "") for word in longest_first
    )


_ZH_DIGIT = "".join(_ZH_DIGITS)
_ZH = f"[{_ZH_DIGIT}十][{_ZH_DIGIT}十百千万亿]{{0,20}}(?:点[{_ZH_DIGIT}]{{1,6}})?"
_FIGURE = re.compile(
    rf"(?P<idiom>{_any(_IDIOMS)})"
    rf"|百分之(?P<share>{_ZH}|百|[0-9]+(?:\.[0-9]+)?)"
    r"|(?:(?P<digits>(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?)"
    rf"|(?<![第周期十])(?!十分(?!钟))(?P<zh>{_ZH})(?:(?=[多余]?[{_ZH_COUNTERS}])|(?<=[{_ZH_DIGIT}十][十百千万亿]))"
    r"|(?P<one>(?<![a-z])a(?= (?:hundred|thousand|million|billion)\b)|(?=百万|(?:千万|[千万亿])[级人名条次]))"
    rf"|(?<![a-z])(?P<en>(?:{_any(_EN_VALUES)})(?:[- ](?:{_any(_EN_VALUES)}))?))"
    rf"(?: ?(?P<scale>{_any(_SCALES)}))?(?:[- ]?(?P<unit>{_any(_UNITS)}|成(?![本果功员交品绩为])))?"
)


def figures(text: str) -> dict[str, str]:
    """Each figure as it was written, by its value and unit: 1.2万 and 12,000 are one, 30% and 30 are two."""
    # In Chinese a full-width comma parts two numbers, and never groups the digits of one.
    plain = _LIST_MARK.sub("", folded(text.replace("，", ";")))
    return dict(_found(plain))


def _found(text: str) -> Iterator[tuple[str, str]]:
    for match in _FIGURE.finditer(text):
        if match["idiom"]:
            yield _IDIOMS[match["idiom"]], match[0]
            continue
        written = match["share"] or match["digits"] or match["zh"] or match["en"] or "1"
        value, unit = _value(written) * _SCALES.get(match["scale"], 1), _UNITS.get(match["unit"], "")
        if match["unit"] == "成":
            value, unit = value * 10, "%"
        unit = "%" if match["share"] else unit
        # 一份报告 and "one of" are articles rather than counts.
        if unit or match["digits"] or value != 1:
            yield f"{value.normalize():f}{unit}", match[0]


def _value(written: str) -> Decimal:
    if written[0].isascii() and written[0].isdigit():
        return Decimal(written.replace(",", ""))
    if written.isascii():
        return Decimal(sum(_EN_VALUES[word] for word in re.split("[- ]", written)))
    whole, _, decimals = written.partition("点")
    return _chinese(whole) + Decimal(f"0.{''.join(str(_ZH_DIGITS[char]) for char in decimals)}0")


def _chinese(numeral: str) -> int:
    for char in "亿万":
        if char in numeral:
            high, _, low = numeral.rpartition(char)
            return _chinese(high) * _SCALES[char] + _chinese(low)
    total = digit = 0
    for char in numeral:
        if char in _ZH_PLACES:
            total, digit = total + (digit or 1) * _ZH_PLACES[char], 0
        else:
            digit = digit * 10 + _ZH_DIGITS[char]
    return total + digit
