"""Live text: chunks of sound in, partial and final captions out."""
