"""Who lives here, how they connect, who is calling, and who may hear what."""
