"""`tune` finds the fastest correct set-up. `doctor` and `inspect` show why one fails."""
