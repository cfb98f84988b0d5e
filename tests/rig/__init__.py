"""Drives the plugin inside the real DSH: see `host` for the server side and `browser` for the page."""

from .api import Api, Reply
from .browser import Window, launch_chromium
from .host import Host, eventually
from .scripted_model import ScriptedModel, Step, call, say

__all__ = [
    "Api",
    "Host",
    "Reply",
    "ScriptedModel",
    "Step",
    "Window",
    "call",
    "eventually",
    "launch_chromium",
    "say",
]
