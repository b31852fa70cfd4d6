"""What algorithms work on: one protocol, and the mazes, maps and graphs that speak it."""
