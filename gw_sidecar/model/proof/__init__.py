"""From a claimed skill to evidence that can be traced, judged and shown."""
