"""The ideas that every feature rests on: households, records and search."""
