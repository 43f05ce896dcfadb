"""The dialogs for tune, doctor and inspect."""
