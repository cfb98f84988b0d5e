"""When two pieces of outside text, or two addresses, are the same one."""

import hashlib
import html
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import parse_qsl, unquote, urlencode, urljoin, urlsplit

_LINK_TARGET = re.compile(r"""\]\(((?:[^()\s]|\([^()\s]*\))*)(?: "[^"\n]*")?\)""")
_MARKDOWN_LINK = re.compile(rf"!?\[([^\[\]]*){_LINK_TARGET.pattern}")
_LOOSE_SPACE = re.compile(r" (?![a-z0-9])|(?<![a-z0-9]) ")
_PLAIN = str.maketrans("“”‘’。、–—", "\"\"''.,--", "*_`\\\u00ad\u200b\u200c\u200d\u2060\ufeff")
_ADDRESS = re.compile(r"""https?://(?:[^\s<>"`|()\[\]，。；、！？：（）“”「」【】]|\([^\s()]*\))+""")
_TRACKING = re.compile(r"utm_\w+|spm(_id_from)?|vd_source|fbclid|gclid")
_RUN_TOGETHER = re.compile(
    r"(?:^|[;:。])[ \t]*[0-9]{1,2}\.|(?:\b[a-z]+|[a-z]{5}|[A-Z]{2})(?=[A-Z][a-z])", re.MULTILINE
)
"""What ends although no space follows: the "1." of "1.3年经验", or a line whose break was lost in copying."""
_WORD = re.compile(r"[0-9]+(?:\.[0-9]+)*|[a-z]+|[^\W_]|(?<=[a-z0-9+])[+#]")


class Words:
    """A text without its case, spacing, punctuation and bullets, none of which survives copying or quoting."""

    def __init__(self, text: str) -> None:
        bare = unicodedata.normalize("NFKC", _MARKDOWN_LINK.sub(r"\1", html.unescape(text)))
        joined, self._edges = "", set[int]()
        for word in _WORD.findall(_RUN_TOGETHER.sub(r"\g<0> ", bare).casefold()):
            gap = "." if word[0].isdigit() and joined[-1:].isdigit() else ""  # 3-5 is not 35.
            joined += gap + word
            self._edges.update((len(joined) - len(word), len(joined)))
        self.joined = joined

    def __contains__(self, quote: "Words") -> bool:
        """It may not begin or end inside a Latin word or a number: Java is not in JavaScript."""
        places = re.finditer(re.escape(quote.joined), self.joined)
        return any(self._edges.issuperset(place.span()) for place in places)


def digest(*parts: object) -> str:
    return hashlib.blake2s(repr(parts).encode(), digest_size=6).hexdigest()


def folded(text: str) -> str:
    """Without what copying changes: case, character width, line breaks and Markdown's marks."""
    bare = unicodedata.normalize("NFKC", _MARKDOWN_LINK.sub(r"\1", text)).casefold().translate(_PLAIN)
    return _LOOSE_SPACE.sub("", " ".join(bare.split()))


def places_of(quote: str, text: str) -> Iterator[re.Match[str]]:
    """Of a name or a figure, where marks matter. Both are folded. Java is not in JavaScript, nor 1.2 in 1.2k."""
    before = r"(?<![0-9][.,])(?<![0-9])" if quote[:1].isdigit() else r"(?<![a-z])"
    after = r"(?![.,]?[0-9]|[kmw](?![a-z])|万)" if quote[-1:].isdigit() else r"(?![a-z])"
    pattern = (
        f"{before if _is_latin(quote[:1]) else ''}{re.escape(quote)}{after if _is_latin(quote[-1:]) else ''}"
    )
    return re.finditer(pattern, text) if quote else iter(())


def address_key(url: str) -> str:
    """The same for two spellings of one page's address. `url` must be a web address, or empty."""
    parts = urlsplit(url)
    query = [
        pair for pair in parse_qsl(parts.query, keep_blank_values=True) if not _TRACKING.fullmatch(pair[0])
    ]
    # In a single-page application the fragment names the page.
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""
    site = parts.netloc.lower().removeprefix("www.")
    return f"{site}{unquote(parts.path).rstrip('/')}?{urlencode(sorted(query))}#{route}"


def addresses_in(text: str, base: str) -> Iterator[str]:
    """Those written out in the page at `base`, and those of its Markdown links, which may be relative."""
    text = text.replace("\\", "")
    yield from (found.rstrip(".,;:!?'*") for found in _ADDRESS.findall(text))
    for target in _LINK_TARGET.findall(text):
        with suppress(ValueError):  # It is no address.
            yield urljoin(base, target)


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalnum()
