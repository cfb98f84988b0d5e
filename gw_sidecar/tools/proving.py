"""The coach's tools for proof: claims, the gate, concepts and résumé writing."""

from collections.abc import Callable, Iterator
from typing import Literal

from gw_sidecar.model.base import Input
from gw_sidecar.model.claims import claims
from gw_sidecar.model.context import Context
from gw_sidecar.model.proof.concepts import concepts_of
from gw_sidecar.model.proof.showcase import showcase
from gw_sidecar.operations import completion, portfolio, proof
from gw_sidecar.operations.workbench import Caller, Workbench

from .paging import paged
from .tool import reading, writing
from .wording import quoted


class ProofRequest(Input):
    scope: Literal["claims", "completion", "portfolio", "concepts"] = "claims"
    """Default claims. completion has the evaluator's verdicts, portfolio the evidence to write from."""
    page: int = 1
    """When a result says there is more."""


@reading("growth_read_proof", "coach")
def read_proof(workbench: Workbench, caller: Caller, request: ProofRequest) -> str:
    """Read what the user can honestly say they know: claims against evidence, what each phase lacks before it is
    achieved, the portfolio with its résumé writing, or the concepts taught so far."""
    return paged(_SCOPES[request.scope](workbench.context(caller)), request.page)


@writing("growth_close_phase", completion.closed, "coach")
def phase_closed(context: Context, reply: completion.Completion) -> str:
    """Close a phase or the whole plan, when the user wants to. achieved is refused unless each of its capabilities
    has a chain of evidence and its project has passed the evaluator."""
    gates = [*reply.phases, *filter(None, [reply.plan])]
    return "\n".join(["Closed. The user can take it back in the Plan tab.", *map(_gate_line, gates)])


@writing("growth_evaluate_project", completion.evaluation_requested, "coach")
def project_sent(context: Context, reply: completion.Completion) -> str:
    """Send a phase's project to the separate evaluator, which sees its criteria and evidence and not this
    conversation. You cannot give or change that verdict."""
    return "Sent. There is no verdict yet: it will appear in the Plan tab, and in growth_read_proof scope completion."


@writing("growth_record_concepts", proof.lesson_recorded, "coach")
def concepts_recorded(context: Context, reply: proof.ConceptCount) -> str:
    """After you have explained something, record its few key concepts and how they relate, for the user's graph.
    This is no evidence of skill."""
    return f"Recorded. The graph in the Proof tab now has {reply.concepts} concepts."


@writing("growth_draft_resume", portfolio.pieces_saved, "coach")
def resume_drafted(context: Context, reply: portfolio.PiecesSaved) -> str:
    """Save résumé bullets or interview stories, after reading growth_read_proof scope portfolio. Each cites stored
    evidence. A figure that this evidence does not contain is refused, even one you worked out from it. Call
    practice work practice."""
    ids = ", ".join(piece.id for piece in reply.pieces)
    return f"Saved; there are now {ids}. They are in the Proof tab, and go into the portfolio if the user ticks them."


def _claims(context: Context) -> Iterator[str]:
    yield "# Claims. Ungraded work supports level 2 (过程) or 3 (成果) at most; a grade decides."
    for claim in claims(context):
        yield (
            f"{claim.capability} {quoted(claim.name)}: claimed {claim.claimed or 'none'}, evidenced "
            f"{claim.evidenced or 'none'}, {claim.status}; evidence in {', '.join(claim.evidence[:8]) or 'no task'}"
        )


def _gate_line(gate: completion.Gate) -> str:
    name = f"Phase {gate.phase}" if gate.phase else "The plan"
    return f"{name} {quoted(gate.name, 60)}: {gate.outcome or 'not closed'}, {gate.missing} things missing"


def _completion(context: Context) -> Iterator[str]:
    view = completion.completion(context)
    yield _gate_line(view.plan) if view.plan else "There is no plan."
    for gate in view.phases:
        yield f"## {_gate_line(gate)}"
        for chain in (chain for chain in gate.chains if chain.lacks):
            why = context.say_in("en", f"chain_lacks_{chain.lacks}", action=chain.task_id)
            yield f"{chain.capability} {quoted(chain.name)}: {why}"
        if project := gate.project:
            yield f"Project {quoted(project.name)}: {project.status}. {project.failure}"
            for found in project.findings:
                yield f"- {'met' if found.met else 'not met'} {quoted(found.criterion)}: {quoted(found.reason)}"


def _portfolio(context: Context) -> Iterator[str]:
    found = showcase(context)
    yield "# Portfolio. For a whole note or a file, use growth_context scope task."
    for project in found.projects:
        yield f"Project {quoted(project.name)}: {project.status}; tasks {', '.join(project.tasks) or 'none'}"
    for piece in found.pieces:
        warning = "" if piece.stands else " (its evidence no longer bears it out)"
        yield f"{piece.id} {piece.kind} on {', '.join(piece.evidence)}{warning}: {quoted(piece.text)}"
    linked = {key for project in found.projects for key in project.tasks}
    for exhibit in sorted(found.exhibits, key=lambda e: (e.task_id not in linked, e.tier != "成果")):
        note = quoted(context.state.progress.of(exhibit.task_id).evidence, 600)
        yield f"{exhibit.task_id} [{exhibit.tier}, {len(exhibit.files)} files] {quoted(exhibit.action, 80)}: {note}"


def _concepts(context: Context) -> Iterator[str]:
    concepts = {concept.id: concept for concept in concepts_of(context.state)}
    yield f"# {len(concepts)} concepts"
    for concept in concepts.values():
        yield f"{quoted(concept.name)} of {concept.capability}, taught {concept.on}: {quoted(concept.note, 200)}"
    for link in (relation for relation in context.state.proof.relations if relation.first in concepts):
        yield f"{quoted(concepts[link.first].name)} {link.kind} {quoted(concepts[link.second].name)}"


_SCOPES: dict[str, Callable[[Context], Iterator[str]]] = {
    "claims": _claims,
    "completion": _completion,
    "portfolio": _portfolio,
    "concepts": _concepts,
}
