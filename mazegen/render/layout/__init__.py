"""Where a graph's vertices and edges go, for the screen and for pictures alike."""
