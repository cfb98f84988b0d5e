"""Full-text search in Chinese and English, for the journal and the coach's memory.

FTS5's own tokenizers miss two-character Chinese words, so the text is indexed as character bigrams and Latin
words. The index lives in memory and is rebuilt from the documents whenever they change.
"""

import re
import sqlite3
import unicodedata
from collections.abc import Iterator, Mapping

_HAN = "\u3400-\u9fff"
_RUNS = re.compile(f"([{_HAN}]+)|([^\\W_{_HAN}]+)")


def _runs(text: str) -> list[tuple[str, str]]:
    return _RUNS.findall(unicodedata.normalize("NFKC", text).casefold())


def _bigrams(run: str) -> Iterator[str]:
    return map(str.__add__, run, run[1:])


def _indexed(text: str) -> str:
    # A run's last character stands alone too, so that every character begins some token.
    return " ".join(word or " ".join([*_bigrams(han), han[-1]]) for han, word in _runs(text))


class Index:
    def __init__(self) -> None:
        self._rows: dict[tuple[str, str], int] = {}
        self._issued = 0
        # Operations take turns, though not always on one thread.
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute(
            "CREATE VIRTUAL TABLE texts USING fts5(key UNINDEXED, body, tokenize='porter unicode61')"
        )

    def holding(self, texts: Mapping[str, str]) -> "Index":
        """Brought in step with `texts`. Only what has changed is indexed again."""
        gone = [(self._rows.pop(item),) for item in self._rows.keys() - texts.items()]
        fresh = list(enumerate((item for item in texts.items() if item not in self._rows), self._issued + 1))
        self._issued += len(fresh)
        self._rows |= {item: row for row, item in fresh}
        with self._db:
            self._db.executemany("DELETE FROM texts WHERE rowid = ?", gone)
            rows = ((row, key, _indexed(text)) for row, (key, text) in fresh)
            self._db.executemany("INSERT INTO texts (rowid, key, body) VALUES (?, ?, ?)", rows)
        return self

    def containing(self, words: str) -> list[str]:
        """The keys of the texts that have every word, or a word that begins so."""
        terms = [
            f'"{" ".join(_bigrams(han))}"' if len(han) > 1 else f'"{han or word}"*'
            for han, word in _runs(words)
        ]
        return self._keys(" AND ".join(terms), -1)

    def _keys(self, expression: str, limit: int) -> list[str]:
        if not expression:
            return []
        found = self._db.execute(
            "SELECT key FROM texts WHERE texts MATCH ? ORDER BY rank LIMIT ?", (expression, limit)
        )
        return [key for (key,) in found]
