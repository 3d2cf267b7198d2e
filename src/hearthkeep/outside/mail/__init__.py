"""Mail and bills as they arrive: read into a Letter, and credited to whoever first wrote them."""
