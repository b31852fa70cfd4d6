"""The mazes that a student's code is tested on."""
