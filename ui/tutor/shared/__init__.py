"""What the marker and the child process both know: tasks, files, worlds and logs."""
