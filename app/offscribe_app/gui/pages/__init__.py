"""What the right of the window can show."""
