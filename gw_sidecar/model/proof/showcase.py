"""Everything that could go into the portfolio, and whether it does. Only 成果 evidence is in without being chosen.

The key of anything else includes a digest of its content, so that a choice never passes to what the user has not seen.
"""

import datetime as dt
from typing import Literal

from pydantic import Field

from ..attachments import is_picture
from ..base import Change, Line, Paragraph, Value
from ..checkpoints import paper_title
from ..claims import claims
from ..context import Context
from ..curves import curves
from ..evidence import known_tasks
from ..gaps import BAR
from ..intake import BACKGROUND_KEYS
from ..matching import digest
from ..problems import problem, refuse_any
from ..progress import Entry, Tier
from ..rounds import Review
from ..state import State
from .evaluation import latest_evaluation, still_passes
from .projects import ProjectStatus, Work, status_of, works
from .records import Byline, PieceKind
from .resume import stands

GROWTH = "growth"


class PortfolioChoices(Change):
    choices: dict[Paragraph, bool] = Field(default_factory=dict, max_length=2000)
    """In or out, by the `key` that `GET /portfolio` gives. Other things stay as they are."""
    name: Line | None = None
    headline: Line | None = None
    contact: Line | None = None


class Choosable(Value):
    key: str
    chosen: bool


class ExhibitFile(Choosable):
    file: str
    name: str
    picture: bool
    bytes: int


class Exhibit(Choosable):
    task_id: str
    action: str
    capability_name: str
    tier: Tier
    date: dt.date | None
    files: list[ExhibitFile]


class ShownProject(Choosable):
    name: str
    description: str
    status: ProjectStatus
    tasks: list[str]
    """All that are linked, with or without evidence so far."""


class ShownPiece(Choosable):
    id: str
    kind: PieceKind
    title: str
    text: str
    evidence: list[str]
    stands: bool
    """Its evidence still bears it out. If not, it is in no export."""


class ShownText(Choosable):
    title: str
    text: str


class Growth(Value):
    name: str
    first: float | None
    """The first self-rating."""
    level: float
    basis: Literal["graded", "成果", "过程"]


class Showcase(Value):
    byline: Byline
    role: str
    projects: list[ShownProject]
    exhibits: list[Exhibit]
    """In the order in which they were made."""
    pieces: list[ShownPiece]
    growth: list[Growth]
    growth_chosen: bool
    background: list[ShownText]
    reports: list[ShownText]

    def choosable(self) -> set[str]:
        files = (file for exhibit in self.exhibits for file in exhibit.files)
        parts = (*self.projects, *self.exhibits, *files, *self.pieces, *self.background, *self.reports)
        return {GROWTH, *(part.key for part in parts)}

    def sections(self) -> list[tuple[ShownProject | None, list[Exhibit]]]:
        """What goes out: each chosen exhibit once, under its first chosen project, or else among the rest.

        What belongs only to projects that are left out does not go.
        """
        left = {exhibit.task_id: exhibit for exhibit in self.exhibits if exhibit.chosen}
        found: list[tuple[ShownProject | None, list[Exhibit]]] = []
        for work in sorted(self.projects, key=lambda work: not work.chosen):
            own = [left.pop(key) for key in work.tasks if key in left]
            found += [(work, own)] if work.chosen and own else []
        return [*found, (None, list(left.values()))] if left else found


def showcase(context: Context) -> Showcase:
    state = context.state
    choices = state.proof.choices
    passed = {
        phase.project
        for plan in (state.plan, *(old.plan for old in state.archive.plans))
        for phase in plan.phases
        if still_passes(context, latest_evaluation(state, phase, plan))
    }
    return Showcase(
        byline=state.proof.byline,
        role=context.model.name if context.model else state.profile.target_role,
        projects=[
            ShownProject(
                key=(key := _project_key(work)),
                chosen=choices.get(key, True),
                name=work.name,
                description=work.description,
                status=status_of(context, work, passed=work.name in passed),
                tasks=work.tasks,
            )
            for work in works(context)
        ],
        exhibits=_exhibits(context),
        pieces=[
            ShownPiece(
                key=(key := f"piece:{piece.id}"),
                chosen=choices.get(key, False),
                stands=stands(context, piece),
                **piece.model_dump(include={"id", "kind", "title", "text", "evidence"}),
            )
            for piece in state.proof.pieces
        ],
        growth=_growth(context),
        growth_chosen=choices.get(GROWTH, True),
        background=[
            ShownText(
                key=(key := f"background:{name}:{digest(state.profile.background[name])}"),
                chosen=choices.get(key, False),
                title=context.say(f"background_{name}"),
                text=state.profile.background[name],
            )
            for name in BACKGROUND_KEYS
            if name in state.profile.background
        ],
        reports=[
            ShownText(
                key=(key := f"review:{review.id}:{digest(review.report)}"),
                chosen=choices.get(key, False),
                title=f"{paper_title(context, review.paper)} · {review.date}",
                text=review.report,
            )
            for review in state.assessments.standing(state.profile.model_key)
            if isinstance(review, Review) and review.report.strip()
        ],
    )


def _project_key(work: Work) -> str:
    return f"project:{work.name}"


def _exhibit_key(task: str, entry: Entry) -> str:
    content = "" if entry.tier == "成果" else f":{digest(entry.evidence, [a.file for a in entry.images])}"
    return f"evidence:{task}{content}"


def _exhibits(context: Context) -> list[Exhibit]:
    entries = {key: entry for key, entry in context.state.progress.tasks.items() if entry.tier}
    known, choices = known_tasks(context, entries), context.state.proof.choices
    withheld = {task for tasks in context.state.proof.withheld.values() for task in tasks}
    found = [
        Exhibit(
            key=_exhibit_key(key, entry),
            chosen=choices.get(_exhibit_key(key, entry), entry.tier == "成果" and key not in withheld),
            task_id=key,
            action=known[key].task.action,
            capability_name=known[key].capability_name,
            tier=entry.tier,
            date=entry.done_date or entry.last_date,
            files=[
                ExhibitFile(
                    key=f"file:{a.file}",
                    chosen=choices.get(f"file:{a.file}", is_picture(a.mime)),
                    file=a.file,
                    name=a.name or a.file,
                    picture=is_picture(a.mime),
                    bytes=a.bytes,
                )
                for a in entry.images
            ],
        )
        for key, entry in entries.items()
        if entry.tier
    ]
    return sorted(found, key=lambda exhibit: exhibit.date or dt.date.min)


def _growth(context: Context) -> list[Growth]:
    """At the level that the record supports, never the one claimed: those that rose, or were verified at the bar."""
    first = {c.id: next((m.score for m in c.marks if m.source == "自评"), None) for c in curves(context)}
    found = [
        Growth(
            name=claim.name,
            first=start,
            level=claim.evidenced,
            basis="graded" if claim.graded == claim.evidenced else "成果" if claim.tier == "成果" else "过程",
        )
        for claim in claims(context)
        for start in [first[claim.capability]]
        if claim.evidenced
        if claim.evidenced > (start or claim.evidenced)
        or (claim.status == "verified" and claim.evidenced >= BAR)
    ]
    return sorted(found, key=lambda row: (-row.level, row.first or row.level))


def choose(context: Context, request: PortfolioChoices) -> State:
    proof, known = context.state.proof, showcase(context).choosable() if request.choices else set()
    refuse_any(
        problem("choices", "portfolio_key_unknown", received=k) for k in request.choices if k not in known
    )
    byline = proof.byline.but(**request.given("name", "headline", "contact"))
    withheld = {key: tasks for key, tasks in proof.withheld.items() if key not in request.choices}
    left_out = {key: w.reach for w in works(context) if request.choices.get(key := _project_key(w)) is False}
    # A result that was ticked earlier goes with its project all the same.
    overruled = {f"evidence:{task}" for tasks in left_out.values() for task in tasks}
    choices = {key: chosen for key, chosen in proof.choices.items() if not (chosen and key in overruled)}
    return context.state.but(
        proof=proof.but(choices=choices | request.choices, withheld=withheld | left_out, byline=byline)
    )
