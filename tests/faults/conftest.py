from tests.features.care.days.conftest import post

__all__ = ["post"]
