"""Job postings, what they ask for, and the coach's proposals from them."""

import datetime as dt
from collections import defaultdict

from gw_sidecar.model.base import Input, Line, Value
from gw_sidecar.model.context import Context
from gw_sidecar.model.postings import collecting, proposals, requirements
from gw_sidecar.model.postings.demand import Demand, Mention, asked, demand, mentions, originals
from gw_sidecar.model.postings.records import Proposal, Requirement
from gw_sidecar.model.problems import Refusal
from gw_sidecar.model.research.rounds import postings_topic

from .operation import Reply, command, query, service
from .planning import Revised
from .research import SearchView, search_views
from .revision_views import Differ, DiffLine, revision_made
from .workbench import Caller, Outcome, Workbench


class PostingRow(Value):
    id: str
    title: str
    url: str
    added_on: dt.date
    researched: bool
    copy_of: str
    """The title of the earlier posting that it repeats."""
    requirements: int | None
    """Null until it has been read against the model in force."""


class PlanOffer(Value):
    id: str
    why: str
    stale: bool
    """The plan has changed so that it no longer fits."""
    lines: list[DiffLine]
    more_lines: int


class OfferedItem(Value):
    name: str
    group: str
    anchors: list[str]
    count: int
    """The jobs that ask for it."""


class ModelOffer(Value):
    id: str
    why: str
    stale: bool
    """Postings that it rests on are gone."""
    name: str
    items: list[OfferedItem]
    archives_plan: bool


class PostingsView(Reply):
    postings: list[PostingRow]
    demand: Demand
    plan_offer: PlanOffer | None
    model_offer: ModelOffer | None


class PostingQuery(Input):
    id: Line


class PostingView(Reply):
    title: str
    url: str
    text: str
    requirements: list[Requirement]


class PostingSearch(Reply):
    latest: SearchView | None


class Pasted(Reply):
    added: int
    """New jobs."""
    repeats: int


@query("/postings")
def read_postings(context: Context) -> PostingsView:
    """The direction's job postings, how many ask for each capability, and what the coach proposes."""
    plan, model = proposals.open_proposals(context.state)
    return PostingsView(
        postings=_rows(context),
        demand=demand(context),
        plan_offer=_plan_offer(context, plan) if plan else None,
        model_offer=_model_offer(context, model) if model else None,
    )


@query("/posting")
def read_posting(context: Context, request: PostingQuery) -> PostingView:
    """One posting's text, and the requirements found in it."""
    posting = requirements.need_posting(context, request.id, "id")
    found = posting.readings.get(context.state.profile.model_key, [])
    return PostingView(title=posting.title, url=posting.url, text=posting.text, requirements=found)


@service("GET", "/postings/search")
def read_posting_search(workbench: Workbench, caller: Caller) -> PostingSearch:
    """The latest round of research for the direction's postings."""
    context = workbench.context(caller)
    topic = postings_topic(context).id if context.state.profile.direction else ""
    latest = [one for one in context.state.research.rounds if one.topic == topic][-1:]
    return PostingSearch(latest=next(iter(search_views(context, latest)), None))


@command("/postings", collecting.paste_postings)
def pasted(outcome: Outcome, request: collecting.Pasting) -> Pasted:
    """Add pasted job postings. Copies of one job count once."""
    direction = outcome.state.profile.direction
    before, after = ({one.job for one in s.postings.of(direction)} for s in (outcome.before, outcome.state))
    return Pasted(added=len(after - before), repeats=len(request.postings) - len(after - before))


@command("/postings/change", collecting.change_posting)
def posting_changed(outcome: Outcome, request: collecting.PostingChange) -> Reply:
    """Remove a posting, bring it back, or count a supposed copy as a job of its own."""
    return Reply()


@command("/postings/decide", proposals.decide)
def decided(outcome: Outcome, request: proposals.Decision) -> Revised:
    """Apply or dismiss a proposal. A new model archives the plan, unless it only adds to the one in force."""
    return Revised(change=revision_made(outcome))


@command("/host/requirements", requirements.save_requirements, coach="postings")
def requirements_saved(outcome: Outcome, request: requirements.Reading) -> Reply:
    """Store what the coach read in a posting."""
    return Reply()


@command("/host/plan-proposal", proposals.propose_plan, coach="postings")
def plan_proposed(outcome: Outcome, request: proposals.PlanProposal) -> Reply:
    """Offer the user changes to the plan."""
    return Reply()


@command("/host/model-proposal", proposals.propose_model, coach="postings")
def model_proposed(outcome: Outcome, request: proposals.ModelProposal) -> Reply:
    """Offer the user a model built from the postings."""
    return Reply()


def _rows(context: Context) -> list[PostingRow]:
    postings, key = (
        context.state.postings.of(context.state.profile.direction),
        context.state.profile.model_key,
    )
    first = originals(postings)
    return [
        PostingRow(
            id=posting.id,
            title=posting.title,
            url=posting.url,
            added_on=posting.added_on,
            researched=bool(posting.source),
            copy_of="" if first[posting.job] is posting else first[posting.job].title,
            requirements=len(posting.readings[key]) if key in posting.readings else None,
        )
        for posting in postings
    ]


def _plan_offer(context: Context, proposal: Proposal) -> PlanOffer:
    offer = PlanOffer(id=proposal.id, why=proposal.why, stale=True, lines=[], more_lines=0)
    try:
        after = proposals.with_plan(context, proposal)
    except Refusal:
        return offer
    if after is context.state:
        return offer
    diff = Differ(context.on(after)).view(after.revisions.revisions[-1])
    return offer.but(stale=False, lines=diff.lines, more_lines=diff.more_lines)


def _model_offer(context: Context, proposal: Proposal) -> ModelOffer:
    draft = proposals.ModelProposal.model_validate(proposal.draft)
    try:
        after = proposals.with_model(context, proposal)
    except Refusal:
        after = None
    item_for, groups = proposals.mapping(context, draft), {group.key: group.name for group in draft.groups}
    found: dict[str, list[Mention]] = defaultdict(list)
    for mention in mentions(context):
        found[item_for(mention.requirement)].append(mention)
    return ModelOffer(
        id=proposal.id,
        why=proposal.why,
        stale=after is None,
        name=draft.name,
        items=[
            OfferedItem(
                name=item.name,
                group=groups[item.group],
                anchors=item.anchors,
                count=asked(item.name, found[item.id]).count,
            )
            for item in draft.items
        ],
        archives_plan=bool(after and context.state.plan.phases and not after.plan.phases),
    )
