"""Judging and measuring a finished maze."""
