"""Words, names, dates and phrasing. Everything here is pure."""
