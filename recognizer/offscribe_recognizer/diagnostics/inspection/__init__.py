"""`inspect`: what is in an ONNX graph, and what the runtime makes of it."""
