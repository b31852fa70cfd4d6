"""The algorithms that find how a graph is built: its orders, parts, weak points and flows."""
