"""The chat model's door: tool definitions, and results as text. It holds no rules."""
