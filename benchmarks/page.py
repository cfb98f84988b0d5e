"""From a click to the frame that shows its result, in Chromium on the real host."""

import gzip
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator

from scripts.dsh import ROOT
from tests.rig import Host, Window, launch_chromium
from tests.rig.browser import MENU_ROW

from .timing import make_data

WINDOWS = 5
_TABS = {"计划": "Plan", "考核": "Review", "画像": "Profile", "成果": "Proof", "资料": "Sources"}
_TIMED_CLICK = """async (element, selector) => {
  const frame = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const start = performance.now();
  element.click();
  do {
    await frame();
    if (performance.now() - start > 30_000) throw new Error(`${selector} was never drawn`);
  } while (!document.querySelector(selector) || document.querySelector('.gw-page .gw-spinner'));
  return performance.now() - start;
}"""


def measure(tasks: int, seed: int) -> dict[str, str]:
    """Each window is new, so no view and no lazy chunk is cached."""
    times: dict[str, list[float]] = defaultdict(list)

    def click(name: str, element: Locator, until: str) -> None:
        element.wait_for()
        element.page.wait_for_timeout(1000)  # For the host to finish drawing.
        times[name].append(element.evaluate(_TIMED_CLICK, until))

    with (
        TemporaryDirectory() as folder,
        launch_chromium() as browser,
        Host(data=make_data(Path(folder), tasks, seed), build_client=True) as host,
    ):
        task = host.api.get("/today")["tasks"][0]
        for _ in range(WINDOWS):
            host.api.post("/checkin", {"taskId": task["id"], "done": False})
            with Window(browser, host) as window:
                page = window.open_chat()
                click("Today", page.get_by_role("button", name=MENU_ROW).first, ".gw-today-card")
                click("A tick", page.get_by_role("checkbox", name=task["action"]), "[data-settled]")
                for label, name in _TABS.items():
                    click(name, page.get_by_role("tab", name=label), ".gw-panel :is(h2, [role=search])")
    return {name: f"{median(each):.0f}" for name, each in times.items()}


def bundle_sizes() -> dict[str, str]:
    paths = sorted(ROOT.glob("client*.js"), key=lambda path: len(path.name))
    return {f"`{path.name}`": f"{len(gzip.compress(path.read_bytes())) / 1000:.1f} KB" for path in paths}
