"""Times a text that the user has, or puts subtitles back in sync, by comparing it with what the model hears."""
