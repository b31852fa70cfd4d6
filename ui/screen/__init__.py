"""Drawing, as pure functions from state to styled text, and the terminal that shows it."""
