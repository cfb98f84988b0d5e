"""Where a feature joins the host: it lists here its source of jobs, its source of cards or its turn rule.

One that cannot read its document, or fails, is passed over, so that it does not hold up the others.
"""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gw_sidecar.model.answering import question_jobs
from gw_sidecar.model.asking import note_closing_question, note_reply
from gw_sidecar.model.context import Context
from gw_sidecar.model.hosting import Card, Job, TurnEnd, TurnStart
from gw_sidecar.model.memory.calls import learning_jobs
from gw_sidecar.model.memory.capture import queue_turn
from gw_sidecar.model.problems import Unavailable
from gw_sidecar.model.proof.evaluation import evaluation_jobs
from gw_sidecar.model.research.rounds import research_jobs
from gw_sidecar.model.state import State

from .coach_card import standing_card
from .operation import Reply, service
from .recall import memory_cards
from .references import reference_cards
from .settings import read_settings
from .workbench import Caller, Workbench

JOB_SOURCES: list[Callable[[Context], Iterable[Job]]] = [
    evaluation_jobs,
    question_jobs,
    research_jobs,
    learning_jobs,
]
"""Asked every second and after every write, so each must be quick."""

CARD_SOURCES: list[Callable[[Workbench, Caller, TurnStart], Iterable[Card]]] = [
    standing_card,
    reference_cards,
    memory_cards,
]

TURN_RULES: list[Callable[[Context, TurnEnd], State]] = [note_closing_question, queue_turn]
"""Each runs in its own transaction, and must change nothing when it sees a turn for the second time."""

log = logging.getLogger(__name__)


class Cards(Reply):
    cards: list[Card]


class CoachPlace(Reply):
    session: str
    workspace: Path
    title: str


def due_jobs(workbench: Workbench) -> list[Job]:
    context, jobs = workbench.context(Caller()), list[Job]()
    for source in JOB_SOURCES:
        with _passed_over(source):
            jobs += source(context)
    return jobs


@service("POST", "/host/coach")
def coach_place(workbench: Workbench, caller: Caller) -> CoachPlace:
    """The workbench's own conversation, and the workspace to make it in if it is missing."""
    settings = read_settings.perform(workbench, caller, {})
    title = workbench.context(caller).say("workspace_title")
    return CoachPlace(session=settings.coach_session, workspace=settings.workspace, title=title)


@service("POST", "/host/turn-start")
def turn_started(workbench: Workbench, caller: Caller, request: TurnStart) -> Cards:
    """What the coach should know before this turn."""
    with _passed_over(note_reply):
        workbench.change(caller, note_reply, request)
    cards: list[Card] = []
    for source in CARD_SOURCES:
        with _passed_over(source):
            cards += source(workbench, caller, request)
    return Cards(cards=cards)


@service("POST", "/host/turn-end")
def turn_ended(workbench: Workbench, caller: Caller, request: TurnEnd) -> Reply:
    """A turn is over, and the host has saved it."""
    for rule in TURN_RULES:
        with _passed_over(rule):
            workbench.change(caller, rule, request)
    return Reply()


@contextmanager
def _passed_over(feature: Callable[..., object]) -> Iterator[None]:
    try:
        yield
    except Unavailable as refusal:
        # The page already says what needs repair. A busy folder passes, and the shim tries again.
        if refusal.problems[0].code == "data_busy":
            raise
    except Exception:
        log.exception("%s failed", feature.__name__)
