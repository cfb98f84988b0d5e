"""The three documents: what is remembered, the study methods, and the work of learning them."""

import datetime as dt
from typing import Literal

from pydantic import AwareDatetime, Field

from ..base import Author, Document, Record

Kind = Literal["constraint", "preference", "sticking", "worked", "note"]
Purpose = Literal["distil", "summarise", "method"]
CallOutcome = Literal["pending", "stored", "failed", "malformed", "interrupted", "discarded"]
"""`interrupted` by a restart; `discarded` because the user changed what the call had read, or paused."""

MOST_MEMORIES = 10_000


class Source(Record):
    """The user's own words that a memory was distilled from."""

    session: str
    turn: int
    at: AwareDatetime
    excerpt: str


class Memory(Record):
    id: str
    """M1, M2 and so on; never issued twice."""
    kind: Kind
    text: str
    at: AwareDatetime
    confirmed: bool = False
    """Until the user confirms, corrects or writes it, it is a guess."""
    direction: str = ""
    """Empty if it follows the person."""
    source: Source | None = None
    """None for the user's own note."""
    keywords: list[str] = Field(default_factory=list)
    earlier: list[str] = Field(default_factory=list)
    """Its wordings before the user corrected it, which are not learned again."""
    disputes: str = ""
    """A confirmed memory that this guess contradicts, and replaces if it is confirmed too."""

    def applies_to(self, direction: str) -> bool:
        return self.direction in ("", direction)


class Summary(Record):
    topic: str = ""
    text: str
    memories: list[str]
    """Those that it rests on."""


class Digest(Record):
    """The upper layers for one direction. One call writes them all, so they are withdrawn together."""

    at: AwareDatetime
    read: list[str]
    """Every memory that the call saw, since it may have used one without citing it."""
    portrait: Summary
    topics: list[Summary]


class Trace(Record):
    """What is left of a forgotten wording: hashes, enough to know it again."""

    terms: str
    particulars: str
    statement: bool = False
    """It is of the memory itself, rather than of its quote or keywords."""


class Memories(Document):
    memories: list[Memory] = Field(default_factory=list)
    """Oldest first."""
    digests: dict[str, Digest] = Field(default_factory=dict)
    forgotten: list[Trace] = Field(default_factory=list)
    issued: int = 0


class Version(Record):
    number: int
    at: AwareDatetime
    author: Author
    title: str
    when: str
    """The occasions on which the coach should load it."""
    steps: str
    restores: int | None = None
    """The version that it is a copy of."""
    reviews: list[str] = Field(default_factory=list)
    memories: list[str] = Field(default_factory=list)


class Method(Record):
    id: str
    """S1, S2 and so on."""
    status: Literal["on", "off", "withdrawn"] = "on"
    """`withdrawn` when a memory that it was written from has been corrected or forgotten."""
    versions: list[Version] = Field(min_length=1)

    @property
    def current(self) -> Version:
        return self.versions[-1]


class Methods(Document):
    methods: list[Method] = Field(default_factory=list)
    considered: str = ""
    """Names the review and the memories that were last weighed, so that they cost one call."""
    issued: int = 0


class Exchange(Record):
    """One turn, waiting to be distilled."""

    session: str
    turn: int
    at: AwareDatetime
    direction: str
    said: str
    """The user's own words: the only thing that a memory may rest on."""
    asked: str = ""
    """What the coach had asked, without which "Wednesdays" means nothing."""
    answer: str = ""
    misreads: int = 0
    """Calls on it whose output could not be used."""

    @property
    def key(self) -> str:
        return f"{self.session}#{self.turn}"


class Heard(Record):
    turn: int
    at: AwareDatetime
    recalled_at: AwareDatetime | None = None
    """When the coach first looked up memories there, of which the cards say nothing."""


class Call(Record):
    """One request to the model. It is recorded before it is made, and counts whatever comes of it."""

    number: int
    purpose: Purpose
    date: dt.date
    at: AwareDatetime
    direction: str
    reads: list[str]
    """Keys of exchanges for `distil`, and otherwise ids of memories."""
    reviews: list[str] = Field(default_factory=list)
    subject: str = ""
    """For `method`, what goes into `Methods.considered`."""
    outcome: CallOutcome = "pending"
    input_tokens: int | None = None
    output_tokens: int | None = None

    @property
    def tokens(self) -> int | None:
        if self.input_tokens is None or self.output_tokens is None:
            return None
        return self.input_tokens + self.output_tokens

    @property
    def went_wrong(self) -> bool:
        return self.outcome in ("failed", "malformed")


class Learning(Document):
    """Apart from the memories, so that the end of a turn rewrites only this small file."""

    paused: bool = False
    daily_calls: int = 20
    queue: list[Exchange] = Field(default_factory=list)
    heard: dict[str, Heard] = Field(default_factory=dict)
    """The last turn of each recent conversation, by which a repeated report is known."""
    calls: list[Call] = Field(default_factory=list)
    hurried_at: AwareDatetime | None = None
    """When the user last asked not to wait."""
    retracted_at: AwareDatetime | None = None
    """When the user last corrected, forgot or cleared something. More of that is likely to follow."""

    @property
    def pending(self) -> Call | None:
        return self.calls[-1] if self.calls and self.calls[-1].outcome == "pending" else None

    @property
    def next_number(self) -> int:
        return self.calls[-1].number + 1 if self.calls else 1

    def calls_on(self, day: dt.date) -> list[Call]:
        return [call for call in self.calls if call.date == day]

    def is_spent(self, day: dt.date) -> bool:
        return len(self.calls_on(day)) >= self.daily_calls

    def ending(self, outcome: CallOutcome, **tokens: int | None) -> "Learning":
        """With the call under way, if there is one, brought to an end."""
        call = self.pending
        return self.but(calls=[*self.calls[:-1], call.but(outcome=outcome, **tokens)]) if call else self
