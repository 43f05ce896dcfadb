"""Playing a recording: the player, the waveform and the video."""
