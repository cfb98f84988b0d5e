"""What the coach remembers of the learner, how it learns that, and the study methods that come of it."""
