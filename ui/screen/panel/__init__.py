"""The lesson panel, and each thing that it can show."""
