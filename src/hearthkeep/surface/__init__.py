"""What a feature plugs into: the Feature value, tools and their replies, and the running home."""
