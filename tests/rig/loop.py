"""The shortest pass through the product, by which each way of installing it is checked."""

import json
from pathlib import Path

from .api import Api


def tick_the_first_task(api: Api, data_dir: Path) -> None:
    """Picks a direction, takes the starter plan, ticks T1 and finds the tick on disk."""
    api.post("/intake", {"roleSlug": "data-ops"})
    api.post("/starter-plan")
    assert '"T1"' in json.dumps(api.get("/today"))
    api.post("/checkin", {"taskId": "T1", "done": True})
    assert json.loads((data_dir / "progress.json").read_bytes())["tasks"]["T1"]["done"] is True
