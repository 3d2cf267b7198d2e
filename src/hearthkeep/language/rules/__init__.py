"""House rules in ordinary words: reading them, and saying what was understood."""
