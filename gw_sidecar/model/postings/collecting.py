"""Adding and removing postings, and telling when two are the same job."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pydantic import Field

from ..base import Change, Input, Line, Paragraph
from ..context import Context
from ..matching import Words, address_key, digest, folded
from ..plan_gate import check_url, is_web_address
from ..problems import NotFound, Problem, Refusal, problem, refuse_any
from ..state import State
from .records import Posting

MIN_POSTING, MAX_POSTING = 30, 20_000
MAX_POSTINGS = 50
"""For one direction."""
_KEPT_REMOVED = 20
_ALIKE, _RUN, _SAMPLES = 0.85, 8, 100
"""In a repost, this share of the shorter text's runs of so many letters is in the other, judged by a sample."""
_TITLE = 60
_HEADING = re.compile(
    r"[一二三]?((职位|岗位|工作|任职)(描述|详情|信息|介绍|职责|内容|要求|资格))?|about(the|this)(job|role)"
    r"|(full)?(job)?(description|details)|responsibilities|requirements|overview"
)
"""The letters of a line that could begin any posting."""


class PastedPosting(Input):
    text: str = Field(max_length=MAX_POSTING)
    title: Line = ""
    """By default, the text's first line that is not a stock heading."""
    url: Paragraph = ""


class Pasting(Change):
    postings: list[PastedPosting] = Field(min_length=1, max_length=MAX_POSTINGS)


class PostingChange(Change):
    posting: Line
    removed: bool | None = None
    separate: bool = False
    """It was taken for a copy, but is another job."""


def paste_postings(context: Context, request: Pasting) -> State:
    if not (direction := context.state.profile.direction):
        raise Refusal(problem("", "direction_needed"))
    faults: list[Problem] = []
    for index, pasted in enumerate(request.postings):
        path = f"postings[{index}]"
        try:
            state = with_posting(context, direction, path, pasted.text, pasted.title, pasted.url.strip())
            context = context.on(state)
        except Refusal as refusal:
            faults += refusal.problems
    refuse_any(faults)
    return context.state


def with_posting(
    context: Context, direction: str, path: str, text: str, title: str, url: str, source: str = ""
) -> State:
    """The very same text is stored once. A near copy is stored, and joins the job of the one that it repeats."""
    stored = context.state.postings
    others, posting_id = stored.of(direction), digest(direction, folded(text))
    if any(other.id == posting_id for other in others):
        return context.state
    refuse_any(_check(path, text, url, len(others)))
    posting = Posting(
        id=posting_id,
        direction=direction,
        job=posting_id,
        title=title.strip() or _title(text),
        text=text,
        url=url,
        source=source,
        added_on=context.today,
    )
    job = next((other.job for other in others if _same_job(posting, other)), posting_id)
    return context.state.but(postings=stored.putting(posting.but(job=job)))


def change_posting(context: Context, request: PostingChange) -> State:
    state, stored = context.state, context.state.postings
    posting = next((one for one in stored.postings if one.id == request.posting), None)
    if posting is None:
        raise NotFound(problem("posting", "posting_unknown", received=request.posting))
    if posting.removed and request.removed is False:
        refuse_any(_check("posting", posting.text, "", len(stored.of(posting.direction))))
    posting = posting.but(**request.given("removed"))
    stored = stored.putting(posting.but(job=digest(posting.id, "separate")) if request.separate else posting)
    # The last few stay, so that a removal can be undone.
    stale = [one.id for one in stored.postings if one.removed and one.id != posting.id][:-_KEPT_REMOVED]
    state = state.but(postings=stored.but(postings=[one for one in stored.postings if one.id not in stale]))
    sources = state.research.sources if posting.source else ()
    if source := next((source for source in sources if source.id == posting.source), None):
        # So that the next search knows.
        verdict = "rejected" if posting.removed else "candidate"
        return state.but(research=state.research.with_source(source.but(verdict=verdict)))
    return state


def _check(path: str, text: str, url: str, count: int) -> Iterator[Problem]:
    if is_web_address(text.strip()):
        yield problem(f"{path}.text", "posting_is_link")
    elif len(text.strip()) < MIN_POSTING:
        yield problem(f"{path}.text", "posting_short", received=text.strip(), least=MIN_POSTING)
    if url:
        yield from check_url(f"{path}.url", url)
    if count >= MAX_POSTINGS:
        yield problem(path, "too_many_postings", most=MAX_POSTINGS)


def _title(text: str) -> str:
    lines = text.strip().splitlines()
    return next((line for line in lines if not _HEADING.fullmatch(_letters(line))), lines[0]).strip()[:_TITLE]


def _same_job(posting: Posting, other: Posting) -> bool:
    # Between two pasted ones an address proves nothing: job sites show many jobs under that of one list.
    if (posting.source or other.source) and address_key(posting.url) == address_key(other.url):
        return True
    # Two pages of one site share their menus and footers, which can be most of the text.
    if posting.source and other.source and folded(posting.title) != folded(other.title):
        return False
    short, long = sorted((_known_letters(posting.text), _known_letters(other.text)), key=len)
    starts = range(0, len(short) - _RUN + 1, len(short) // _SAMPLES + 1)
    return bool(starts) and sum(short[at : at + _RUN] in long for at in starts) >= _ALIKE * len(starts)


def _letters(text: str) -> str:
    """Without digits, since each site numbers a list in its own way."""
    return "".join(filter(str.isalpha, Words(text).joined))


_known_letters = lru_cache(MAX_POSTINGS + 1)(_letters)
"""Each new posting is held against all the others."""
