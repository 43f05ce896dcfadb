"""Dictation in the window: its switch, dialogs, overlay and tray icon."""

MICROPHONE_CHOICE = "dictation_microphone"  # in window.ini
