"""Watching a run or a race, asking about it, and playing a maze."""
