"""sherpa-onnx's layout of Whisper: running such a folder as it is, and writing one."""
