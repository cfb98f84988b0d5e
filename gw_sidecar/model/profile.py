"""Who the user is and where they are heading."""

import hashlib
import unicodedata
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from .base import Document, OptionalDate, Record
from .capability import CapabilityModel
from .pack import CUSTOM

Route = Literal["稳妥路线", "冲刺路线", "系统路线"]
Question = Literal["q1", "q2", "q3", "q4"]
Choice = Literal["A", "B", "C", "D"]
Score = Annotated[int, Field(ge=1, le=5)]

KEPT_NOTES = 50


class Strength(Record):
    """Something from the user's past that the coach thinks will carry over."""

    id: str
    name: str
    text: str

    @property
    def statement(self) -> str:
        return f"{self.name}：{self.text}"


class SelfAssessment(Record):
    """The user's current rating of themselves, against the model in force."""

    date: date
    scores: dict[str, Score] = Field(default_factory=dict)
    unsure: list[str] = Field(default_factory=list)
    unrecorded: list[str] = Field(default_factory=list)
    """Items rated since the last round was added to the history."""


class CoachNote(Record):
    """One line from the coach on something that it changed."""

    at: str
    module: str
    text: str


class Profile(Document):
    target_role: str = ""
    target_role_slug: str = ""
    """A pack's slug, `custom`, or empty before a direction is chosen."""
    positioning: str = ""
    route: Route = "稳妥路线"
    intake: dict[Question, Choice] = Field(default_factory=dict)
    """Only the questions that the user really answered."""
    background: dict[str, str] = Field(default_factory=dict)
    current_role: str = ""
    time_per_day: str = ""
    deadline: OptionalDate = None
    constraints: list[str] = Field(default_factory=list)

    transferable_suggestions: list[Strength] = Field(default_factory=list)
    not_transferable: list[str] = Field(default_factory=list)
    verified_facts: list[str] = Field(default_factory=list)
    dismissed_transferable: list[str] = Field(default_factory=list)
    pending: list[str] = Field(default_factory=list)
    """The coach's guesses, until the user confirms or rejects them."""

    capability_model: CapabilityModel | None = None
    """The model that the coach generated for this direction. It takes the place of any pack's."""
    parked_models: dict[str, CapabilityModel] = Field(default_factory=dict)
    """Generated models that are no longer in force, by key, oldest first."""
    self_assessment: SelfAssessment | None = None
    changes: list[CoachNote] = Field(default_factory=list)

    @property
    def direction(self) -> str:
        return direction_id(self.target_role_slug, self.target_role)

    @property
    def model_key(self) -> str:
        """What scores, plans and rounds must carry to count now. Empty with no direction."""
        return self.capability_model.key if self.capability_model else self.direction

    def noting(self, note: CoachNote) -> "Profile":
        return self.but(changes=[*self.changes, note][-KEPT_NOTES:])

    def without_open_proposals(self) -> "Profile":
        """For when the situation that they were inferred from has changed."""
        judged = {*self.verified_facts, *self.dismissed_transferable}
        kept = [strength for strength in self.transferable_suggestions if strength.statement in judged]
        return self.but(transferable_suggestions=kept, not_transferable=[])


def direction_id(slug: str, name: str) -> str:
    """A pack's slug. A custom direction is known by its name, so that going back to it finds its data."""
    if slug != CUSTOM:
        return slug
    return f"{CUSTOM}-{_digest(unicodedata.normalize('NFKC', name).casefold().strip())}"


def generated_key(direction: str, names: dict[str, str]) -> str:
    """The key of a new generated model whose items have these ids and names."""
    return f"{direction}@{_digest(repr(sorted(names.items())))}"


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=5).hexdigest()
