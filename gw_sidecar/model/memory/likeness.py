"""Whether a wording says what is already remembered, or what the user had forgotten."""

import hashlib
import re
from collections.abc import Iterable

from ..terms import WEEKDAYS, folded, gist, telling_terms
from .records import Memory, Trace

ALIKE = 0.6
"""The share of terms that two wordings of one thing are taken to have in common."""
CONTAINED = 0.9
"""The share of a statement's terms that a longer one holds if it says that and more."""

_STEM = 5
"""Letters of a word, so that "meeting" and "meetings" are one."""

_DAYS = {name: group[0] for group in WEEKDAYS for name in group}
_DAY = re.compile("|".join(_DAYS))
_NUMBER = re.compile("[0-9]+|[一两二三四五六七八九十百千万半]+(?=[点个天次年月号小分])")
_DENIAL = re.compile(r"[不没无别]|\b(?:no|not|never|cannot)\b|n['’]t\b")


def repeats(text: str, known: Iterable[str]) -> bool:
    """Only grammar, spelling of a day, case or punctuation may differ: one changed word can be the whole point."""
    meaning, words = _meaning(text), gist(_DAY.sub(" ", folded(text)))
    # Looking for its words is cheap, and rules out nearly all of thousands of memories.
    return any(
        all(map(other.__contains__, words)) and _meaning(other) == meaning for other in map(folded, known)
    )


def traces_of(memory: Memory) -> list[Trace]:
    statements = [_trace(text).but(statement=True) for text in (memory.text, *memory.earlier)]
    others = (memory.source.excerpt if memory.source else "", " ".join(memory.keywords))
    return [*statements, *(_trace(text) for text in others if text)]


def was_forgotten(memory: Memory, forgotten: list[Trace]) -> bool:
    """Its text, excerpt or keywords are like a trace or contain one, and are not about other days or numbers."""
    for new in traces_of(memory):
        terms, particulars = set(new.terms.split()), set(new.particulars.split())
        for old in forgotten:
            elsewhere = particulars and old.particulars and particulars.isdisjoint(old.particulars.split())
            if not elsewhere and _alike(terms, old):
                return True
    return False


def _plain(text: str) -> str:
    """周三 and 星期三 are one."""
    return _DAY.sub(lambda day: f" {_DAYS[day[0]]} ", folded(text))


def _particulars(plain: str) -> set[str]:
    return {*_DAY.findall(plain), *_NUMBER.findall(plain)}


def _meaning(text: str) -> tuple[list[str], set[str], int]:
    plain = _plain(text)
    return gist(plain), _particulars(plain), len(_DENIAL.findall(plain))


def _trace(text: str) -> Trace:
    plain = _plain(text)
    stems = {term[:_STEM] for term in (*gist(plain), *telling_terms(plain))}
    return Trace(terms=_hashed(stems), particulars=_hashed(_particulars(plain)))


def _hashed(terms: Iterable[str]) -> str:
    return " ".join(sorted(hashlib.blake2s(term.encode(), digest_size=3).hexdigest() for term in terms))


def _alike(terms: set[str], trace: Trace) -> bool:
    old = set(trace.terms.split())
    shared = len(terms & old)
    contained = trace.statement and shared >= CONTAINED * len(old)
    return shared > 0 and (contained or 2 * shared >= ALIKE * (len(terms) + len(old)))
