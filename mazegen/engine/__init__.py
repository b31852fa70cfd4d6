"""The step protocol, and what drains, plays and rewinds a run of steps."""
