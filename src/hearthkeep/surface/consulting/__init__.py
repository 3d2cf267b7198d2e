"""Putting things to the generative model in the background, with consent, and once each."""
