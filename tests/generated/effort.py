"""How many cases to make. For a long run, from a new seed: pytest tests/generated --hypothesis-profile long"""

from hypothesis import Phase, settings


def cases(quickly):
    return quickly * settings().max_examples // 100


def trying(quickly):
    """Most cases follow from one seed, which leaves nothing to shrink."""
    return settings(max_examples=cases(quickly), phases=[Phase.explicit, Phase.generate])
