"""The editors of mazes, maps and graphs."""
