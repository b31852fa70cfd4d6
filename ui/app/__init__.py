"""The program on screen: its loop, its keys and its modes."""
