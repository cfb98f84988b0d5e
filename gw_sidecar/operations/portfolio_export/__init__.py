"""The portfolio as a file to send. Its libraries are slow to load, so this package is imported on first use."""

from functools import cache
from typing import Literal

from jinja2 import Environment, PackageLoader, StrictUndefined

from gw_sidecar.model.proof.showcase import Growth, showcase

from ..workbench import Caller, Workbench
from .notes import as_html, as_markdown, escaped
from .pictures import data_address

MOST_PICTURE_BYTES = 40 * 2**20
"""Past this, a picture is named and not shown: the file could hardly be sent."""

Format = Literal["html", "md"]


def export(workbench: Workbench, caller: Caller, kind: Format) -> str:
    context = workbench.context(caller)
    found, progress = showcase(context), context.state.progress
    sections = found.sections()
    exhibits = [exhibit for _, own in sections for exhibit in own]

    pictures, room = dict[str, str](), MOST_PICTURE_BYTES
    for file in (f.file for exhibit in exhibits for f in exhibit.files if f.chosen and f.picture):
        path = workbench.repository.attachment_path(file) if room > 0 else None
        if address := path and data_address(path):
            pictures[file] = address
            room -= len(address)

    pieces = [piece for piece in found.pieces if piece.chosen and piece.stands]
    return (
        _environment(kind)
        .get_template(f"portfolio.{kind}.jinja")
        .render(
            say=context.say,
            language=context.language,
            today=context.today,
            sample=context.state.proof.sample,
            byline=found.byline,
            role=found.role,
            sections=sections,
            dates=sorted(exhibit.date for exhibit in exhibits if exhibit.date),
            notes={exhibit.task_id: progress.of(exhibit.task_id).evidence for exhibit in exhibits},
            numbers={exhibit.task_id: number for number, exhibit in enumerate(exhibits, 1)},
            pictures=pictures,
            bullets=[piece for piece in pieces if piece.kind == "bullet"],
            growth=found.growth if found.growth_chosen else [],
            levels=_levels,
            passages=[
                ("portfolio_stories", [piece for piece in pieces if piece.kind == "story"]),
                ("portfolio_background", [answer for answer in found.background if answer.chosen]),
                ("portfolio_reports", [report for report in found.reports if report.chosen]),
            ],
        )
    )


def _levels(row: Growth) -> str:
    return f"{row.first:g} → {row.level:g}" if row.first and row.first < row.level else f"{row.level:g}"


@cache
def _environment(kind: Format) -> Environment:
    """In both, a value is escaped unless it is marked as safe."""
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=kind == "html",
        finalize=escaped if kind == "md" else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["note"] = as_html if kind == "html" else as_markdown
    return environment
