"""Job postings, what the coach read in them, and what it proposes on their account."""

from datetime import date

from pydantic import Field, JsonValue

from ..base import Document, Record


class Requirement(Record):
    name: str
    quote: str
    """Found in the posting's text."""
    capability: str = ""
    """Empty if no item of the model covers it."""
    optional: bool = False
    """The posting calls it a plus."""


class Posting(Record):
    id: str
    direction: str
    job: str
    """Shared by copies of one posting, which count once."""
    title: str
    text: str
    url: str = ""
    source: str = ""
    """The research source that brought it. Empty if the user pasted it."""
    added_on: date
    removed: bool = False
    readings: dict[str, list[Requirement]] = Field(default_factory=dict)
    """By the key of the model that the requirements were mapped to."""


class Proposal(Record):
    """It waits for the user's click."""

    id: str
    why: str
    basis: str
    """The id of the plan, or the key of the model, that it would change."""
    draft: dict[str, JsonValue]


class Postings(Document):
    postings: list[Posting] = Field(default_factory=list)
    plan_proposal: Proposal | None = None
    model_proposal: Proposal | None = None

    def of(self, direction: str) -> list[Posting]:
        return [one for one in self.postings if one.direction == direction and not one.removed]

    def putting(self, *changed: Posting) -> "Postings":
        return self.but(postings=list({one.id: one for one in (*self.postings, *changed)}.values()))
