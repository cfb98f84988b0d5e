"""The HTTP door. It holds no rules."""
