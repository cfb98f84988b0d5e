"""A phase's project before the evaluator, which is given criteria and evidence and can only return a verdict."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import ConfigDict, Field

from ..base import Change, CoachChange, Input, Line, Paragraph
from ..context import Context
from ..hosting import Job
from ..matching import digest, folded
from ..parsing import load_json, parse
from ..plan import Phase, Plan
from ..problems import Problem, Refusal, check_text, problem, refuse_any
from ..progress import TIERS
from ..state import State
from .projects import works
from .records import Citation, Evaluation, Finding
from .resume import ReadFile

ATTEMPTS = 2
MOST_CRITERIA = 12
LONGEST_PASSAGE = 12_000
LONGEST_DOSSIER = 60_000
SHORTEST_QUOTE = 6

_BREAK = re.compile(r"[;；。\n]|\.$|(?<=[\w%)]{3})\.(?= +[A-Z])")
"""A full stop counts after three characters, which "e.g.", "vs." and "1." do not have."""


class OnPhase(CoachChange):
    phase: int
    """Counted from 1."""


class Passage(NamedTuple):
    """Something that the evaluator reads: a task's note, or one of its text files."""

    task: str
    file: str
    text: str
    name: str = ""
    """The file's own."""
    cut: bool = False

    @property
    def id(self) -> str:
        return self.file or self.task


class EvaluatorAnswer(Change):
    id: Line
    attempt: int
    output: str | None = None
    """Null if the model could not be called."""


class _Written(Input):
    """Keys that the evaluator adds of its own accord are dropped: it cannot write anything else.

    "1" is read as 1, since that is how the criteria are numbered in what it is sent.
    """

    model_config = ConfigDict(extra="ignore", strict=False)


class _Quote(_Written):
    evidence: Line
    quote: Paragraph


class _Finding(_Written):
    criterion: int
    met: bool
    reason: Paragraph
    citations: list[_Quote] | None = Field(None, max_length=10)


class _Verdict(_Written):
    findings: list[_Finding]


def need_phase(context: Context, number: int) -> Phase:
    phases = context.state.plan.phases
    if not phases:
        raise Refusal(problem("", "plan_needed"))
    if number not in (allowed := range(1, len(phases) + 1)):
        raise Refusal(problem("phase", "whole_number", received=number, allowed=allowed))
    return phases[number - 1]


def criteria_of(phase: Phase) -> list[str]:
    """We split them, so that the evaluator cannot pass over an awkward one."""
    parts = [part for raw in _BREAK.split(phase.criteria) if (part := raw.strip())]
    head, rest = parts[: MOST_CRITERIA - 1], "; ".join(parts[MOST_CRITERIA - 1 :])
    return [*head, *filter(None, [rest])] or [phase.project]


def evidence_for(context: Context, phase: Phase) -> list[str]:
    """The project's own tasks, then the rest of the phase's, the strongest first."""
    progress = context.state.progress
    own = [key for work in works(context) if work.name == phase.project for key in work.tasks]
    rest = sorted(
        (task.id for task in phase.tasks), key=lambda k: -TIERS.index(progress.of(k).tier or "自述")
    )
    return [key for key in dict.fromkeys([*own, *rest]) if progress.of(key).has_evidence]


def passages_of(context: Context, phase: Phase, read: ReadFile) -> list[Passage]:
    found, room = list[Passage](), LONGEST_DOSSIER
    for key in evidence_for(context, phase):
        entry = context.state.progress.of(key)
        for attachment in (None, *entry.images) if room else ():
            whole = read(attachment) if attachment else entry.evidence
            if (text := whole[: min(room, LONGEST_PASSAGE)]).strip():
                file, name = (attachment.file, attachment.name) if attachment else ("", "")
                found.append(Passage(key, file, text, name, cut=text != whole))
                room -= len(text)
    return found


def _digest(context: Context, phase: Phase) -> str:
    entries = {key: context.state.progress.of(key) for key in evidence_for(context, phase)}
    content = sorted((key, e.evidence, [a.file for a in e.images]) for key, e in entries.items())
    return digest(content)


def latest_evaluation(state: State, phase: Phase, plan: Plan | None = None) -> Evaluation | None:
    """One made under another name or against other criteria is not about this project."""
    wanted = ((plan or state.plan).id, phase.project, criteria_of(phase))
    return next(
        (e for e in reversed(state.proof.evaluations) if (e.plan, e.project, e.criteria) == wanted), None
    )


def still_passes(context: Context, evaluation: Evaluation | None) -> bool:
    """More evidence takes nothing from a pass. Removing what it quoted does."""

    def present(citation: Citation) -> bool:
        entry = context.state.progress.of(citation.task)
        if citation.file:
            return any(attachment.file == citation.file for attachment in entry.images)
        return folded(citation.quote) in folded(entry.evidence)

    if evaluation is None or not evaluation.passed:
        return False
    return all(present(citation) for finding in evaluation.findings for citation in finding.citations)


def obstacle(context: Context, number: int) -> Problem | None:
    """Why the project cannot be sent. The same evidence is not judged twice, in the hope of better luck."""
    phase = need_phase(context, number)
    last = latest_evaluation(context.state, phase)
    if not phase.project:
        return problem("phase", "project_none", name=phase.name)
    if not evidence_for(context, phase):
        return problem("phase", "project_evidence_needed")
    if still_passes(context, last):
        return problem("phase", "project_passed_already")
    if (
        last
        and last.status == "judged"
        and not last.passed
        and last.evidence_digest == _digest(context, phase)
    ):
        return problem("phase", "project_unchanged")
    return None


def request_evaluation(context: Context, request: OnPhase) -> State:
    state, phase = context.state, need_phase(context, request.phase)
    if (last := latest_evaluation(state, phase)) and last.status == "pending":
        return state
    if fault := obstacle(context, request.phase):
        raise Refusal(fault)
    evaluation = Evaluation(
        id=f"V{len(state.proof.evaluations) + 1}",
        plan=state.plan.id,
        project=phase.project,
        criteria=criteria_of(phase),
        evidence_digest=_digest(context, phase),
        on=context.today,
    )
    return state.but(proof=state.proof.but(evaluations=[*state.proof.evaluations, evaluation]))


def pending(context: Context) -> dict[str, tuple[Evaluation, Phase]]:
    if not any(evaluation.status == "pending" for evaluation in context.state.proof.evaluations):
        return {}
    latest = ((latest_evaluation(context.state, phase), phase) for phase in context.state.plan.phases)
    return {e.id: (e, phase) for e, phase in latest if e and e.status == "pending"}


def evaluation_jobs(context: Context) -> Iterator[Job]:
    for e, _ in pending(context).values():
        yield Job(
            id=f"evaluate:{e.id}:{e.attempt}", kind="evaluate", payload={"id": e.id, "attempt": e.attempt}
        )


def record_verdict(context: Context, answer: EvaluatorAnswer, read: ReadFile) -> State:
    """An answer that does not pass is sent back once with its faults. It never becomes a verdict."""
    state, waiting = context.state, pending(context).get(answer.id)
    if waiting is None or waiting[0].attempt != answer.attempt:
        return state
    old, phase = waiting
    if answer.output is None:
        new = old.but(status="failed", failure=context.say("evaluator_unreachable"))
    else:
        try:
            passages = passages_of(context, phase, read)
            findings = _findings(old.criteria, answer.output, passages)
            tasks = list(dict.fromkeys(passage.task for passage in passages))
            new = old.but(status="judged", failure="", findings=findings, read=tasks, on=context.today)
        except Refusal as refusal:
            faults = (f"{p.path}: {context.say_in('en', p.code, **p.values)}" for p in refusal.problems[:10])
            new = (
                old.but(attempt=old.attempt + 1, failure="\n".join(faults))
                if old.attempt < ATTEMPTS
                else old.but(status="failed", failure=context.say("evaluator_unusable"))
            )
    return state.but(
        proof=state.proof.but(evaluations=[new if e is old else e for e in state.proof.evaluations])
    )


def _findings(criteria: list[str], text: str, passages: Sequence[Passage]) -> list[Finding]:
    # Models like to put a code fence around JSON.
    verdict, faults = parse(_Verdict, load_json(text[text.find("{") : text.rfind("}") + 1].encode()))
    refuse_any(faults)
    assert verdict
    by_id = {passage.id: passage for passage in passages}
    refuse_any(_check(verdict, len(criteria), by_id))
    return [
        Finding(
            criterion=criteria[finding.criterion - 1],
            met=finding.met,
            reason=finding.reason,
            citations=[
                Citation(task=by_id[cited.evidence].task, file=by_id[cited.evidence].file, quote=cited.quote)
                for cited in finding.citations or ()
            ],
        )
        for finding in sorted(verdict.findings, key=lambda finding: finding.criterion)
    ]


def _check(verdict: _Verdict, count: int, passages: dict[str, Passage]) -> Iterator[Problem]:
    if sorted(finding.criterion for finding in verdict.findings) != list(range(1, count + 1)):
        yield problem("findings", "finding_each", count=count)
    for index, finding in enumerate(verdict.findings):
        path = f"findings[{index}]"
        yield from check_text(f"{path}.reason", finding.reason, "finding")
        if finding.met and not finding.citations:
            yield problem(f"{path}.citations", "citation_needed")
        for cited in finding.citations or ():
            quote = folded(cited.quote)
            if cited.evidence not in passages:
                yield problem(f"{path}.citations", "one_of", received=cited.evidence, allowed=list(passages))
            elif len(quote) < SHORTEST_QUOTE or quote not in folded(passages[cited.evidence].text):
                yield problem(
                    f"{path}.citations", "citation_unfound", received=cited.quote, least=SHORTEST_QUOTE
                )
