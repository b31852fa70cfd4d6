"""What watches a run in the child process, and stops one that makes no path or perfect maze."""
