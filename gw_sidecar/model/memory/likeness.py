"""Whether a wording says what is already remembered, or what the user had forgotten."""

import hashlib
import re
from collections.abc import Iterable

from ..terms import WEEKDAYS, bare, folded, telling_terms
from .records import Memory, Trace

SAME = 0.85
ALIKE = 0.5
"""Lower than `SAME`: learning a forgotten thing again is worse than missing a neighbour of it."""

_DAYS = {name: group[0] for group in WEEKDAYS for name in group}
_DAY = re.compile("|".join(_DAYS))
_NUMBER = re.compile("[0-9]+|[一两二三四五六七八九十百千万半]+(?=[点个天次年月号小分])")
_DENIAL = re.compile(r"[不没无别]|\b(?:no|not|never|cannot)\b|n['’]t\b")


def repeats(text: str, known: Iterable[str]) -> bool:
    """Wordings that differ in a day, a number or a "not" are different, however alike they look."""
    (terms, particulars), denials, characters = _parts(text), _denials(text), set(folded(text))
    # Comparing characters is cheap, and rules out nearly all of thousands of memories.
    for other in (other for other in known if _overlap(characters, set(folded(other))) >= ALIKE):
        other_terms, other_particulars = _parts(other)
        alike = _overlap(terms, other_terms) >= SAME or bare(text) == bare(other)
        if alike and particulars == other_particulars and denials == _denials(other):
            return True
    return False


def traces_of(memory: Memory) -> list[Trace]:
    wordings = [memory.text, *memory.earlier, memory.source.excerpt if memory.source else ""]
    return [_trace(text) for text in (*wordings, " ".join(memory.keywords)) if text]


def was_forgotten(memory: Memory, forgotten: list[Trace]) -> bool:
    """Its text, excerpt or keywords are like a trace, and are not about other days or numbers."""
    for new in traces_of(memory):
        terms, particulars = set(new.terms.split()), set(new.particulars.split())
        for old in forgotten:
            elsewhere = particulars and old.particulars and particulars.isdisjoint(old.particulars.split())
            if not elsewhere and _overlap(terms, set(old.terms.split())) >= ALIKE:
                return True
    return False


def _parts(text: str) -> tuple[set[str], set[str]]:
    """Its terms, and the days and numbers that it names. 周三 and 星期三 are one."""
    text = folded(text)
    days, rest = {_DAYS[name] for name in _DAY.findall(text)}, _DAY.sub(" ", text)
    return {*days, *telling_terms(rest)}, {*days, *_NUMBER.findall(rest)}


def _denials(text: str) -> int:
    return len(_DENIAL.findall(folded(text)))


def _trace(text: str) -> Trace:
    terms, particulars = _parts(text)
    return Trace(terms=_hashed(terms), particulars=_hashed(particulars))


def _hashed(terms: Iterable[str]) -> str:
    return " ".join(sorted(hashlib.blake2s(term.encode(), digest_size=3).hexdigest() for term in terms))


def _overlap(some: set[str], others: set[str]) -> float:
    """Dice's coefficient."""
    return 2 * len(some & others) / (len(some) + len(others) or 1)
