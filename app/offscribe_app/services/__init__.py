"""The work behind both faces: the queue, folders, watching and output files. No Qt, and no engine until needed."""
