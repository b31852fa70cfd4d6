"""Drawing a maze of hexagons, triangles or rings."""
