"""Play a recorded run back, line by line."""
