"""The data structures that algorithms use, beyond Python's own."""
