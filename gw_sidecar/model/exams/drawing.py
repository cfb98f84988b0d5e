"""Which questions a paper asks: on what was studied and on weak items, and never those of the last paper."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import get_args

from ..base import Language
from ..checkpoints import Checkpoint
from ..context import Context
from ..gaps import weakest_first
from ..pack import pick
from ..plan import Plan, SelfCheck
from .records import Prompt

SIZES = {"week": (2, 1), "phase": (4, 2), "interview": (0, 5)}
"""How many questions are on what was studied, and how many on weak items."""
_PHASE_NUMBER = re.compile(
    r"(?:阶段|phase)\s*([1-8一二三四五六七八])|^第?\s*([1-8一二三四五六七八])\s*(?:阶段|$)", re.I
)


def draw(context: Context, checkpoint: Checkpoint | None) -> list[Prompt]:
    """With no checkpoint, for a mock interview."""
    on_studied, on_weak = SIZES[checkpoint.kind if checkpoint else "interview"]
    model = context.need_model()
    earlier = [p for p in context.state.exams.papers if p.model == model.key and p.status != "discarded"]
    asked = Counter(question.key for paper in earlier for question in paper.questions)
    barred = {question.key for paper in earlier[-1:] for question in paper.questions}
    barred |= {question.key for paper in earlier for question in paper.questions if question.voided}

    studied = _studied(context, checkpoint)[:on_studied] if checkpoint else []
    items = dict.fromkeys([*studied, *weakest_first(model, context.scores | _last_marks(context))])
    last_day = checkpoint.last if checkpoint else context.state.plan.length
    pools = ([p for p in _prompts(context, item, last_day) if p.key not in barred] for item in items)
    chosen = (min(pool, key=lambda prompt: asked[prompt.key]) for pool in pools if pool)
    return list(islice(chosen, on_studied + on_weak))


def _studied(context: Context, checkpoint: Checkpoint) -> list[str]:
    """The period's capabilities, those with the most work done first."""
    tasks = [
        task for task in context.state.plan.tasks() if checkpoint.first <= (task.day or 0) <= checkpoint.last
    ]
    done = Counter(task.capability for task in tasks if context.state.progress.of(task.id).done)
    ranked = chain((item for item, _ in done.most_common()), (task.capability for task in tasks))
    return [item for item in dict.fromkeys(ranked) if item in context.capability_names]


def _last_marks(context: Context) -> dict[str, int]:
    """Each item's latest score, whether graded or self-rated."""
    rounds = context.state.assessments.standing(context.state.profile.model_key)
    return {point.item: int(point.score) for record in rounds for point in record.curve_points}


def _prompts(context: Context, item_id: str, last_day: int) -> Iterator[Prompt]:
    """Best first: written for this user, then the pack's, then made from the item's anchors."""
    plan, language = context.state.plan, context.language
    packed = (
        next((item.questions for item in context.pack.items if item.id == item_id), [])
        if context.pack
        else []
    )
    copied = {pick(entry.question, each) for entry in packed for each in get_args(Language)}
    for own in plan.self_check:
        if own.capability == item_id and own.question not in copied and _first_day(plan, own) <= last_day:
            yield planned_prompt(own)
    for number, entry in enumerate(packed, 1):
        points = [pick(point, language) for point in entry.points]
        yield Prompt(
            key=f"{item_id}?{number}",
            capability=item_id,
            question=pick(entry.question, language),
            points=points,
        )
    if not packed:
        item = next(item for item in context.need_model().items if item.id == item_id)
        for way in ("example", "pitfall"):
            question = context.say(f"question_{way}", name=item.name, anchor=item.anchors[1])
            yield Prompt(key=f"{item_id}?{way}", capability=item_id, question=question)


def _first_day(plan: Plan, own: SelfCheck) -> int:
    """Of the phase that a question is for, which its writer may give by name or by number."""
    phases = [phase for phase in plan.phases if phase.name == own.phase]
    if not phases and (match := _PHASE_NUMBER.search(own.phase)):
        phases = plan.phases[int(unicodedata.numeric(match[1] or match[2])) - 1 :]
    return phases[0].first if phases else 1


def planned_prompt(own: SelfCheck) -> Prompt:
    key = hashlib.blake2s(own.question.encode(), digest_size=6).hexdigest()
    return Prompt(key=key, capability=own.capability, question=own.question)
