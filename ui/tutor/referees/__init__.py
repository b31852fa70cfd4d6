"""The rules by which one run of a student's function is judged."""
