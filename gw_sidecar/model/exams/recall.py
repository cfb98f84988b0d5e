"""Missed questions come back, a few a day, at the intervals that FSRS gives."""

from datetime import UTC, date, datetime, time
from typing import Literal

from ..base import Change, Line
from ..context import Context
from ..gaps import BAR
from ..problems import Refusal, problem
from ..state import State
from .records import INTERVIEW, Card, Exams, Paper, Prompt

Recollection = Literal["again", "hard", "good", "easy"]

CARDS_A_DAY = 3


class Recall(Change):
    card: Line
    rating: Recollection


def cards_today(context: Context) -> dict[str, Card]:
    """The longest due first. Rest days and pauses have none."""
    state, today = context.state, context.today
    if not state.exams.cards or state.settings.rests_on(today) or context.schedule.status(today) == "paused":
        return {}
    own = [(key, card) for key, card in state.exams.cards.items() if card.model == state.profile.model_key]
    room = CARDS_A_DAY - sum(card.recalled_on == today for _, card in own)
    due = sorted((pair for pair in own if pair[1].due <= today), key=lambda pair: pair[1].due)
    return dict(due[: max(room, 0)])


def recall(context: Context, request: Recall) -> State:
    exams = context.state.exams
    card = exams.cards.get(request.card)
    if card is None:
        raise Refusal(problem("card", "one_of", received=request.card, allowed=list(cards_today(context))))
    if card.recalled_on == context.today:
        return context.state
    card = card.but(**_after(card, request.rating, context.today), recalled_on=context.today)
    return context.state.but(exams=exams.but(cards={**exams.cards, request.card: card}))


def remembering(context: Context, paper: Paper) -> Exams:
    """A question under the bar becomes a card. Meeting a card in a paper counts as going over it."""
    cards = dict(context.state.exams.cards)
    for question in paper.counting():
        key, missed = _key(paper, question), (question.score or 0) < BAR
        # A question that an interview never came to was not missed.
        if (missed and (question.answer or paper.checkpoint != INTERVIEW)) or (
            key in cards and question.score
        ):
            asked = question.model_dump(by_alias=False, include={*Prompt.model_fields, "model_answer"})
            memory = _after(cards.get(key), "again" if missed else "good", context.today)
            cards[key] = Card.model_validate({**asked, **memory, "model": paper.model})
    return context.state.exams.but(cards=cards)


def forgetting(exams: Exams, paper: Paper, question: Prompt) -> Exams:
    return exams.but(cards={key: card for key, card in exams.cards.items() if key != _key(paper, question)})


def _key(paper: Paper, question: Prompt) -> str:
    return f"{paper.model}/{question.key}"


def _after(card: Card | None, rating: Recollection, today: date) -> dict[str, object]:
    import fsrs

    def moment(day: date) -> datetime:
        return datetime.combine(day, time(), UTC)

    # Whole days on the user's clock, with no steps of minutes and no chance.
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    before = fsrs.Card(0, due=moment(today))
    if card:
        memory = (card.stability, card.difficulty, moment(card.due), moment(card.seen_on))
        before = fsrs.Card(0, fsrs.State.Review, None, *memory)
    after, _ = scheduler.review_card(before, fsrs.Rating[rating.title()], moment(today))
    return {
        "stability": after.stability,
        "difficulty": after.difficulty,
        "seen_on": today,
        "due": after.due.date(),
    }
