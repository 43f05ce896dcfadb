"""What the commands do: each file drives one kind of work and has no widget of its own."""
