"""Family Table: a hosted conversation, in which everyone gets a turn."""
