"""A size-capped log that holds none of the user's text."""

import logging
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

MAX_LOG_BYTES = 512 * 1024


class _WithoutValues(logging.Formatter):
    """An exception's message may quote a note, so only its type and frames are kept."""

    def formatException(self, info: Any) -> str:
        kind, _, frames = info
        return f"{''.join(traceback.format_tb(frames))}{kind.__name__}"


def keep_log(directory: Path) -> None:
    path = directory / "logs" / "sidecar.log"
    path.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(path, maxBytes=MAX_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(_WithoutValues("%(asctime)s %(process)d %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("gw_sidecar").setLevel(logging.INFO)
