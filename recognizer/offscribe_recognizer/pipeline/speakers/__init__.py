"""Who spoke: voices told apart by two small models, or channels that each carry one person."""
