"""What the memoir, threads, the table and the radio share, and the view of them all."""
