"""The window with the model host, live recording and the labelling jobs together."""
