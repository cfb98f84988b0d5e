"""What is said about the user. Each statement has one state, and only the user sets it."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Literal

from pydantic import Field

from .base import Change, CoachChange, Line, Paragraph
from .context import Context
from .drafts import Draft
from .problems import Problem, Refusal, check_text, problem, refuse_any, repeated
from .profile import Profile, Strength
from .state import State

Standing = Literal["open", "confirmed", "rejected"]

STRENGTH_COUNT = range(3, 9)
_LONGEST = {"zh": {"name": 12, "text": 80}, "en": {"name": 40, "text": 240}}
_STOCK_PRAISE = (
    "学习能力强", "沟通能力强", "责任心强", "执行力强", "抗压能力强", "吃苦耐劳", "积极主动", "团队合作精神",
    "fast learner", "quick learner", "team player", "hard-working", "good communicator",
)  # fmt: skip


class Verdicts(Change):
    facts: list[Paragraph] = Field(default_factory=list, max_length=50)
    """Statements that the user confirms."""
    dismissed: list[Paragraph] = Field(default_factory=list, max_length=50)
    """Statements that the user rejects."""
    retracted: list[Paragraph] = Field(default_factory=list, max_length=50)
    """Statements on which the user takes back either verdict."""


class StrengthDraft(Draft):
    name: Line = ""
    """Up to 12 characters: "投诉归因"."""
    text: Paragraph = ""
    """Up to 80: the experience, and its use in the new job."""


class StrengthsDraft(CoachChange):
    items: list[StrengthDraft] = Field(default_factory=list, max_length=50)
    """3-8, inferred; no stock praise, no echo of the user."""
    not_transferable: list[Line] | None = Field(None, max_length=8)
    """3-6 things that their experience does not cover."""


def judge(context: Context, request: Verdicts) -> State:
    profile = context.state.profile
    by_id = {strength.id: strength.statement for strength in profile.transferable_suggestions}
    facts, dismissed, retracted = (
        list(dict.fromkeys(by_id.get(text, text) for text in texts if text.strip()))
        for texts in (request.facts, request.dismissed, request.retracted)
    )
    judged = [*facts, *dismissed, *retracted]
    if not judged:
        raise Refusal(problem("", "nothing_sent", allowed=["facts", "dismissed", "retracted"]))
    refuse_any(problem("dismissed", "two_verdicts", received=text) for text in repeated(judged))

    def updated(texts: list[str], joining: list[str]) -> list[str]:
        return list(
            dict.fromkeys([*(text for text in texts if text in joining or text not in judged), *joining])
        )

    return context.state.but(
        profile=profile.but(
            verified_facts=updated(profile.verified_facts, facts),
            dismissed_transferable=updated(profile.dismissed_transferable, dismissed),
            pending=updated(profile.pending, []),
        )
    )


def standing(profile: Profile, statement: str) -> Standing:
    if statement in profile.verified_facts:
        return "confirmed"
    return "rejected" if statement in profile.dismissed_transferable else "open"


def with_guesses(profile: Profile, guesses: Iterable[str]) -> Profile:
    fresh = (text for text in guesses if text.strip() and standing(profile, text) == "open")
    return profile.but(pending=list(dict.fromkeys([*profile.pending, *fresh])))


def propose_strengths(context: Context, draft: StrengthsDraft) -> State:
    """Replaces the open proposals. One that the user has judged stays, and is not offered again."""
    old = context.state.profile
    refuse_any(_check(context, draft))
    judged = old.without_open_proposals().transferable_suggestions
    settled = {text.partition("：")[0] for text in (*old.verified_facts, *old.dismissed_transferable)}
    taken = {strength.id for strength in judged}
    ids = (key for number in count(1) if (key := f"tf-{number}") not in taken)
    fresh = [Strength(id=next(ids), name=i.name, text=i.text) for i in draft.items if i.name not in settled]
    profile = old.but(transferable_suggestions=[*judged, *fresh], **draft.given("not_transferable"))
    return context.state.but(profile=profile)


def _check(context: Context, draft: StrengthsDraft) -> Iterator[Problem]:
    if "q1" not in context.state.profile.intake or not context.state.profile.background:
        yield problem("", "background_needed")
    if len(draft.items) not in STRENGTH_COUNT:
        yield problem("items", "count", received=len(draft.items), allowed=STRENGTH_COUNT)
    for name in repeated(item.name for item in draft.items):
        yield problem("items", "duplicate", received=name)
    for index, item in enumerate(draft.items):
        for field, text in (("name", item.name), ("text", item.text)):
            path, most = f"items[{index}].{field}", _LONGEST[context.language][field]
            yield from check_text(path, text, f"strength_{field}")
            if len(text) > most:
                yield problem(path, "too_long", received=len(text), most=most)
            if praise := next((phrase for phrase in _STOCK_PRAISE if phrase in text.casefold()), None):
                yield problem(path, "stock_praise", received=praise)
