"""What someone who is looked after may say that cannot wait: a call for help, or a word about their medicine."""
