"""Words that search treats as one. A distilled memory brings keywords of its own; a typed note has only these."""

import re
from functools import cache

from .terms import WEEKDAYS, folded

_GROUPS = """
周末 双休 weekend
工作日 平时 weekday
早上 早晨 清晨 上午 morning
中午 午休 午饭 noon lunch
下午 afternoon
晚上 夜里 晚间 evening night tonight
春节 过年
工资 薪资 薪水 月薪 年薪 salary wage
花钱 付费 收费 预算 money paid price dollar budget
年龄 年纪 岁数 age
结婚 婚礼 wedding married
拖延 拖着 procrastinate procrastinating procrastination
连接 关联 join
正则 regex regexp
"""


@cache
def _groups() -> tuple[re.Pattern[str], dict[str, list[str]]]:
    by_word = {word: group for group in (*WEEKDAYS, *map(str.split, _GROUPS.splitlines())) for word in group}
    patterns = (rf"(?<![a-z]){word}(?=s?(?![a-z]))" if word.isascii() else word for word in by_word)
    return re.compile("|".join(patterns)), by_word


def synonyms(text: str) -> list[str]:
    """Other words for those in a text."""
    pattern, by_word = _groups()
    return list(dict.fromkeys(other for word in pattern.findall(folded(text)) for other in by_word[word]))
