"""A task's study notes: how to start, a digest and links."""

from collections.abc import Iterator
from datetime import date

from .drafts import NotesDraft
from .plan import Link, StudyNotes
from .plan_gate import check_url
from .problems import Problem, check_text, problem

MAX_METHOD, MAX_DIGEST, MAX_LINKS = 240, 900, 4


def merge_notes(old: StudyNotes | None, draft: NotesDraft, today: date) -> StudyNotes:
    """Parts that were not sent stay, and so does the date unless something changed."""
    old = old or StudyNotes()
    notes = old.but(**draft.given("method", "digest"))
    if draft.links is not None:
        notes = notes.but(links=[Link(title=k.title, url=k.url, source=k.source) for k in draft.links])
    return old if notes == old else notes.but(found_at=today)


def check_notes(prefix: str, old: StudyNotes | None, notes: StudyNotes) -> Iterator[Problem]:
    """Only the parts that changed are judged."""
    old = old or StudyNotes()
    texts = (
        ("method", old.method, notes.method, MAX_METHOD),
        ("digest", old.digest, notes.digest, MAX_DIGEST),
    )
    for name, before, text, most in texts:
        if text != before and len(text) > most:
            yield problem(f"{prefix}{name}", "too_long", received=len(text), most=most)
    if notes.links == old.links:
        return
    if len(notes.links) > MAX_LINKS:
        yield problem(f"{prefix}links", "count", received=len(notes.links), allowed=range(MAX_LINKS + 1))
    for index, link in enumerate(notes.links):
        yield from check_text(f"{prefix}links[{index}].title", link.title, "resource")
        yield from check_url(f"{prefix}links[{index}].url", link.url)
