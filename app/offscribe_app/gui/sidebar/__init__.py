"""The recordings on the left of the window."""
