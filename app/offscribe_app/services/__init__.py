"""The work behind the window and the command line. No Qt, and no engine until it is needed."""
