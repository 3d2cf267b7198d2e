"""Everything remembered is a record: words, with their source, origin, audience and links."""
