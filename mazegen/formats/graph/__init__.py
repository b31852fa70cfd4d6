"""The files of graphs. Each reader fills in a `GraphFile`."""
