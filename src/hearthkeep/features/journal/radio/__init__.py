"""Family Radio: about three minutes on the week."""
