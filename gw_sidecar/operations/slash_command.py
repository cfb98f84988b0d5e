"""/growth in any conversation: today at a glance, a verb such as `/growth find ...`, or a question for the coach."""

from collections.abc import Callable, Iterator

from gw_sidecar.model.base import Input, Line
from gw_sidecar.model.context import Context

from .operation import Reply, service
from .research import searched
from .today import today_view
from .workbench import Caller, Workbench

_STEPS_SHOWN = 2


class SlashCommand(Input):
    session: Line
    text: str = ""
    """What follows /growth."""


class CommandReply(Reply):
    text: str
    """Shown in the chat. The model does not see it."""
    ask: str = ""
    """For the shim to send to the coach as the user's message."""


def _find(workbench: Workbench, caller: Caller, request: SlashCommand) -> CommandReply:
    say = workbench.context(caller).say
    if not request.text:
        return CommandReply(text=say("slash_find_what"))
    started = searched.perform(workbench, caller, {"request": request.text}).started
    return CommandReply(text=say("slash_finding" if started else "slash_still_finding"))


VERBS: dict[str, Callable[[Workbench, Caller, SlashCommand], CommandReply]] = {"find": _find, "找资料": _find}
"""By the first word, in lower case. Each gets the request with the words after it."""


@service("POST", "/host/command")
def run_command(workbench: Workbench, caller: Caller, request: SlashCommand) -> CommandReply:
    """Answer /growth."""
    text = request.text.strip()
    word = text.split(maxsplit=1)[0] if text else ""
    if verb := VERBS.get(word.lower()):
        return verb(workbench, caller, request.but(text=text.removeprefix(word).strip()))
    context = workbench.context(caller)
    if text.lower() in ("", "today", "今日", "今天"):
        return CommandReply(text="\n".join(_today(context)))
    return CommandReply(text=context.say("slash_asked"), ask=text)


def _today(context: Context) -> Iterator[str]:
    today = today_view(context)
    yield context.say(
        f"slash_{today.status}", date=today.today, day=today.day, length=today.length, streak=today.streak
    )
    for task in today.tasks:
        mark = "✓" if task.done else "–" if task.skipped else "○"
        yield context.say("slash_task", mark=mark, action=task.action, minutes=task.minutes)
    if today.status == "running" and not today.tasks:
        yield context.say("slash_free")
    if today.waiting_count:
        yield context.say("slash_waiting", count=today.waiting_count)
    for step in today.steps[:_STEPS_SHOWN]:
        yield context.say("slash_step", label=step.label, reason=step.reason)
