"""Hard topics: a carer writes the answer, and the person gets it word for word."""
