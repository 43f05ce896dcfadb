"""Devices, ONNX Runtime sessions, and what their failures mean."""
