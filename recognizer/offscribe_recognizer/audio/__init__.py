"""From a recording to windows of speech.

`recording` opens a file (`source`), decodes one of its `tracks` (`ffmpeg`, `sndfile`) into chunks of `sound`, and turns
those into 16 kHz mono (`conversion`). `vad` finds the speech in it, and `cutting` cuts that into windows.
"""
