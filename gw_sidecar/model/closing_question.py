"""Whether a message of the coach's ends by asking the user something."""

import re

_TAIL = 2000
"""Only so much of the end of a message is looked at, and kept."""
_AFTERTHOUGHT = 80
"""A question may be followed by a line such as "Tell me and I will replan", but not by its own answer."""

_CODE_BLOCK = re.compile(r"^(```|~~~).*?(?:^\1|\Z)", re.MULTILINE | re.DOTALL)
_NOT_SPOKEN = re.compile(
    r"`[^`\n]*`|https?://[!-~]+|“[^”\n]*”|「[^」\n]*」|《[^》\n]*》|\"[^\"\n]*\"|^>.*", re.MULTILINE
)
_LIST_ITEM = re.compile(r"^[ \t]*(?:[-*+•] |[|①-⑩]|\**[(（]?(?:[0-9]{1,2}|[A-H])[.)、）]).*", re.MULTILINE)
_ASKS = re.compile(r"[?？]|吗(?=[。！!～~\s*]|$)")
_ANSWERS_ITSELF = re.compile(r"\W*(?:because|因为|原因是|答案是)", re.IGNORECASE)


def closing_question(message: str) -> str:
    """The last paragraph, or a closing list or table with the paragraphs around it. Empty if that asks nothing."""
    prose = _CODE_BLOCK.sub("", message).strip()[-_TAIL:]
    paragraphs = re.split(r"\n\s*\n", prose)
    start = len(paragraphs) - 1
    # A last line may follow the choices. A list that holds questions is a recap, such as a marked paper.
    choices = _LIST_ITEM.findall(paragraphs[start - 1]) if start else []
    if choices and not any(map(_ASKS.search, [*choices, paragraphs[start]])):
        start -= 1
    while start and _LIST_ITEM.match(paragraphs[start]):
        start -= 1
    ending = "\n\n".join(paragraphs[start:])

    *asked, rest = _ASKS.split(_NOT_SPOKEN.sub("", ending))
    rest = _LIST_ITEM.sub("", rest).strip()
    return ending if asked and len(rest) <= _AFTERTHOUGHT and not _ANSWERS_ITSELF.match(rest) else ""
