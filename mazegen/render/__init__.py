"""What is to be seen of a world, as pixels and as picture files."""
