"""Whisper checkpoints as ONNX graphs."""

# Part of the name of every prepared model. Raise it with any change to a graph, and users' graphs are rebuilt.
GRAPHS_VERSION = 6
FUSED_GRAPHS_VERSION = 3
