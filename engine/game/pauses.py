"""When a match pauses and resumes: for the leader, for an absent player or for an empty seat."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from typing import Generic, TypeVar

from kems.engine.game.clock import moved_on
from kems.engine.game.state import Absence, Break, GameState, PauseReason
from kems.engine.game.steps import no_change
from kems.engine.game.values import Actor, Moment, PlayerId, Refusal, Step

S = TypeVar("S", bound=GameState)

AWAY_PAUSE_MS = 10_000


@dataclass(frozen=True, slots=True)
class Pause:
    pass


@dataclass(frozen=True, slots=True)
class PlayOn:
    pass


@dataclass(frozen=True)
class Pauses(Generic[S]):
    """A game that leaves this part out never pauses."""

    allowed: Callable[[S], bool] = lambda state: False
    on_pause: Callable[[S, Moment], Step[S]] = no_change
    on_resume: Callable[[S, Moment], Step[S]] = no_change
    needed: Callable[[S], tuple[PlayerId, ...]] = lambda state: ()
    """The match pauses while one of these players has left and nobody has taken their seat."""
    waits: Callable[[S], bool] = lambda state: False
    """Whether the match now also pauses for a needed player who is away for `AWAY_PAUSE_MS`."""
    timed_when_away: Callable[[S], tuple[PlayerId, ...]] = lambda state: ()
    """Players whose absences are timed too, although the match never pauses for them."""

    def interrupt(self, state: S, has_timer: bool, moment: Moment) -> Step[S]:
        """Pause after the server was down or asleep.

        A game with `needed` players resumes once they are back. Any other game with a running timer
        waits for the leader to resume it.
        """
        if self.needed(state) and self.allowed(state):
            marked = mark_overdue(state, inf) if self.waits(state) else state
            return self._pause(marked, "away", moment)
        if has_timer and self.allowed(state):
            return self._pause(state, "host", moment)
        return Step(state)

    def check_absences(self, state: S, moment: Moment) -> Step[S]:
        """Note who is away, and pause or resume for them."""
        needed, known = self.needed(state), {each.player: each for each in state.absences}
        timed = (*needed, *self.timed_when_away(state))
        away = [each.id for each in state.members if each.id in timed and not each.present]
        absences = tuple(known.get(player, Absence(player, moment.at_ms)) for player in away)
        if absences != state.absences:
            state = replace(state, absences=absences)
        if not all(map(state.member, needed)):
            return self._pause(state, "vacant", moment)
        if not (needed or self.allowed(state)):
            return Step(replace(state, pause=None))
        if state.pause and state.pause.reason == "host":
            return Step(state)
        if self.waits(state) and state.waited_for():
            return self._pause(state, "away", moment)
        return self._resume(state, moment)

    def pause_for_leader(self, state: S, moment: Moment) -> Step[S]:
        if not self.allowed(state):
            return Step(state, refusal=Refusal("not_now"))
        return self._pause(state, "host", moment)

    def play_on(self, state: S, actor: Actor, moment: Moment) -> Step[S]:
        match state.pause:
            case Break("away"):
                excused = tuple(replace(each, status="excused") for each in state.absences)
                return Step(replace(state, absences=excused))
            case Break("host") if actor.leads:
                return self._resume(state, moment)
            case Break(reason):
                code = "seat_vacant" if reason == "vacant" else "not_allowed"
                return Step(state, refusal=Refusal(code))
        return Step(state, refusal=Refusal("not_now"))

    def _pause(self, state: S, reason: PauseReason, moment: Moment) -> Step[S]:
        if state.pause is None:
            return self.on_pause(replace(state, pause=Break(reason, moment.at_ms)), moment)
        outranks = (state.pause.reason, reason) == ("host", "away")
        return Step(
            state if outranks else replace(state, pause=replace(state.pause, reason=reason))
        )

    def _resume(self, state: S, moment: Moment) -> Step[S]:
        if state.pause is None:
            return Step(state)
        resumed = moved_on(replace(state, pause=None), moment.at_ms - state.pause.since_ms)
        return self.on_resume(resumed, moment)


def next_overdue_ms(state: GameState) -> float | None:
    """When the next absence will have lasted for `AWAY_PAUSE_MS`."""
    times = (each.since_ms + AWAY_PAUSE_MS for each in state.absences if each.status == "brief")
    return min(times, default=None)


def mark_overdue(state: S, now_ms: float) -> S:
    absences = tuple(
        replace(each, status="overdue")
        if each.status == "brief" and each.since_ms + AWAY_PAUSE_MS <= now_ms
        else each
        for each in state.absences
    )
    return replace(state, absences=absences)
