"""Every tool, and how a call to one is answered."""

from gw_sidecar.model.base import Value
from gw_sidecar.model.problems import NotFound, Refusal, problem
from gw_sidecar.operations.refusals import Failure, failure
from gw_sidecar.operations.workbench import Caller, Workbench

from . import context_tool, saving
from .paging import within_limit
from .tool import Tool

TOOLS: dict[str, Tool] = {
    value.name: value
    for subject in (context_tool, saving)
    for value in vars(subject).values()
    if isinstance(value, Tool)
}


class ToolResult(Value):
    ok: bool = True
    text: str


def call_tool(workbench: Workbench, caller: Caller, name: str, arguments: object) -> ToolResult | Failure:
    if isinstance(arguments, dict):
        # Models often write null for a parameter that they mean to leave out.
        arguments = {key: value for key, value in arguments.items() if value is not None}
    try:
        if name not in TOOLS:
            raise NotFound(problem("", "one_of", received=name, allowed=list(TOOLS)))
        return ToolResult(text=within_limit(TOOLS[name].run(workbench, caller, arguments)))
    except Refusal as refusal:
        refused = failure(refusal, workbench.language(caller))
        return refused.but(error=f"{name} was refused and nothing was saved.\n{refused.error}")
