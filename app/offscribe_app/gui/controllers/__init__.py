"""The links between the commands, the queue's events and the widgets. Each module covers one kind of work."""
