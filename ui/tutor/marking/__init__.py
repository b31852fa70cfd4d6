"""Turn runs into a verdict, its words, and a class's marks."""
