"""The growth workbench's rules, data and API. See docs/architecture.md for the layers."""

__version__ = "0.1.0"
