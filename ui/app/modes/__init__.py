"""What the screen is doing just now. Modes are kept on a stack, and the top one has the keys."""
