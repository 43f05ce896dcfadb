"""The program around the recognizer: command line, window, queue and library."""
