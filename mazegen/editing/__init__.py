"""Small changes to a maze, a map or a graph. Each gives a new one, and leaves the old for undo."""
