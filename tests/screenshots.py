"""Takes the manual's pictures, of the sample in the real host: python -m tests.screenshots"""

from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.dsh import ROOT
from tests.rig import Host, Window, launch_chromium
from tests.rig.sample import sample_folder

FOLDER = ROOT / "docs" / "pictures"
LOCALES = {"zh": "zh-CN", "en": "en-US"}
TABS = ("today", "plan", "review", "profile", "proof")


def take(browser, host, language):
    with Window(browser, host, locale=LOCALES[language], viewport=(1400, 800)) as window:
        page = window.open_workbench()
        for number, name in enumerate(TABS):
            page.locator(".gw-page").get_by_role("tab").nth(number).click()
            page.mouse.move(0, 0)
            page.wait_for_timeout(1500)
            subject = page if name == "today" else page.locator(".gw-page")
            subject.screenshot(path=FOLDER / f"{name}.{language}.png")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Host(build_client=True) as host, launch_chromium() as browser:
        for language in LOCALES:
            host.reset(sample_folder(Path(folder), language))
            take(browser, host, language)
