"""Finding records: an in-memory index for each household, ranking, and how sure an answer is."""
