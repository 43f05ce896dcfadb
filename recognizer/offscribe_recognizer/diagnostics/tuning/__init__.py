"""`tune`: times the set-ups that this computer has, and saves the best."""
