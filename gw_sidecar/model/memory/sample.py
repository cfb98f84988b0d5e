"""What the sample's coach remembers. It is as invented as the rest of the sample."""

from datetime import timedelta
from typing import cast

from ..context import Context
from ..rounds import Review
from ..state import State
from .calls import wanted_calls
from .keeping import adding
from .records import Digest, Kind, Memories, Memory, Method, Methods, Source, Summary, Version


def with_sample_memory(context: Context) -> State:
    state, document = context.state, Memories()
    for index, (kind, excerpt, text) in enumerate(_rows(context.say("sample_memories"))):
        at = context.now - timedelta(40 - 11 * index)
        source = Source(session="", turn=1, at=at, excerpt=excerpt)
        memory = Memory(
            id="", kind=cast(Kind, kind), text=text, at=at, confirmed=index % 2 == 0, source=source
        )
        document = adding(document, memory.but(direction=state.profile.direction * (kind == "sticking")))

    portrait, *topics = (
        Summary(topic=topic, text=text, memories=ids.split())
        for topic, text, ids in _rows(context.say("sample_summaries"))
    )
    digest = Digest(at=context.now, read=portrait.memories, portrait=portrait, topics=topics)

    title, when, *steps = context.say("sample_method").splitlines()
    reviews = [record for record in state.assessments.history if isinstance(record, Review)][-2:]
    written = Version(
        number=1,
        at=reviews[-1].at,
        author="coach",
        title=title,
        when=when,
        steps="\n".join(steps[:-1]),
        reviews=[review.id for review in reviews],
        memories=["M3"],
    )
    edited = written.but(number=2, at=context.now, author="user", steps="\n".join(steps))
    state = state.but(
        memory=document.but(digests={state.profile.direction: digest}),
        methods=Methods(methods=[Method(id="S1", versions=[written, edited])], issued=1),
    )
    # Nothing is left waiting, since no host works for the sample.
    considered = next((call.subject for call, _ in wanted_calls(context.on(state))), "")
    return state.but(methods=state.methods.but(considered=considered))


def _rows(text: str) -> list[list[str]]:
    return [line.split("|") for line in text.splitlines()]
