"""The files of mazes and maps."""
