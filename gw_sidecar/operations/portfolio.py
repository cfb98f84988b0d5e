"""The portfolio: choosing what goes in, the writing that cites it, and the two exports."""

from functools import partial

from gw_sidecar.model.context import Context
from gw_sidecar.model.proof.projects import ProjectLinks, link_project
from gw_sidecar.model.proof.records import Piece
from gw_sidecar.model.proof.resume import PieceDrafts, PieceRemoval, remove_piece, save_pieces
from gw_sidecar.model.proof.showcase import PortfolioChoices, Showcase, choose, showcase

from .attachments import attachment_text
from .operation import File, Reply, command, query, service
from .workbench import Caller, Outcome, Workbench


class Portfolio(Reply):
    showcase: Showcase
    shown: int
    """The pieces of evidence that would go out."""


class PiecesSaved(Reply):
    pieces: list[Piece]
    """All that there are now."""


@query("/portfolio")
def read_portfolio(context: Context) -> Portfolio:
    """Everything that could go into the portfolio, and whether it does."""
    found = showcase(context)
    return Portfolio(showcase=found, shown=sum(len(exhibits) for _, exhibits in found.sections()))


@command("/portfolio", choose)
def chosen(outcome: Outcome, request: PortfolioChoices) -> Reply:
    """Put things into the portfolio or take them out, and set the name at its top."""
    return Reply()


@command("/portfolio-links", link_project)
def linked(outcome: Outcome, request: ProjectLinks) -> Reply:
    """Say which tasks' evidence belongs to a project."""
    return Reply()


@service("POST", "/resume-pieces", coach=True)
def pieces_saved(workbench: Workbench, caller: Caller, request: PieceDrafts) -> PiecesSaved:
    """Save résumé bullets and interview stories. A figure that the cited evidence lacks is refused."""
    rule = partial(save_pieces, read=partial(attachment_text, workbench))
    return PiecesSaved(pieces=workbench.change(caller, rule, request).state.proof.pieces)


@command("/resume-piece-remove", remove_piece)
def piece_removed(outcome: Outcome, request: PieceRemoval) -> Reply:
    """Remove a résumé bullet or an interview story."""
    return Reply()


@service("GET", "/portfolio.html")
def portfolio_page(workbench: Workbench, caller: Caller) -> File:
    """The portfolio as one printable page, with its pictures inside it."""
    from .portfolio_export import export

    return File(export(workbench, caller, "html").encode(), "text/html; charset=utf-8")


@service("GET", "/portfolio.md")
def portfolio_markdown(workbench: Workbench, caller: Caller) -> File:
    """The same portfolio as Markdown."""
    from .portfolio_export import export

    return File(export(workbench, caller, "md").encode(), "text/markdown; charset=utf-8", "portfolio.md")
