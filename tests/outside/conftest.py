from tests.receivers import receivers

__all__ = ["receivers"]
