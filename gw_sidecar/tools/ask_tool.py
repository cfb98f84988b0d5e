"""growth_ask: it returns at once, and the answer comes later as a message."""

from gw_sidecar.model.asking import ASK_TOOL
from gw_sidecar.model.context import Context
from gw_sidecar.model.inbox import BatchStatus
from gw_sidecar.operations import questions

from .tool import writing
from .wording import quoted

_STANDING: dict[BatchStatus, str] = {
    "pending": "It waits in the user's inbox. Pending is not an answer and never consent: assume nothing.",
    "answered": "The answer will arrive as a message once this turn has ended.",
    "held": "The user has an answer in their inbox, and decides there whether to send it.",
    "delivered": "The answer is already in this conversation.",
    "dismissed": "The user put it away. That is not an answer and never consent.",
    "replied": "The user replied in the chat.",
}


@writing(ASK_TOOL, questions.asked, "coach")
def questions_asked(_: Context, reply: questions.Asked) -> str:
    """Ask the user for a decision or a fact, by choice or free text. It returns pending at once, which is never
    consent. The questions wait in the user's inbox, even for days, and the answers arrive as a later message."""
    lines = [
        f"status: {batch.status}, batchId: {batch.id}, questions: "
        f"{', '.join(quoted(question.question, 40) for question in batch.questions)}. {_STANDING[batch.status]}"
        for batch in reply.batches
    ]
    return "\n".join([*lines, "Do not ask again. Finish what does not depend on it, then end your turn."])
