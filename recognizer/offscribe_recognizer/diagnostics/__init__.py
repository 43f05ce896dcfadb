"""Finding the fastest correct set-up, and showing why one fails."""
