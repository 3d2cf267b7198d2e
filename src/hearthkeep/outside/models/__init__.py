"""Models that are reached over HTTP, all optional. A provider's library is imported only when it is first called."""
