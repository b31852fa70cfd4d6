"""Drawing mazes and maps."""
