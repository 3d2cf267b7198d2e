"""Texts and files for Hypothesis: a parser's own words shuffled, good input spoilt, and anything at all."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from hypothesis import strategies as st

from hearthkeep.language.words import tidy
from tests.generated.awkward import CHARACTERS, TEXTS, spoilt_text

ZONES = ["America/Chicago", "Europe/London", "Australia/Lord_Howe", "Pacific/Kiritimati", "America/Santiago"]

chances = st.randoms(use_true_random=True)
moments = st.builds(
    lambda seconds, zone: datetime.fromtimestamp(seconds, UTC).astimezone(ZoneInfo(zone)),
    st.integers(1_700_000_000, 2_200_000_000),
    st.sampled_from(ZONES),
)


def texts_like(examples, vocabulary=()):
    """Tidied, as every text is before a parser sees it."""
    words = sorted({word for example in examples for word in example.split()} | set(vocabulary))
    odd = [each for each in [*TEXTS, *CHARACTERS] if len(each) < 200]

    def made(chance):
        one, other = (chance.choice(examples).split() for _ in "12")
        if chance.random() < 0.05:
            return "".join(chr(chance.randrange(chance.choice([128, 0x3000, 0x110000]))) for _ in range(len(one) * 3))
        match chance.randrange(4):
            case 0:
                parts = [chance.choice(odd if chance.random() < 0.15 else words) for _ in range(chance.randint(1, 8))]
            case 1:
                parts = one[: chance.randint(1, len(one))] + other[chance.randrange(len(other)) :]
            case 2:
                parts = [chance.choice(words) if chance.random() < 0.2 else word for word in one]
            case _:
                return spoilt_text(" ".join(one), chance)
        return spoilt_text(" ".join(parts), chance) if chance.random() < 0.3 else " ".join(parts)

    # With `map`, a failure would show the seed and not the text.
    return chances.flatmap(lambda chance: st.just(tidy(made(chance))))
