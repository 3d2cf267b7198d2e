"""A shared story becomes a question for another generation, and the answer travels back."""
