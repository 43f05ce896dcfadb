"""Colours, icons and the small widgets that the whole window shares."""
