"""The parts of a game that let a crowd play it at many tables."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic

from kems.engine.game.pauses import S
from kems.engine.game.steps import no_change
from kems.engine.game.values import Moment, PlayerId, Step


@dataclass(frozen=True, slots=True)
class LatestCall:
    """A call that has been judged, and that everyone at its table has been told of."""

    player: PlayerId
    call: str
    is_right: bool


def _same_settings(state: Any, hall: Any) -> Any:
    return replace(state, settings=hall.settings) if hasattr(hall, "settings") else state


@dataclass(frozen=True)
class Tournaments(Generic[S]):
    """For a game of pairs. Wherever players are listed here, they come two by two."""

    wished_pairs: Callable[[S], tuple[PlayerId, ...]]
    begin_round: Callable[[S, tuple[PlayerId, ...]], Step[S]]
    """Seats these players for a match with no target. It waits for `go`."""
    begin_final: Callable[[S, tuple[PlayerId, ...]], Step[S]]
    """Seats these players for a match to a set score."""
    is_ready: Callable[[S], bool]
    go: Callable[[S, Moment], Step[S]]
    time_is_up: Callable[[S, Moment], Step[S]]
    """The match is to end as soon as it fairly can."""


@dataclass(frozen=True)
class Crowds(Generic[S]):
    """A game with tournaments is split into tables for pairs, and any other into larger ones."""

    follow_hall: Callable[[S, S], S] = _same_settings
    """A table's state between matches, given the state in which the host sets up every table."""
    latest_call: Callable[[S], LatestCall | None] = lambda state: None
    take_vacant_seat: Callable[[S, PlayerId, Moment], Step[S]] = no_change
    """For a game with bots: this player takes the seat that a bot has just left in mid-match."""
    tournaments: Tournaments[S] | None = None
