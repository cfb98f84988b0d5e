"""Finds the browser that the tests drive."""

import os
import shutil

CANDIDATES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def find_chromium() -> str | None:
    setting = os.environ.get("GW_CHROMIUM")
    return next(filter(None, map(shutil.which, [setting] if setting else CANDIDATES)), None)
