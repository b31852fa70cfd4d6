"""Reading and writing files: mazes and maps in `grid/`, graphs in `graph/`, and what they share."""
