"""The shim's way in."""

from gw_sidecar.starting import importing

with importing():
    from .sidecar import main

__all__ = ["main"]
