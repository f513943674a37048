"""Races between touches for the same thing: who was ahead, and by how much."""

from dataclasses import dataclass

from kems.engine.game import Moment, PlayerId, Refusal

WIDEST_TIE_MS = 100.0
"""A loser who touched this much before the winner is told "slow_link", however unsure the
clocks."""


@dataclass(frozen=True, slots=True)
class Finger:
    player: PlayerId
    at_ms: float
    arrived_ms: float
    blur_ms: float

    @staticmethod
    def of(player: PlayerId, moment: Moment) -> "Finger":
        return Finger(player, moment.at_ms, moment.arrived_ms, moment.blur_ms)


@dataclass(frozen=True, slots=True)
class RunnerUp:
    player: PlayerId
    margin_ms: int | None
    """None when the margin is inside the two clocks' uncertainty."""


@dataclass(frozen=True, slots=True)
class PhotoFinish:
    winner: PlayerId
    behind: tuple[RunnerUp, ...]
    winner_arrived_later: bool


def margin_ms(winner: Finger, loser: Finger) -> int | None:
    margin = loser.at_ms - winner.at_ms
    return round(margin) if margin > winner.blur_ms + loser.blur_ms else None


def missed_the_verdict(winner: Finger, loser: Finger) -> bool:
    """True if the loser touched first, but the touch arrived after we had stopped waiting."""
    return loser.at_ms < winner.at_ms - min(winner.blur_ms + loser.blur_ms, WIDEST_TIE_MS)


def beaten(winner: Finger, loser: Finger) -> Refusal:
    if missed_the_verdict(winner, loser):
        return Refusal("slow_link", winner.player)
    return Refusal("beaten", winner.player, margin_ms(winner, loser))


def photo_finish(winner: Finger, losers: tuple[Finger, ...]) -> PhotoFinish:
    return PhotoFinish(
        winner.player,
        tuple(RunnerUp(loser.player, margin_ms(winner, loser)) for loser in losers),
        any(loser.arrived_ms < winner.arrived_ms for loser in losers),
    )
