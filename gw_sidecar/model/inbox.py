"""The coach's questions, the user's answers, and how far each answer has got."""

from typing import Literal

from pydantic import AwareDatetime, Field

from .base import Document, Record
from .problems import NotFound, problem

BatchStatus = Literal["pending", "answered", "held", "delivered", "dismissed", "replied"]
"""pending → answered → delivered is the usual way. `held` waits for the user to resend; `replied` was in the chat."""

Obstacle = Literal["stopped", "gone", "failed"]
"""The user pressed Stop; the conversation is deleted, damaged or archived; its turn failed before taking it."""

KEPT_SETTLED = 200


class AskedQuestion(Record):
    id: str
    question: str
    options: list[str] = Field(default_factory=list)
    answer: str = ""

    @property
    def gist(self) -> tuple[str, frozenset[str]]:
        """Equal for two questions that differ only in id, spacing, case, question marks or order of options."""
        return _bare(self.question), frozenset(map(_bare, self.options))


class Batch(Record):
    """Questions that were asked together, and are answered together."""

    id: str
    session: str
    """The conversation that the answer is for. Empty for the workbench's own, until the host has named it."""
    asked_at: AwareDatetime
    questions: list[AskedQuestion]
    call: str = ""
    """The tool call that asked."""
    turn: int | None = None
    """The turn that it ended, if it was asked in plain text instead."""
    status: BatchStatus = "pending"
    card_closed: bool = False
    """The user closed the host's card for it, which is not shown again."""
    released_at: AwareDatetime | None = None
    """When the user answered or last resent. Only a Stop after this holds the answer."""
    attempt: int = 0
    """Counts those releases, so that a late report on an earlier one is known for what it is."""
    obstacle: Obstacle | None = None

    @property
    def is_open(self) -> bool:
        return self.status in ("pending", "answered", "held")


class Inbox(Document):
    batches: list[Batch] = Field(default_factory=list)
    """Oldest first."""

    def find(self, batch_id: str) -> Batch | None:
        return next((batch for batch in self.batches if batch.id == batch_id), None)

    def need(self, batch_id: str) -> Batch:
        if batch := self.find(batch_id):
            return batch
        raise NotFound(problem("batchId", "batch_unknown", received=batch_id))

    def open_in(self, session: str) -> list[Batch]:
        return [batch for batch in self.batches if batch.is_open and batch.session == session]

    def putting(self, *changed: Batch) -> "Inbox":
        """With batches added or replaced. The oldest settled ones make room; never an open one, or one just put."""
        if not changed:
            return self
        batches = {batch.id: batch for batch in (*self.batches, *changed)}
        for old in [batch for batch in batches.values() if not batch.is_open][:-KEPT_SETTLED]:
            if old not in changed:
                del batches[old.id]
        return self.but(batches=list(batches.values()))


def _bare(text: str) -> str:
    return "".join(text.casefold().split()).rstrip("?？")
