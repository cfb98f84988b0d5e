"""Chromium on a running host.

    with Host(build_client=True) as host, launch_chromium() as browser:
        with Window(browser, host, locale="en-US", color_scheme="dark", viewport=(390, 844)) as window:
            page = window.open_workbench()              # a Playwright Page, showing our page
            page.get_by_role("tab", name="Plan").click()
            page.screenshot(path="plan.png")
            assert window.accessibility_violations(".gw-root") == []
            assert window.errors == []                  # console errors and uncaught exceptions

In tests, take the `open_window` fixture. The host keeps streams open, so wait for elements, never for the
network to be idle. A reload returns to the chat: call `open_workbench` again. Chromium is the program named by
the `GW_CHROMIUM` variable, or else the one on PATH.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, Self

from playwright.sync_api import Browser, ConsoleMessage, Page, sync_playwright

from scripts.chromium import find_chromium
from scripts.dsh import ROOT

from .host import Host

MENU_ROW = re.compile("^(成长工作台|Growth Workbench)$")
LOAD_TIMEOUT_MS = 90_000
FADES_OVER = """document.getAnimations().every(
    (one) => one.playState !== 'running' || one.effect.getComputedTiming().endTime > 1000)"""
OFFLINE = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def launch_chromium() -> Iterator[Browser]:
    program = find_chromium()
    assert program, "Chromium was not found. Run ./test, which installs it, or set GW_CHROMIUM."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu", *OFFLINE])
        try:
            yield browser
        finally:
            browser.close()


class Window:
    """A logged-in browser window with storage of its own, showing the host's chat."""

    def __init__(
        self,
        browser: Browser,
        host: Host,
        *,
        locale: str = "zh-CN",
        color_scheme: Literal["light", "dark"] = "light",
        viewport: tuple[int, int] = (1440, 900),
        time_zone: str | None = None,
        scale: float = 1,
    ) -> None:
        """`time_zone` is the browser's, by default this machine's. For the host's, give it `env={"TZ": ...}`."""
        self.errors: list[str] = []
        self.context = browser.new_context(
            locale=locale,
            color_scheme=color_scheme,
            viewport={"width": viewport[0], "height": viewport[1]},
            timezone_id=time_zone,
            device_scale_factor=scale,
        )
        self.context.on("console", self._note)
        self.context.on(
            "weberror", lambda event: self.errors.append(event.error.stack or event.error.message)
        )
        self.page = self.context.new_page()
        self.page.goto(host.login_url, timeout=LOAD_TIMEOUT_MS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.context.close()

    def _note(self, message: ConsoleMessage) -> None:
        """Chromium also logs each reply of 400 or more as an error."""
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def open_chat(self) -> Page:
        """Waits for the composer, which is the last part of the host to come up."""
        self.page.locator("[contenteditable=true]").first.wait_for(timeout=LOAD_TIMEOUT_MS)
        return self.page

    def open_workbench(self) -> Page:
        self.page.get_by_role("button", name=MENU_ROW).first.click(timeout=LOAD_TIMEOUT_MS)
        return self.page

    def accessibility_violations(self, selector: str) -> list[str]:
        """What axe-core finds inside `selector`, one line per element."""
        self.page.wait_for_function(FADES_OVER)  # Contrast is misjudged in the middle of one.
        self.page.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")
        found = self.page.evaluate("selector => axe.run(selector)", selector)["violations"]
        return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]
