"""The A-Maze-ing program: its commands, its config and its screen."""
