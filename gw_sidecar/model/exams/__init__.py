"""Papers: drawn, answered, marked, and their missed questions brought back."""
