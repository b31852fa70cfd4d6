"""Drawing graphs, and mazes as graphs."""
