"""What is on screen, with no keys and no drawing: the document, its runs and queued jobs."""
