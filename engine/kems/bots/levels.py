"""How quick and how sharp each level of bot is."""

from dataclasses import dataclass, replace

from kems.engine.game import BotLevel
from kems.engine.kems.timing import PaceName

Span = tuple[int, int]
"""The bounds of a range from which a value is drawn uniformly."""

VERDICT_MS = 600  # By then an action has been decided, so one that changed nothing was refused.
RELAXED_SLOWDOWN = 1.5


@dataclass(frozen=True, slots=True)
class Pace:
    """Every delay that differs between levels."""

    card_ms: Span
    """From a card's reveal to touching it or passing, and from one swap to the next."""
    sign_ms: Span
    """From getting four alike to signing."""
    repeat_ms: Span
    call_ms: Span
    """From seeing the partner's sign to calling."""
    sink_in_ms: Span
    """The same, for a sign that it only half saw."""
    accuse_ms: Span


@dataclass(frozen=True, slots=True)
class Skill:
    pace: Pace
    spots_card: float
    """The chance of noticing a table card of a rank that it is not already collecting."""
    spots_sign: float
    watches: float
    """The chance of noticing a take, a swept card or an opponent's gesture, with four players."""
    recalls: float
    """The chance that a remembered card survives each sweep."""
    hunch: float
    """The chance of accusing someone who stops swapping and repeats a gesture."""
    catches_on_after: int | None
    """How many rounds a pair must show its sign before this bot knows it."""
    bluff_ms: Span
    meddles: float = 0.0
    """The chance, in each layout, of going for a card that it has no use for."""

    def at_pace(self, pace: PaceName) -> "Skill":
        if pace != "relaxed":
            return self
        least_ms, most_ms = (round(ms * RELAXED_SLOWDOWN) for ms in self.pace.card_ms)
        return replace(self, pace=replace(self.pace, card_ms=(least_ms, most_ms)))


SKILLS: dict[BotLevel, Skill] = {
    "easy": Skill(
        Pace(
            card_ms=(1_550, 2_550),
            sign_ms=(1_200, 2_400),
            repeat_ms=(3_500, 5_500),
            call_ms=(1_200, 2_200),
            sink_in_ms=(5_000, 8_000),
            accuse_ms=(3_500, 6_000),
        ),
        spots_card=0.6,
        spots_sign=0.45,
        watches=0.45,
        recalls=0.7,
        hunch=0.0,
        catches_on_after=None,
        bluff_ms=(15_000, 45_000),
        meddles=1.0,
    ),
    "normal": Skill(
        Pace(
            card_ms=(1_450, 2_450),
            sign_ms=(1_000, 2_000),
            repeat_ms=(3_000, 5_000),
            call_ms=(1_000, 1_900),
            sink_in_ms=(4_500, 7_000),
            accuse_ms=(3_000, 5_000),
        ),
        spots_card=0.8,
        spots_sign=0.6,
        watches=0.55,
        recalls=0.8,
        hunch=0.15,
        catches_on_after=4,
        bluff_ms=(8_000, 30_000),
        meddles=0.9,
    ),
    "hard": Skill(
        Pace(
            card_ms=(1_250, 2_150),
            sign_ms=(800, 1_700),
            repeat_ms=(2_500, 4_500),
            call_ms=(800, 1_600),
            sink_in_ms=(3_500, 5_500),
            accuse_ms=(2_200, 4_000),
        ),
        spots_card=0.92,
        spots_sign=0.75,
        watches=0.75,
        recalls=0.92,
        hunch=0.35,
        catches_on_after=3,
        bluff_ms=(6_000, 22_000),
        meddles=0.9,
    ),
}

# The coach never bluffs, meddles or watches, so every gesture that it makes means four alike.
COACH = replace(
    SKILLS["easy"],
    pace=replace(SKILLS["easy"].pace, sign_ms=(3_000, 4_000)),
    spots_sign=1.0,
    watches=0.0,
    bluff_ms=(3_600_000, 3_600_000),
    meddles=0.0,
)
