"""Printable exercises, and their answer key."""
