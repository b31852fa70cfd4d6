"""Run a student's code in a child process, within limits, and trace it."""
