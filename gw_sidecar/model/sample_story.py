"""The sample's 45 days, played through the real rules so that every reading is true of them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import TypeVar

from .adjusting import AdjustmentDraft
from .agenda import agenda, runs_low
from .base import Author, Change
from .checkin import CheckIn, check_in
from .checkpoints import due_checkpoints
from .context import Context
from .direction import Intake, save_intake
from .exams.marking import CoachMark, Grading, grade
from .exams.sitting import Answers, Opening, open_paper, submit
from .memory.sample import with_sample_memory
from .progress import Tier
from .proof.sample import after_finishing, curated, written_up
from .reflow import Pause, pause
from .reviewing import Marks, PointDraft, ReviewDraft, save_review
from .schedule import Slot
from .self_rating import SelfAssessmentSheet, assess
from .starter import Starter, detail_stretch, start_plan
from .state import State
from .strengths import StrengthDraft, StrengthsDraft, Verdicts, judge, propose_strengths

Request = TypeVar("Request")

LAST_DAY = 45
SICK_AFTER, SICK_DAYS = 17, 3
IDLE_DAYS = (10, 26)
FIRST_SCORES = (2, 1, 2, 2, 2, 1, 2, 1, 2, 1, 3, 3, 3, 2, 3, 4, 4, 3, 2, 3)
KNOWLEDGE_MARKS = (12, 15, 14, 18, 19, None)
"""The last comes from a paper, with these scores for its questions."""
PAPER_SCORES = (5, 2, 2)
TIER_CYCLE: tuple[Tier | None, ...] = ("过程", "自述", "过程", "成果", None, "过程", "成果")


def tell_story(present: Context, picture_sizes: dict[str, int]) -> State:
    story = _Story(present, picture_sizes)
    story.begin()
    while story.context.now < present.now:
        story.live_a_day()
    story.context = story.context.on(curated(story.context))
    return with_sample_memory(story.context)


class _Story:
    def __init__(self, present: Context, picture_sizes: dict[str, int]) -> None:
        self.context = replace(present, now=present.now - timedelta(LAST_DAY - 1 + SICK_DAYS))
        self.say, self.picture_sizes = present.say, picture_sizes
        self.reviews = iter(KNOWLEDGE_MARKS)

    def do(
        self, rule: Callable[[Context, Request], State], request: Request, author: Author = "user"
    ) -> None:
        self.context = self.context.on(rule(replace(self.context, author=author), request))

    def begin(self) -> None:
        background = {key: self.say(f"sample_{key}") for key in ("currentJob", "industry", "years", "scope")}
        answers = Intake(
            role_slug="data-ops", intake={"q1": "C", "q2": "B", "q3": "A", "q4": "B"}, background=background
        )
        self.do(save_intake, answers)
        lines = (line.split("|") for line in self.say("sample_strengths").splitlines())
        strengths = [StrengthDraft(name=name, text=text) for name, text in lines]
        gaps = self.say("sample_not_transferable").splitlines()
        self.do(propose_strengths, StrengthsDraft(items=strengths, not_transferable=gaps), "coach")
        self.do(judge, Verdicts(facts=["tf-1", "tf-2"], dismissed=["tf-3"]))
        self.do(
            assess,
            SelfAssessmentSheet(scores=dict(zip(self.context.capability_names, FIRST_SCORES, strict=True))),
        )
        self.do(start_plan, Starter())

    def live_a_day(self) -> None:
        day, today = self.context.day, self.context.today
        if self.context.schedule.status(today) == "running":
            if day not in IDLE_DAYS:
                self._work()
            if runs_low(self.context, agenda(self.context)):
                self.do(detail_stretch, Change())
            if day == SICK_AFTER:
                self.do(pause, Pause(first=today + timedelta(1), last=today + timedelta(SICK_DAYS)))
            if day in (12, 31):
                self._rate_again()
            self._review()
        self.context = replace(self.context, now=self.context.now + timedelta(1))

    def _work(self) -> None:
        asked = agenda(self.context)
        for slot in (*asked.tasks, *asked.waiting):
            self._finish(slot)

    def _finish(self, slot: Slot) -> None:
        task, number = slot.task, int(slot.task.id[1:])
        tier = "成果" if task.source.startswith("P") else TIER_CYCLE[number % len(TIER_CYCLE)]
        note = self.say(f"sample_note_{tier}", criteria=task.done_criteria) if tier else None
        note = written_up(self.context, task) or note
        spent = task.minutes + 5 * (number % 3)
        self.do(check_in, CheckIn(task_id=task.id, done=True, evidence=note, tier=tier, minutes_spent=spent))
        self.context = self.context.on(after_finishing(self.context, task, self.picture_sizes))

    def _studied(self) -> list[str]:
        progress = self.context.state.progress
        return [task.capability for task in self.context.state.plan.tasks() if progress.of(task.id).done]

    def _rate_again(self) -> None:
        """Practice lifts an item by one point at most, so that half-way through there is still a gap."""
        studied, first = self._studied(), zip(self.context.capability_names, FIRST_SCORES, strict=True)
        scores = {item: min(score + (studied.count(item) > 1), 4) for item, score in first}
        self.do(assess, SelfAssessmentSheet(scores=dict(scores)))

    def _review(self) -> None:
        """The last quiz is left due, for the visitor to see."""
        for checkpoint, mark in zip(due_checkpoints(self.context), self.reviews, strict=False):
            later = [s for s in self.context.schedule.slots.values() if (s.task.day or 0) > LAST_DAY + 1][:1]
            lowered = [
                AdjustmentDraft(op="lower", id=s.task.id, why=self.say("sample_adjustment")) for s in later
            ]
            if mark is None:
                self._sit(checkpoint.paper, lowered)
                continue
            items = list(dict.fromkeys(reversed(self._studied())))[:2]
            draft = ReviewDraft(
                paper=checkpoint.paper,
                scores=Marks(knowledge=mark, project=18),
                attribution="能力问题",
                report=self.say(
                    "sample_report", names=[self.context.capability_names[item] for item in items]
                ),
                curve_points=[PointDraft(item=item, score=2 + (mark > 16)) for item in items],
                adjustments=lowered,
            )
            self.do(save_review, draft, "coach")

    def _sit(self, checkpoint: str, adjustments: list[AdjustmentDraft]) -> None:
        """Each answer is made of the pack's marking points: all of them, or only the first."""
        self.do(open_paper, Opening(paper=checkpoint))
        paper = self.context.state.exams.papers[-1]
        answers, marks = {}, []
        for question, score in zip(paper.questions, PAPER_SCORES, strict=True):
            made = len(question.points) if score == 5 else 1
            answers[question.id], lacking = "\n".join(question.points[:made]), question.points[made:]
            feedback = (
                self.say("sample_lacking", point=lacking[0]) if lacking else self.say("sample_complete")
            )
            model_answer = "\n".join(question.points)
            marks.append(CoachMark(id=question.id, score=score, feedback=feedback, model_answer=model_answer))
        self.do(submit, Answers(id=paper.id, answers=answers))
        grading = Grading(
            id=paper.id,
            marks=marks,
            report=self.say("sample_paper_report"),
            attribution="能力问题",
            adjustments=adjustments,
        )
        self.do(grade, grading, "coach")
