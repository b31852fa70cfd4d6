"""The questions that algorithms answer. Each file has one problem, and its kind of result."""
