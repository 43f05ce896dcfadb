"""Files, live sound and speakers, all through the `Model` protocol."""
