"""What passes between the rules and the host: jobs for it to do, and the turns of a coach conversation."""

from pydantic import Field, JsonValue

from .base import Change, Line, Value


class Job(Value):
    """Work that only the host can do. It is read off the documents, and exists for as long as they call for it."""

    id: str
    """The same while it is the same work. Work that must start afresh needs a new one."""
    kind: str
    """Names its handler in the shim."""
    payload: dict[str, JsonValue] = Field(default_factory=dict)


class Card(Value):
    """Text that the coach reads before a turn."""

    kind: str
    text: str


class TurnStart(Change):
    session: Line
    text: str = ""
    """What the user typed. Empty if something else began the turn."""
    cards: list[Card] = Field(default_factory=list)
    """Earlier cards that the model still sees, oldest first."""


class TurnEnd(Change):
    """It can be reported more than once."""

    session: Line
    turn: int
    reason: Line
    """The host's word: completed, aborted, error, blocked or max-tokens."""
    user_messages: list[str] = Field(default_factory=list)
    """What the user typed during the turn."""
    tools: list[str] = Field(default_factory=list)
    """Those of our tools that it called with success."""
    answer: str = ""
    """The text of the coach's last message."""
