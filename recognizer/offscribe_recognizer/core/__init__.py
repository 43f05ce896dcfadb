"""What every part shares: options, errors, messages, progress and cancelling."""
