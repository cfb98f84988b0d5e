"""The coach proposes a changed plan or a new model on the postings' account. Only the user's click makes it so."""

from collections.abc import Callable, Iterator
from typing import Literal

from pydantic import Field

from ..base import Change, Line, Paragraph
from ..context import Context
from ..drafts import Edit, PlanDraft
from ..generated_models import ItemDraft, ModelDraft, adopt_model
from ..matching import digest, folded
from ..plan_writing import drafted
from ..problems import Conflict, Problem, Refusal, check_text, problem, refuse_any
from ..revising import revise
from ..state import State
from .demand import Mention, mentions, originals
from .records import Proposal, Requirement

MAX_EDITS = 20
"""Few enough for the whole diff to be read."""


class PlanProposal(Change):
    why: Paragraph
    """For the user, with the counts: "4 份里有 3 份要求 SQL，计划里只有一项练习"."""
    edits: list[Edit] = Field(min_length=1, max_length=MAX_EDITS)
    """As in growth_save_plan. An added task needs all its fields. Finished tasks stay as they are."""


class GroundedItem(ItemDraft):
    covers: list[Line] = Field(default_factory=list, max_length=40)
    """The names of the saved requirements that it covers: ["SQL 取数"]."""


class ModelProposal(ModelDraft):
    items: list[GroundedItem] = Field(default_factory=list, max_length=200)  # type: ignore[assignment]
    """8-40. At least half must cover a requirement."""


class Decision(Change):
    proposal: Line
    """Its id, so that what is applied is what was shown."""
    decision: Literal["apply", "dismiss"]


def propose_plan(context: Context, request: PlanProposal) -> State:
    _need_readings(context)
    context.need_calendar()
    # A ref is a position, which may mean another task by the time the user decides.
    named = ((edit, context.schedule.find(edit.id or "")) for edit in request.edits)
    edits = [edit.but(id=slot.task.id) if slot else edit for edit, slot in named]
    draft = PlanDraft(edits=edits).model_dump(mode="json", exclude_unset=True)
    proposal = Proposal(
        id=digest(draft, request.why), why=request.why, basis=context.state.plan.id, draft=draft
    )
    refuse_any(check_text("why", request.why, "proposal_why"))
    if with_plan(context, proposal) is context.state:
        raise Refusal(problem("edits", "proposal_idle"))
    return context.state.but(postings=context.state.postings.but(plan_proposal=proposal))


def propose_model(context: Context, request: ModelProposal) -> State:
    _need_readings(context)
    draft = request.model_dump(mode="json", exclude={"revision", "request_id", "change"})
    proposal = Proposal(
        id=digest(draft), why=request.change, basis=context.state.profile.model_key, draft=draft
    )
    with_model(context, proposal)
    return context.state.but(postings=context.state.postings.but(model_proposal=proposal))


def open_proposals(state: State) -> tuple[Proposal | None, Proposal | None]:
    """For the plan and for the model. One made for another plan or model is not on offer."""
    plan, model = state.postings.plan_proposal, state.postings.model_proposal
    return (
        plan if plan and plan.basis == state.plan.id else None,
        model if model and model.basis == state.profile.model_key else None,
    )


def decide(context: Context, request: Decision) -> State:
    plan, model = open_proposals(context.state)
    applies = request.decision == "apply"
    if plan and plan.id == request.proposal:
        state = with_plan(context, plan) if applies else context.state
        return state.but(postings=state.postings.but(plan_proposal=None))
    if model and model.id == request.proposal:
        state = with_model(context, model) if applies else context.state
        return state.but(postings=state.postings.but(model_proposal=None))
    raise Conflict(problem("proposal", "proposal_gone"))


def with_plan(context: Context, proposal: Proposal) -> State:
    """The data as it would be. It is refused if the plan has moved on so that the edits no longer fit."""
    draft, progress = PlanDraft.model_validate(proposal.draft), context.state.progress
    refuse_any(
        problem(f"edits[{index}].id", "adjusts_finished", received=edit.id)
        for index, edit in enumerate(draft.edits or ())
        if edit.id and progress.of(edit.id).done
    )
    return revise(context, drafted(context, draft), "postings", proposal.why)


def with_model(context: Context, proposal: Proposal) -> State:
    """The requirements are mapped to the new items, so the postings need no second reading."""
    draft, old = ModelProposal.model_validate(proposal.draft), context.state.profile.model_key
    read = [one for one in context.state.postings.of(context.state.profile.direction) if old in one.readings]
    faults = list(_check_grounds(draft, list(mentions(context))))
    try:
        state = adopt_model(context, draft, based_on=[one.title for one in originals(read).values()])
    except Refusal as refusal:
        raise Refusal(*refusal.problems, *faults) from None
    refuse_any(faults)
    item_for, new = mapping(context, draft), state.profile.model_key
    remapped = (
        one.but(readings=one.readings | {new: [r.but(capability=item_for(r)) for r in one.readings[old]]})
        for one in read
    )
    return state.but(postings=state.postings.putting(*remapped))


def mapping(context: Context, draft: ModelProposal) -> Callable[[Requirement], str]:
    """A requirement's item in the new model: the one that covers it, else the namesake of its present one."""
    covers, ids = _covering(draft), {item.name: item.id for item in draft.items}
    kept = {old: ids.get(name, "") for old, name in context.capability_names.items()}
    return lambda need: covers.get(folded(need.name)) or kept.get(need.capability, "")


def _covering(draft: ModelProposal) -> dict[str, str]:
    """The first item that covers each requirement, by the requirement's folded name."""
    return {folded(name): item.id for item in reversed(draft.items) for name in item.covers}


def _check_grounds(draft: ModelProposal, found: list[Mention]) -> Iterator[Problem]:
    names = {folded(one.requirement.name): one.requirement.name for one in found}
    for index, item in enumerate(draft.items):
        for name in item.covers:
            if folded(name) not in names:
                yield problem(f"items[{index}].covers", "one_of", received=name, allowed=list(names.values()))
    if 2 * (grounded := len(set(_covering(draft).values()))) < len(draft.items):
        yield problem("items", "model_ungrounded", count=grounded, total=len(draft.items))


def _need_readings(context: Context) -> None:
    if not any(mentions(context)):
        raise Refusal(problem("", "postings_unread"))
