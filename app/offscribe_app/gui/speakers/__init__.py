"""Who said what, in the window: finding speakers, showing them, and correcting them."""
