"""When two pieces of outside text, or two addresses, are the same one."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()\s]*\)")
_LOOSE_SPACE = re.compile(r" (?![a-z0-9])|(?<![a-z0-9]) ")
_PLAIN = str.maketrans("“”‘’。、–—", "\"\"''.,--", "*_`\\\u00ad\u200b\u200c\u200d\u2060\ufeff")
_ADDRESS = re.compile(r"""https?://(?:[^\s<>"()\[\]，。；、（）]|\([^\s()]*\))+""")
_TRACKING = re.compile(r"utm_\w+|spm(_id_from)?|vd_source|fbclid|gclid")


def digest(*parts: object) -> str:
    return hashlib.blake2s(repr(parts).encode(), digest_size=6).hexdigest()


def folded(text: str) -> str:
    """Without what copying changes: case, character width, line breaks and Markdown's marks."""
    bare = unicodedata.normalize("NFKC", _MARKDOWN_LINK.sub(r"\1", text)).casefold().translate(_PLAIN)
    return _LOOSE_SPACE.sub("", " ".join(bare.split()))


def places_of(quote: str, text: str) -> Iterator[re.Match[str]]:
    """Both are folded. A quote may not begin or end inside a Latin word or a number: Java is not in JavaScript."""
    before = r"(?<![0-9][.,])(?<![0-9])" if quote[:1].isdigit() else r"(?<![a-z])"
    after = r"(?![.,]?[0-9])" if quote[-1:].isdigit() else r"(?![a-z])"
    pattern = (
        f"{before if _is_latin(quote[:1]) else ''}{re.escape(quote)}{after if _is_latin(quote[-1:]) else ''}"
    )
    return re.finditer(pattern, text) if quote else iter(())


def address_key(url: str) -> str:
    """The same for two spellings of one page's address. `url` must be a web address."""
    parts = urlsplit(url)
    query = [
        pair for pair in parse_qsl(parts.query, keep_blank_values=True) if not _TRACKING.fullmatch(pair[0])
    ]
    # In a single-page application the fragment names the page.
    route = parts.fragment if parts.fragment.startswith(("/", "!")) else ""
    site = parts.netloc.lower().removeprefix("www.")
    return f"{site}{unquote(parts.path).rstrip('/')}?{urlencode(sorted(query))}#{route}"


def addresses_in(text: str) -> list[str]:
    return [found.rstrip(".,;:!?'*") for found in _ADDRESS.findall(text.replace("\\", ""))]


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalnum()
