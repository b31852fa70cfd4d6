"""What the marker and the child process both know: files, worlds and logs."""
