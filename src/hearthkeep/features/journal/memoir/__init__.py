"""A life story, one question a day, in chapters, and as a book."""
