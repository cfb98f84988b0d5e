"""Records, readings and gates. Pure: nothing here does I/O, and the time is always an argument."""
