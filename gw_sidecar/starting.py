"""What keeps a start quick. Most of it is spent defining classes."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

describe_fields = False
"""Whether fields get their docstrings as descriptions. Only schemas need them, and pydantic has to parse the source
to find them, which takes a quarter of a start. scripts/generate.py sets it before it imports the model."""


@contextmanager
def importing() -> Iterator[None]:
    """What is imported lives as long as the process, so the garbage collector need never go through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
