"""The gate for what the coach reads in a posting: every requirement rests on words that are really there."""

from collections.abc import Iterator

from pydantic import Field

from ..base import CoachChange, Line
from ..capability import NO_CAPABILITY
from ..context import Context
from ..drafts import Draft
from ..matching import Words
from ..problems import NotFound, Problem, check_text, problem, refuse_any
from ..state import State
from .records import Posting, Requirement

MIN_QUOTE = 3


class RequirementDraft(Draft):
    name: Line
    """A short skill name, the same in every posting that asks for it: "SQL 取数"."""
    quote: str = Field(max_length=400)
    """One unbroken passage, copied from the posting: "熟练使用 SQL"."""
    capability: Line | None = None
    """The model's item that covers it: "B1". Leave it out if none does."""
    optional: bool = False
    """true if the posting calls it a plus."""


class Reading(CoachChange):
    posting: Line
    """Its id."""
    requirements: list[RequirementDraft] = Field(max_length=40)
    """All of them: this replaces any saved before. Skills and experience only, not pay, age or location."""


def need_posting(context: Context, posting_id: str, path: str = "posting") -> Posting:
    postings = context.state.postings.of(context.state.profile.direction)
    if posting := next((one for one in postings if one.id == posting_id), None):
        return posting
    raise NotFound(problem(path, "posting_unknown", received=posting_id))


def save_requirements(context: Context, reading: Reading) -> State:
    posting = need_posting(context, reading.posting)
    requirements = [
        Requirement(
            name=draft.name.strip(),
            quote=draft.quote.strip(),
            capability="" if draft.capability == NO_CAPABILITY else draft.capability or "",
            optional=draft.optional,
        )
        for draft in reading.requirements
    ]
    refuse_any(_check(context, Words(posting.text), requirements))
    posting = posting.but(readings=posting.readings | {context.state.profile.model_key: requirements})
    return context.state.but(postings=context.state.postings.putting(posting))


def _check(context: Context, text: Words, requirements: list[Requirement]) -> Iterator[Problem]:
    for index, requirement in enumerate(requirements):
        path, quote = f"requirements[{index}]", Words(requirement.quote)
        yield from check_text(f"{path}.name", requirement.name, "item_name")
        if len(quote.joined) < MIN_QUOTE:
            yield problem(f"{path}.quote", "quote_short", received=requirement.quote, least=MIN_QUOTE)
        elif quote not in text:
            yield problem(f"{path}.quote", "quote_not_in_posting", received=requirement.quote)
        if requirement.capability and requirement.capability not in (names := context.capability_names):
            yield problem(
                f"{path}.capability", "one_of", received=requirement.capability, allowed=list(names)
            )
