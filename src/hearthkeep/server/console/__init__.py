"""The console: every feature's pages, served behind the same checks."""
