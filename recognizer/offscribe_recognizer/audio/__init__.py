"""From a recording to windows of speech and their features."""
