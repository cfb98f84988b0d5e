"""Résumé bullets and interview stories. Each cites stored evidence, and says no figure that it lacks."""

from collections.abc import Callable, Iterator
from itertools import count

from pydantic import Field

from ..base import Change, CoachChange, Input, Line, Paragraph
from ..context import Context
from ..problems import Problem, Refusal, check_text, problem, refuse_any
from ..progress import Attachment
from ..state import State
from .figures import figures
from .records import Piece, PieceKind

MOST_PIECES = 100
LONGEST_BULLET = 300

ReadFile = Callable[[Attachment], str]
"""An attachment's text; empty if it is not text."""


class PieceDraft(Input):
    id: Line = ""
    """To replace an earlier one: "W1"."""
    kind: PieceKind
    title: Line = ""
    """For a story, the interview question that it answers."""
    text: Paragraph
    """A bullet is one line. A story gives the situation, the task, the action and the result, in the first person."""
    evidence: list[Line] = Field(max_length=12)
    """The tasks whose evidence it rests on: ["T7"]."""


class PieceDrafts(CoachChange):
    pieces: list[PieceDraft] = Field(min_length=1, max_length=20)


class PieceRemoval(Change):
    id: Line


def save_pieces(context: Context, request: PieceDrafts, read: ReadFile) -> State:
    proof = context.state.proof
    pieces, faults = {piece.id: piece for piece in proof.pieces}, list[Problem]()
    free = (key for number in count(1) if (key := f"W{number}") not in pieces)
    for index, draft in enumerate(request.pieces):
        same = next((p.id for p in pieces.values() if (p.kind, p.text) == (draft.kind, draft.text)), "")
        piece = _piece(context, draft, draft.id or same or next(free), read)
        if draft.id and draft.id not in pieces:
            faults.append(problem(f"pieces[{index}].id", "one_of", received=draft.id, allowed=list(pieces)))
        faults += _check(context, piece, f"pieces[{index}]")
        pieces[piece.id] = piece
    if len(pieces) > MOST_PIECES:
        faults.append(problem("pieces", "count", received=len(pieces), allowed=range(MOST_PIECES + 1)))
    refuse_any(faults)
    # The user chose the words that they read. What the coach rewrites has to be chosen again.
    rewritten = {
        f"piece:{p.id}" for p in proof.pieces if (p.title, p.text) != (pieces[p.id].title, pieces[p.id].text)
    }
    choices = {k: v for k, v in proof.choices.items() if context.author == "user" or k not in rewritten}
    return context.state.but(proof=proof.but(pieces=list(pieces.values()), choices=choices))


def _piece(context: Context, draft: PieceDraft, key: str, read: ReadFile) -> Piece:
    named = (slot.task.id if (slot := context.schedule.find(name)) else name for name in draft.evidence)
    cited, wanted = list(dict.fromkeys(named)), figures(f"{draft.title}\n{draft.text}").keys()
    attached = (a for task in cited for a in context.state.progress.of(task).images) if wanted else ()
    held = {a.file: sorted(wanted & _file_figures(a, read(a))) for a in attached}
    return Piece(
        id=key,
        kind=draft.kind,
        title=draft.title,
        text=draft.text,
        evidence=cited,
        figures_in={file: found for file, found in held.items() if found},
        on=context.today,
    )


def _file_figures(attachment: Attachment, text: str) -> set[str]:
    """In a CSV file a comma may part two cells or group the digits of one."""
    cells = text.replace(",", "\t") if attachment.mime == "text/csv" else ""
    return {*figures(text), *figures(cells)}


def _check(context: Context, piece: Piece, path: str) -> Iterator[Problem]:
    yield from check_text(f"{path}.text", piece.text, "bullet")
    if piece.kind == "bullet" and len(piece.text) > LONGEST_BULLET:
        yield problem(f"{path}.text", "too_long", received=len(piece.text), most=LONGEST_BULLET)
    if not piece.evidence:
        yield problem(f"{path}.evidence", "citation_needed")
    for key in piece.evidence:
        if not context.state.progress.of(key).has_evidence:
            yield problem(f"{path}.evidence", "evidence_absent", received=key)
    if unfounded := unfounded_figures(context, piece):
        yield problem(f"{path}.text", "figure_unfounded", figures=unfounded)


def unfounded_figures(context: Context, piece: Piece) -> list[str]:
    """Only what the user handed in counts: a task's own criteria often hold the right answer."""
    entries = [context.state.progress.of(key) for key in piece.evidence]
    held = {figure for entry in entries for figure in figures(entry.evidence)}
    held.update(
        figure for entry in entries for a in entry.images for figure in piece.figures_in.get(a.file, ())
    )
    return [
        written for figure, written in figures(f"{piece.title}\n{piece.text}").items() if figure not in held
    ]


def stands(context: Context, piece: Piece) -> bool:
    """False once the evidence has been changed or removed from under it."""
    return not any(_check(context, piece, ""))


def remove_piece(context: Context, request: PieceRemoval) -> State:
    proof = context.state.proof
    if request.id not in (ids := [piece.id for piece in proof.pieces]):
        raise Refusal(problem("id", "one_of", received=request.id, allowed=ids))
    return context.state.but(
        proof=proof.but(
            pieces=[piece for piece in proof.pieces if piece.id != request.id],
            choices={key: chosen for key, chosen in proof.choices.items() if key != f"piece:{request.id}"},
        )
    )
