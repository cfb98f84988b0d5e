"""Results stay under 8,000 characters, since the host cuts the middle out of longer ones when it compacts."""

from collections.abc import Iterable, Iterator

from gw_sidecar.model.problems import Refusal, problem

PAGE = 7600
"""In UTF-16 units, as the host counts, with room left for the line that says how to go on."""


def paged(lines: Iterable[str], number: int) -> str:
    """Only the lines up to the wanted page are drawn from `lines`."""
    pages, count = _pages(lines), 0
    for count, text in enumerate(pages, 1):
        if count == number:
            return (
                text
                if next(pages, None) is None
                else f"{text}\n[More: repeat this call with page={number + 1}.]"
            )
    raise Refusal(problem("page", "whole_number", received=number, allowed=range(1, count + 1)))


def within_limit(text: str) -> str:
    return text if _size(text) < PAGE + 300 else f"{next(_pages(text.splitlines()))}\n[Cut short.]"


def _pages(lines: Iterable[str]) -> Iterator[str]:
    page: list[str] = []
    room = PAGE
    for line in lines:
        for start in range(0, len(line) or 1, PAGE // 2 - 1):
            piece = line[start : start + PAGE // 2 - 1]
            if _size(piece) >= room:
                yield "\n".join(page)
                page, room = [], PAGE
            page.append(piece)
            room -= _size(piece) + 1
    yield "\n".join(page)


def _size(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
