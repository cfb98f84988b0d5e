"""Every tool, and how a call to one is answered."""

import logging

from gw_sidecar.model.base import Value
from gw_sidecar.model.history import Revision
from gw_sidecar.model.problems import NotFound, Refusal, problem
from gw_sidecar.operations.refusals import Failure, failure
from gw_sidecar.operations.workbench import Caller, Workbench

from . import ask_tool, context_tool, examining, postings, proving, recall_tool, researching, saving
from .paging import within_limit
from .tool import Tool

TOOLS: dict[str, Tool] = {
    value.name: value
    for subject in (context_tool, ask_tool, examining, proving, recall_tool, saving, researching, postings)
    for value in vars(subject).values()
    if isinstance(value, Tool)
}

log = logging.getLogger(__name__)


class ToolResult(Value):
    ok: bool = True
    text: str
    revision: int | None = None
    """The plan revision that the call made."""


def call_tool(workbench: Workbench, caller: Caller, name: str, arguments: object) -> ToolResult | Failure:
    try:
        if name not in TOOLS:
            raise NotFound(problem("", "one_of", received=name, allowed=list(TOOLS)))
        before = _latest_revision(workbench)
        text = within_limit(TOOLS[name].run(workbench, caller, _without_nulls(arguments)))
        after = _latest_revision(workbench)
        log.info("tool %s: accepted", name)
        made = after and after != before and after.call == caller.call
        return ToolResult(text=text, revision=after.id if after and made else None)
    except Refusal as refusal:
        log.info("tool %s: %s", name, " ".join(sorted({fault.code for fault in refusal.problems})))
        refused = failure(refusal, workbench.language(caller))
        return refused.but(error=f"{name} was refused and nothing was saved.\n{refused.error}")


def _without_nulls(value: object) -> object:
    """Models often write null for what they mean to leave out. Only a task's `learn` is cleared by one."""
    if isinstance(value, dict):
        return {key: _without_nulls(v) for key, v in value.items() if v is not None or key == "learn"}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value


def _latest_revision(workbench: Workbench) -> Revision | None:
    state = workbench.repository.read()
    return None if "revisions" in state.unusable else next(reversed(state.revisions.revisions), None)
