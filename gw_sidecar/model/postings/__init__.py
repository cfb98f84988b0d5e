"""Job postings: what they ask for, set against what the user can show."""
