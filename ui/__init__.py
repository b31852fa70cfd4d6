"""The A-Maze-ing program: its commands, its config and its screen."""

import gc

gc.set_threshold(100_000)  # all that start-up makes is kept, so to search it for garbage is a waste
