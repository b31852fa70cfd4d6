"""Check a student's own generator or solver, and record its runs for the screen."""
