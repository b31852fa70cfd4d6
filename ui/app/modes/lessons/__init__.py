"""Leading a lesson, and the scenes that only lessons have."""
