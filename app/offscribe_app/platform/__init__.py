"""What depends on the system: sound devices, the file that a recording goes to, and power."""
