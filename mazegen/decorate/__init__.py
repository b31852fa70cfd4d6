"""What is added to a plain maze: a pattern, loops and mud."""
