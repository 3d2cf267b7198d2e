"""Voice never moves money. What a tool proposes, a signed-in adult approves on a page."""
