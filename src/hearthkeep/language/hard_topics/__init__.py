"""A hard topic, known from a description and a few examples: which words ask about it, and which touch it."""

from hearthkeep.language.hard_topics.matching import best_match, is_an_example
from hearthkeep.language.hard_topics.outline import Outline, outline
from hearthkeep.language.hard_topics.signs import everyday_vectors
from hearthkeep.language.hard_topics.touching import comes_near, touches

__all__ = ["Outline", "best_match", "comes_near", "everyday_vectors", "is_an_example", "outline", "touches"]
