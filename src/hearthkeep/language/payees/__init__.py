"""Whom to pay, where and how much, read from what people say and from what companies send."""
