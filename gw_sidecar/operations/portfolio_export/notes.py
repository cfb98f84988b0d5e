"""A user's note in an export. Its Markdown is kept; HTML stays text, no image is fetched, and links are http(s)."""

import re
from textwrap import indent

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

TOP_HEADING = 4
"""A note's headings rank below the page's own."""

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_INLINE_MARKS = {"strong": "**", "em": "*", "s": "~~"}


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://"))


_PARSER = _Parser("js-default", {"html": False, "breaks": True, "maxNesting": 20}).disable("image")


def _tokens(note: str) -> list[Token]:
    tokens = _PARSER.parse(note)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + TOP_HEADING - 1, 6)}"
    return tokens


def as_html(note: str) -> Markup:
    return Markup(_PARSER.renderer.render(_tokens(note), _PARSER.options, {}))


def as_markdown(note: str) -> Markup:
    """Written afresh from its tree, because the reader's Markdown program may well run HTML."""
    return Markup(_blocks(SyntaxTreeNode(_tokens(note))))


def escaped(value: object) -> str:
    """On one line, and read as plain text wherever in a Markdown document it stands."""
    if isinstance(value, Markup):
        return value
    text = re.sub(r"[\\`*_\[\]#|~!]", r"\\\g<0>", re.sub(r"\s+", " ", str(value)))
    text = re.sub(r"^( ?[0-9]*)([-+=](?![0-9])|[.)](?= |$))", r"\1\\\2", text)
    return re.sub("[<>&]", lambda match: _ENTITIES[match[0]], text)


def _blocks(parent: SyntaxTreeNode) -> str:
    return "\n\n".join(map(_block, parent.children))


def _block(node: SyntaxTreeNode) -> str:
    match node.type:
        case "heading":
            return f"{'#' * int(node.tag[1])} {_inline(node)}"
        case "fence" | "code_block":
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", node.content))])
            return f"{fence}\n{node.content.rstrip()}\n{fence}"
        case "blockquote":
            return indent(_blocks(node), "> ", lambda _: True)
        case "bullet_list" | "ordered_list":
            marks = (f"{item.info}. " if item.info else "- " for item in node.children)
            return "\n".join(
                mark + indent(_blocks(item), " " * len(mark)).lstrip()
                for mark, item in zip(marks, node.children, strict=True)
            )
        case "table":
            head, *body = (
                [_inline(cell) for cell in row.children] for part in node.children for row in part.children
            )
            return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *body))
        case "hr":
            return "***"
    return _inline(node)


def _inline(node: SyntaxTreeNode) -> str:
    inner = "".join(map(_inline, node.children))
    match node.type:
        case "text":
            return escaped(node.content)
        case "softbreak" | "hardbreak":
            return "  \n"
        case "code_inline" if not re.search(r"[<|`\[]", node.content):
            return f"`{node.content}`"
        case "code_inline":
            # Programs disagree on where such a span ends, and what falls outside it would be live.
            return escaped(node.content)
        case "link":
            return f"[{inner}](<{node.attrs['href']}>)"
    mark = _INLINE_MARKS.get(node.type, "")
    return f"{mark}{inner}{mark}"
