"""Finding, downloading and reading Whisper checkpoints."""
