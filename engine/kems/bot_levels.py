"""How quick and how sharp each level of bot is."""

from dataclasses import dataclass

from kems.engine.game import BotLevel

Span = tuple[int, int]
"""Least and most, drawn from evenly."""

VERDICT_MS = 600  # by then the arbiter has ruled, so an action that left no trace was refused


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
    """The chance of registering a take, swept card or an opponent's gesture, at four seats."""
    recalls: float
    """The chance that a remembered card survives each sweep."""
    hunch: float
    """The chance of accusing someone who stops swapping and repeats a gesture."""
    catches_on_after: int | None
    """How many rounds a pair must show its sign before this bot knows it."""
    bluff_ms: Span


SKILLS: dict[BotLevel, Skill] = {
    "easy": Skill(
        Pace(
            card_ms=(2_000, 3_200),
            sign_ms=(1_200, 2_400),
            repeat_ms=(3_500, 5_500),
            call_ms=(1_200, 2_200),
            sink_in_ms=(5_000, 8_000),
            accuse_ms=(3_500, 6_000),
        ),
        spots_card=0.6,
        spots_sign=0.5,
        watches=0.35,
        recalls=0.7,
        hunch=0.0,
        catches_on_after=None,
        bluff_ms=(15_000, 45_000),
    ),
    "normal": Skill(
        Pace(
            card_ms=(1_500, 2_600),
            sign_ms=(900, 1_900),
            repeat_ms=(3_000, 5_000),
            call_ms=(900, 1_800),
            sink_in_ms=(4_000, 6_500),
            accuse_ms=(2_500, 4_500),
        ),
        spots_card=0.85,
        spots_sign=0.65,
        watches=0.65,
        recalls=0.85,
        hunch=0.3,
        catches_on_after=3,
        bluff_ms=(8_000, 30_000),
    ),
    "hard": Skill(
        Pace(
            card_ms=(650, 1_300),
            sign_ms=(600, 1_400),
            repeat_ms=(2_500, 4_000),
            call_ms=(550, 1_100),
            sink_in_ms=(2_500, 4_500),
            accuse_ms=(1_000, 2_400),
        ),
        spots_card=0.97,
        spots_sign=0.85,
        watches=0.92,
        recalls=0.97,
        hunch=0.8,
        catches_on_after=2,
        bluff_ms=(6_000, 22_000),
    ),
}
