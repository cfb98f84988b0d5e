"""The gate for a worker's finds. Each is judged alone, so one invented address does not cost the real ones."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from ..base import Change, Line, Paragraph
from ..context import Context
from ..drafts import Draft
from ..matching import address_key, digest
from ..plan_gate import check_url
from ..postings.collecting import MAX_POSTING, with_posting
from ..problems import Problem, Refusal, check_text, problem, refuse_any
from ..state import State
from .records import FactName, Finding, Form, SearchRound, Source
from .sightings import Page, Sighting, Sightings

MAX_PER_ROUND = 20
EXCERPT = 2000

Wording = Annotated[Line, BeforeValidator(lambda v: str(v) if type(v) in (int, float) else v or "")]


class SourceDraft(Draft):
    url: Paragraph
    """Exactly as your search or fetch returned it."""
    title: Line
    summary: Paragraph
    """Two sentences: what it covers, and which part to use."""
    form: Form | None = None
    published: Wording = ""
    """Copied from the page: "2026-03-01". Leave out any fact that the page does not state."""
    stars: Wording = ""
    """A repository's, copied from the page: "1.2k"."""
    price: Wording = ""
    """Copied from the page: "¥99", "免费"."""
    image: Paragraph | None = None
    """The address of a cover picture on the page."""

    @property
    def facts(self) -> dict[FactName, str]:
        return {"published": self.published, "stars": self.stars, "price": self.price}


class Submission(Change):
    sources: list[SourceDraft] = Field(max_length=50)
    """Up to 20 in a round."""
    seen: SkipJsonSchema[list[Sighting]] = Field(default_factory=list)
    """Set by the shim, over anything that the model wrote."""


@dataclass
class Sifted:
    state: State
    accepted: list[Source] = field(default_factory=list)
    repeated: list[Source] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    unproven: list[str] = field(default_factory=list)
    """The places of facts that were left unknown."""


def submit_sources(context: Context, submission: Submission) -> State:
    sifted = sift(context, submission)
    if not (sifted.accepted or sifted.repeated):
        refuse_any(sifted.refused)
    return sifted.state


def sift(context: Context, submission: Submission) -> Sifted:
    """The round is the one bound to the caller. If it has ended, the finds still join its topic."""
    research, worker = context.state.research, context.session
    current = next((one for one in research.rounds if worker and one.worker == worker), None)
    if current is None:
        raise Refusal(problem("", "not_a_worker"))
    sifted, sightings = Sifted(context.state), Sightings(submission.seen)
    for index, draft in enumerate(submission.sources):
        try:
            _take(context.on(sifted.state), sifted, current, draft, sightings, f"sources[{index}]")
        except Refusal as refusal:
            sifted.refused += refusal.problems
    repeats = current.repeats + sum(source.round != current.id for source in sifted.repeated)
    sifted.state = sifted.state.but(research=sifted.state.research.with_round(current.but(repeats=repeats)))
    return sifted


def _take(
    context: Context,
    sifted: Sifted,
    current: SearchRound,
    draft: SourceDraft,
    sightings: Sightings,
    path: str,
) -> None:
    research = context.state.research
    page = _page(draft, sightings, path)
    source_id = digest(current.topic, address_key(page.url))
    if known := next((source for source in research.sources if source.id == source_id), None):
        sifted.repeated.append(known)
        return
    if sum(source.round == current.id for source in research.sources) >= MAX_PER_ROUND:
        raise Refusal(problem(path, "round_full", most=MAX_PER_ROUND))
    finding = _finding(context, draft, page)
    state, topic = context.state, research.need_topic(current.topic)
    if topic.kind == "postings":
        if not page.opened:
            raise Refusal(problem(f"{path}.url", "posting_not_opened", received=draft.url))
        text = page.body[:MAX_POSTING]
        state = with_posting(context, topic.about, path, text, finding.title, page.url, source=source_id)
    source = Source(id=source_id, topic=topic.id, round=current.id, finding=finding)
    sifted.state = state.but(research=research.but(sources=[*research.sources, source]))
    sifted.accepted.append(source)
    sifted.unproven += (f"{path}.{n}" for n, said in draft.facts.items() if said and n not in finding.facts)


def _page(draft: SourceDraft, sightings: Sightings, path: str) -> Page:
    url = draft.url.strip()
    faults = list(check_url(f"{path}.url", url))
    page = None if faults else sightings.find(url)
    if not faults and (page is None or page.gone):
        faults.append(problem(f"{path}.url", "source_gone" if page else "source_unseen", received=url))
    faults += check_text(f"{path}.title", draft.title, "resource")
    faults += check_text(f"{path}.summary", draft.summary, "source_summary")
    refuse_any(faults)
    assert page
    return page


def _finding(context: Context, draft: SourceDraft, page: Page) -> Finding:
    return Finding(
        url=page.url,
        title=" ".join(draft.title.split()),
        summary=draft.summary.strip(),
        excerpt=(page.body or page.snippet).strip()[:EXCERPT],
        form=draft.form,
        seen=page.seen,
        facts=dict(page.facts(draft.facts, context.today)),
        image=draft.image if draft.image and draft.image in page.links else "",
        found_on=context.today,
    )
