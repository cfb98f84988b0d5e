"""The sample's results, pictures and writing. It has no verdict, since only the evaluator can give one."""

from ..checkin import attach
from ..context import Context
from ..plan import Task
from ..progress import Attachment
from ..state import State
from .concepts import ConceptDraft, Lesson, RelationDraft, record_lesson
from .records import RelationKind
from .resume import PieceDraft, PieceDrafts, save_pieces
from .showcase import PortfolioChoices, choose, showcase

WRITTEN_UP = ("P1.1", "P1.2", "P1.3", "P1.4", "P1.5", "P1.6", "P2.4", "P2.5")
PICTURES = {"P1.5": "dashboard", "P2.4": "funnel"}
BULLETS = ("P1.4", "P2.4")
TAUGHT_AT = "P1.4"
RELATIONS: tuple[tuple[int, int, RelationKind], ...] = (
    (1, 0, "requires"),
    (2, 1, "related"),
    (0, 3, "requires"),
)


def written_up(context: Context, task: Task) -> str:
    """A project step's own note, if it has one."""
    return context.say(f"sample_result_{task.source.replace('.', '_')}") if task.source in WRITTEN_UP else ""


def after_finishing(context: Context, task: Task, picture_sizes: dict[str, int]) -> State:
    if picture := PICTURES.get(task.source):
        file, name = f"{picture}-{context.language}.png", context.say(f"sample_picture_{picture}")
        attachment = Attachment(
            file=file, mime="image/png", bytes=picture_sizes[file], at=context.now, name=name
        )
        context = context.on(attach(context, task.id, attachment))
    if task.source in BULLETS:
        text = context.say(f"sample_bullet_{task.source.replace('.', '_')}")
        drafts = PieceDrafts(pieces=[PieceDraft(kind="bullet", text=text, evidence=[task.id])])
        context = context.on(save_pieces(context, drafts, lambda _: ""))
    return record_lesson(context, _lesson(context, task)) if task.source == TAUGHT_AT else context.state


def _lesson(context: Context, task: Task) -> Lesson:
    lines = [line.split("|") for line in context.say("sample_concepts").splitlines()]
    return Lesson(
        source=task.id,
        concepts=[ConceptDraft(name=name, capability=item, note=note) for name, item, note in lines],
        relations=[
            RelationDraft(first=lines[a][0], second=lines[b][0], kind=kind) for a, b, kind in RELATIONS
        ],
    )


def curated(context: Context) -> State:
    """Only what was written up goes into the portfolio."""
    found, slots = showcase(context), context.schedule.slots
    rest = (e for e in found.exhibits if e.chosen and slots[e.task_id].task.source not in WRITTEN_UP)
    choices = {exhibit.key: False for exhibit in rest} | {piece.key: True for piece in found.pieces}
    name, headline = context.say("sample_byline").split("|")
    state = choose(context, PortfolioChoices(choices=choices, name=name, headline=headline))
    return state.but(proof=state.proof.but(sample=True))
