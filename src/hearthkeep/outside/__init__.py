"""What comes from outside the process: models and people's files."""
