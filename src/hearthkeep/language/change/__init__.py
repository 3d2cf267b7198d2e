"""How a new statement bears on an earlier one, going by their words alone."""
