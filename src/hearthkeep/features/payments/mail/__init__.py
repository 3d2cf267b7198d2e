"""The ways by which mail comes in without being read out: a file, or a folder on a mail server."""
