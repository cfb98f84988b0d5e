"""The tools that write. Each result says what was stored and what is left for the user to do."""

from collections.abc import Iterator

from gw_sidecar.model.agenda import first_unplanned_day
from gw_sidecar.model.context import Context
from gw_sidecar.model.plan_gate import past_deadline
from gw_sidecar.model.rubric import DIMENSIONS
from gw_sidecar.model.strengths import standing
from gw_sidecar.operations import planning, profile, reviews
from gw_sidecar.operations.revision_views import RevisionView

from . import briefing
from .tool import writing
from .wording import quoted


@writing("growth_save_profile", profile.profile_notes)
def profile_saved(context: Context, _: profile.ProfileSaved) -> str:
    """Save what the user told you about themselves and their target job. Omitted fields stay."""
    return "\n".join(
        ["Saved. Guesses and facts wait for the user on the Profile tab.", *briefing.profile(context)]
    )


@writing("growth_save_plan", planning.save_plan)
def plan_saved(context: Context, reply: planning.PlanWritten) -> str:
    """Write or change the growth plan. Omitted fields stay."""
    lines = [
        *_changes(reply.change),
        f"It has {len(context.schedule.slots)} tasks over {reply.plan.length} days.",
    ]
    if first := first_unplanned_day(context):
        lines.append(f"No tasks are planned from day {first} on.")
    if past_deadline(context):
        lines.append(f"It ends after the user's deadline of {context.state.profile.deadline}: tell them.")
    return "\n".join(lines)


@writing("growth_save_assessment", reviews.reviewed)
def review_saved(context: Context, reply: reviews.Reviewed) -> str:
    """Record a review after examining the user. Returns the grade, the weakest dimension and its remedy."""
    return "\n".join(review_result(reply))


@writing("growth_propose_transferable", profile.strengths)
def strengths_proposed(context: Context, reply: profile.ProfileSaved) -> str:
    """Propose past strengths that carry over to the target job, for the user to confirm."""
    names = [
        s.name
        for s in reply.profile.transferable_suggestions
        if standing(reply.profile, s.statement) == "open"
    ]
    return f"Waiting for the user on the Profile tab: {quoted(names)}. They are guesses until confirmed."


@writing("growth_propose_capability_model", profile.capability_model)
def model_proposed(context: Context, _: profile.ProfileSaved) -> str:
    """Give a custom direction its capability model. Replacing its items archives the plan."""
    saved = "Saved. Ask the user to rate themselves on the Profile tab."
    return "\n".join([saved, *briefing.model(context, anchors=False)])


@writing("growth_save_learning", planning.save_notes)
def notes_saved(context: Context, reply: planning.Revised) -> str:
    """Save study notes on one task. Omitted parts stay. If search fails, say so and send no links."""
    return "\n".join(_changes(reply.change))


def review_result(reply: reviews.Reviewed) -> Iterator[str]:
    review = reply.entry
    yield f"Saved as {review.id}{f' for {review.paper}' if review.paper else ''}: {quoted(review.scores)}."
    if review.grade:
        yield f"Total {review.total}/100, grade {review.grade}: {reply.grade_action}"
    if absent := [name for name in DIMENSIONS if name not in review.scores]:
        yield f"Left out, as not due or not scored: {', '.join(absent)}."
    yield f"Weakest: {reply.weakest or 'none'}. Remedy: {reply.remedy}"
    if any(adjustment.edit for adjustment in review.adjustments):
        yield "The plan is unchanged until the user applies the adjustments on the Review tab."


def _changes(change: RevisionView | None) -> Iterator[str]:
    if change is None:
        yield "Nothing changed: this was already stored."
        return
    yield f"Saved as revision {change.id}, which the user can undo."
    for line in change.lines:
        detail = f" {line.field}: {quoted(line.after, 40)}" if line.change == "changed" else ""
        yield f"- {line.change} {line.task_id} {quoted(line.subject, 40)}{detail}"
    if change.more_lines:
        yield f"- and {change.more_lines} more"
