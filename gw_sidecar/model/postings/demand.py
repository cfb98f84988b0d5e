"""How often postings ask for each thing, set against the user's claims. Nothing here is stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ..base import Value
from ..claims import Claim, claims
from ..context import Context
from ..gaps import BAR
from ..matching import folded
from .records import Posting, Requirement

Footing = Literal["short", "unrated", "unproven", "met"]
"""Below the bar; not rated; claimed without the evidence; evidenced at the bar."""
_URGENCY: tuple[Footing, ...] = ("short", "unrated", "unproven", "met")


class Mention(NamedTuple):
    posting: Posting
    requirement: Requirement


class Quotation(Value):
    posting: str
    title: str
    quote: str
    optional: bool


class Asked(Value):
    name: str
    count: int
    """The jobs that ask for it. Copies of a posting, and repeats within one, count once."""
    quotes: list[Quotation]
    """One for each of those jobs."""


class AskedCapability(Asked):
    capability: str
    claimed: int | None
    evidenced: float | None
    footing: Footing
    open_tasks: int


class Demand(Value):
    jobs: int
    """The M of "N of M": distinct jobs in which a requirement was read. A login page, say, is no job."""
    unread: list[str]
    """One posting for each job that has not been read against the model in force."""
    capabilities: list[AskedCapability]
    """The most asked for first; among equals, the weakest."""
    lacking: list[Asked]
    """What no item of the model covers."""
    unasked: list[str]
    """The names of the items that no posting asks for."""


def demand(context: Context) -> Demand:
    postings, key = (
        context.state.postings.of(context.state.profile.direction),
        context.state.profile.model_key,
    )
    read = {posting.job for posting in postings if key in posting.readings}
    covered: dict[str, list[Mention]] = defaultdict(list)
    lacking: dict[str, list[Mention]] = defaultdict(list)
    for found in mentions(context):
        if found.requirement.capability in context.capability_names:
            covered[found.requirement.capability].append(found)
        else:
            lacking[folded(found.requirement.name)].append(found)
    progress = context.state.progress
    tasks = Counter(task.capability for task in context.state.plan.tasks() if progress.of(task.id).is_open)
    capabilities = [
        AskedCapability(
            **dict(asked(claim.name, covered[claim.capability])),
            capability=claim.capability,
            claimed=claim.claimed,
            evidenced=claim.evidenced,
            footing=_footing(claim),
            open_tasks=tasks[claim.capability],
        )
        for claim in (claims(context) if covered else ())
        if claim.capability in covered
    ]
    others = (asked(found[0].requirement.name, found) for found in lacking.values())
    return Demand(
        jobs=len({posting.job for posting in postings if posting.readings.get(key)}),
        unread=[posting.id for job, posting in originals(postings).items() if job not in read],
        capabilities=sorted(capabilities, key=lambda row: (-row.count, _URGENCY.index(row.footing))),
        lacking=sorted(others, key=lambda row: -row.count),
        unasked=[name for item, name in context.capability_names.items() if read and item not in covered],
    )


def originals(postings: list[Posting]) -> dict[str, Posting]:
    """The first posting of each job, in the order in which they were added."""
    first: dict[str, Posting] = {}
    for posting in postings:
        first.setdefault(posting.job, posting)
    return first


def mentions(context: Context) -> Iterator[Mention]:
    profile = context.state.profile
    for posting in context.state.postings.of(profile.direction):
        yield from (Mention(posting, found) for found in posting.readings.get(profile.model_key, ()))


def asked(name: str, found: Iterable[Mention]) -> Asked:
    """A job that both requires a thing and calls more of it a plus is quoted for the requirement."""
    by_job: dict[str, Quotation] = {}
    for posting, need in sorted(found, key=lambda one: one.requirement.optional):
        if posting.job not in by_job:
            by_job[posting.job] = Quotation(
                posting=posting.id, title=posting.title, quote=need.quote, optional=need.optional
            )
    return Asked(name=name, count=len(by_job), quotes=list(by_job.values()))


def _footing(claim: Claim) -> Footing:
    if (claim.evidenced or 0) >= BAR:
        return "met"
    if claim.claimed is None and claim.graded is None:
        return "unrated"
    return "unproven" if (claim.claimed or 0) >= BAR and claim.status != "contradicted" else "short"
