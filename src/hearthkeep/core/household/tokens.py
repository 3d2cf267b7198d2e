"""Bearer secrets. Only their hashes are stored; they are random, so a fast hash is enough."""

import hashlib
import secrets


def new_token(prefix: str) -> tuple[str, str]:
    """A token and its hash."""
    token = f"{prefix}_{secrets.token_urlsafe(24)}"
    return token, hash_token(token)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
