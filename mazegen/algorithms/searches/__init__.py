"""The searches, each of which looks for a path.

On a grid, ties go clockwise from north and then first in, first out; on a graph, to the first name.
"""
