"""Record: live text in the window and in the caption strip."""
