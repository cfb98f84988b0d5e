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
    if isinstance(arguments, dict):
        # Models often write null for a parameter that they mean to leave out.
        arguments = {key: value for key, value in arguments.items() if value is not None}
    try:
        if name not in TOOLS:
            raise NotFound(problem("", "one_of", received=name, allowed=list(TOOLS)))
        before = _latest_revision(workbench)
        text = within_limit(TOOLS[name].run(workbench, caller, arguments))
        after = _latest_revision(workbench)
        log.info("tool %s: accepted", name)
        made = after and after != before and after.call == caller.call
        return ToolResult(text=text, revision=after.id if after and made else None)
    except Refusal as refusal:
        log.info("tool %s: %s", name, " ".join(sorted({fault.code for fault in refusal.problems})))
        refused = failure(refusal, workbench.language(caller))
        return refused.but(error=f"{name} was refused and nothing was saved.\n{refused.error}")


def _latest_revision(workbench: Workbench) -> Revision | None:
    state = workbench.repository.read()
    return None if "revisions" in state.unusable else next(reversed(state.revisions.revisions), None)
