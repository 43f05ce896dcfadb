"""Reading and correcting a transcript."""
