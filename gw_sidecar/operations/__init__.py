"""A file per subject: load, apply a rule, commit, return a view."""
