"""The state of the program on screen, and the loop that drives it."""
