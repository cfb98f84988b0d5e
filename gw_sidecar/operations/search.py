"""Full-text search in Chinese and English, for the journal and the coach's memory.

FTS5's own tokenizers miss two-character Chinese words, so the text is indexed as character bigrams and Latin
words. The index lives in memory and follows the documents, so there is nothing to back up or repair.
"""

import sqlite3
from collections.abc import Mapping

from gw_sidecar.model.synonyms import synonyms
from gw_sidecar.model.terms import bigrams, both_ends, runs, telling_terms

LONGEST_MESSAGE = 160
"""Ranking costs time for each term in each matching text, and a message can be pages long."""


def _indexed(text: str) -> str:
    # A run's last character stands alone too, so that every character begins some token.
    return " ".join(word or " ".join([*bigrams(han), han[-1]]) for han, word in runs(text))


def _phrases(text: str, *, begun: bool) -> list[str]:
    """FTS5 phrases for each run of a text. With `begun`, a Latin word may be only the start of one."""
    return [
        f'"{" ".join(bigrams(han))}"' if len(han) > 1 else f'"{han or word}"{"*" if han or begun else ""}'
        for han, word in runs(text)
    ]


class Index:
    def __init__(self) -> None:
        self._texts: Mapping[str, str] = {}
        self._rows: dict[tuple[str, str], int] = {}
        self._keys: dict[int, str] = {}
        self._issued = 0
        self._db = sqlite3.connect(":memory:")
        self._db.execute("CREATE VIRTUAL TABLE texts USING fts5(body, tokenize='porter unicode61')")

    def holding(self, texts: Mapping[str, str]) -> "Index":
        """Brought in step with `texts`, which must not change afterwards. Only what differs is indexed again."""
        if texts is self._texts:
            return self
        gone = [(self._rows.pop(item),) for item in self._rows.keys() - texts.items()]
        fresh = list(enumerate((item for item in texts.items() if item not in self._rows), self._issued + 1))
        self._issued += len(fresh)
        self._rows |= {item: row for row, item in fresh}
        self._texts, self._keys = texts, {row: key for (key, _), row in self._rows.items()}
        with self._db:
            self._db.executemany("DELETE FROM texts WHERE rowid = ?", gone)
            rows = ((row, _indexed(text)) for row, (_, text) in fresh)
            self._db.executemany("INSERT INTO texts (rowid, body) VALUES (?, ?)", rows)
        return self

    def containing(self, words: str, most: int = -1) -> list[str]:
        """The keys of the texts that have every word, or a word that begins so. The best match is first."""
        return self._ranked(" AND ".join(_phrases(words, begun=True)), most)

    def related(self, message: str, most: int) -> list[str]:
        """The keys of the texts that share most with a message. A rare term counts for more than a common one."""
        message = both_ends(message, LONGEST_MESSAGE)
        terms = [*telling_terms(message), *synonyms(message)]
        return self._ranked(" OR ".join(dict.fromkeys(_phrases(" ".join(terms), begun=False))), most)

    def _ranked(self, expression: str, most: int) -> list[str]:
        if not expression:
            return []
        # Naming bm25 lets SQLite keep only the best rows; ORDER BY rank would sort them all.
        query = "SELECT rowid FROM texts WHERE texts MATCH ? ORDER BY bm25(texts), rowid DESC LIMIT ?"
        return [self._keys[row] for (row,) in self._db.execute(query, (expression, most))]
