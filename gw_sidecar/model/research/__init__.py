"""Background research: rounds of searching, and the sources that they bring back."""
