"""What ./start and ./test run, and the generators of committed files."""
