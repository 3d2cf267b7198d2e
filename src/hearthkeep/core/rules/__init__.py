"""House rules: keeping them, the calendar that they go by, and what they say of a request."""
