"""What the host saw a worker's searches and fetches return: the only ground on which a source is believed."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cached_property

from ..base import Input
from ..matching import address_key, addresses_in, folded, places_of
from ..plan_gate import is_web_address
from .records import Fact, FactName, Seen

_GONE = (404, 410)
_NEAR = 16
_CUES: dict[FactName, re.Pattern[str]] = {
    "published": re.compile(r"(19|20)[0-9]{2}"),
    "stars": re.compile(r"(?<![a-z])star(s|gazers)?(?![a-z])|星(?!期)|★|⭐"),
    "price": re.compile(r"[¥$€£]|[0-9]元|免费|[售定现原]价|价格|(?<!feel )free|price|usd|rmb|cny"),
}
"""A bare number is on almost any page, so a fact must stand beside a sign of what it is."""


class Sighting(Input):
    url: str
    asked: str = ""
    """The address that was fetched, which may have redirected to `url`."""
    status: int | None = None
    """Of a fetch. A search result has none."""
    text: str = ""
    published: str = ""


class Page:
    """Everything that was seen of one address."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.body = self.snippet = self.published = ""
        self.opened = self.listed = self.gone = False

    @property
    def seen(self) -> Seen:
        return "opened" if self.opened else "listed" if self.listed else "linked"

    @cached_property
    def links(self) -> list[str]:
        return [url for url in addresses_in(self.body, self.url) if is_web_address(url)]

    @cached_property
    def _words(self) -> str:
        return folded(f"{self.snippet}\n{self.body}")

    def facts(self, claimed: dict[FactName, str], today: date) -> Iterator[tuple[FactName, Fact]]:
        """Those that the page bears out. The search service's own date stands in for a missing one."""
        for name, value in claimed.items():
            if value and self._says(name, folded(value)):
                yield name, Fact(value=value.strip(), checked_on=today)
            elif name == "published" and self.published:
                yield name, Fact(value=self.published[:40], checked_on=today)

    def _says(self, name: FactName, value: str) -> bool:
        cues = [cue.start() for cue in _CUES[name].finditer(self._words)]
        places = places_of(value, self._words)
        return any(place.start() - _NEAR <= cue < place.end() + _NEAR for place in places for cue in cues)


class Sightings:
    def __init__(self, sightings: list[Sighting]) -> None:
        self._pages: dict[str, Page] = {}
        for sighting in sightings:
            if is_web_address(sighting.url):
                self._add(sighting)

    def find(self, url: str) -> Page | None:
        """The page carries the address as it was seen, so nothing that the worker added to it is stored."""
        key = address_key(url)
        page = self._pages.get(key)
        if page and (page.opened or page.listed or page.gone):
            return page
        return Page(self._links[key]) if key in self._links else None

    @cached_property
    def _links(self) -> dict[str, str]:
        return {address_key(url): url for page in self._pages.values() for url in page.links}

    def _add(self, sighting: Sighting) -> None:
        page = self._pages.setdefault(address_key(sighting.url), Page(sighting.url))
        if sighting.status is None:
            page.listed = True
            page.snippet, page.published = sighting.text or page.snippet, sighting.published or page.published
            return
        page.gone = sighting.status in _GONE
        if 200 <= sighting.status < 300:
            page.opened, page.body = True, sighting.text or page.body
        if is_web_address(sighting.asked) and (page.opened or page.gone):
            self._pages[address_key(sighting.asked)] = page
