"""Talking with a child: saying their idea back, asking for more, and noticing how they speak."""
