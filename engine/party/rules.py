"""What the party adds to any game's rules: the roster, permissions, absence and the pause.

A game fills in `Rules`, whose methods are then the functions of its `Game`. After every change:

1. `_attend` notes who is away, and pauses or resumes for them.
2. The game's `settle` makes any changes that follow automatically, such as a new deal.
3. `_attend` runs again, since that may have begun a round or ended the match.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from kems.engine.game import Actor, Member, Moment, PlayerId, Refusal, Step
from kems.engine.party.clock import moved_on
from kems.engine.party.powers import Power, actor_may
from kems.engine.party.state import Absence, Break, GameState, PauseReason
from kems.engine.steps import then

S = TypeVar("S", bound=GameState)

AWAY_PAUSE_MS = 10_000


@dataclass(frozen=True, slots=True)
class Pause:
    pass


@dataclass(frozen=True, slots=True)
class PlayOn:
    pass


def _stays(state: S, *_: object) -> Step[S]:
    return Step(state)


@dataclass(frozen=True)
class Rules(Generic[S]):
    permissions: Mapping[str, tuple[type, Power]]
    """Each action by its name, and the power that it requires."""
    play: Callable[[S, Actor, Any, Moment], Step[S]]
    may_pause: Callable[[S], bool]
    on_roster: Callable[[S, tuple[Member, ...], Moment], Step[S]] = _stays
    """The state already has the new members. The second argument is the old ones."""
    timer: Callable[[S], float | None] = lambda state: None
    on_timer: Callable[[S, Moment], Step[S]] = _stays
    on_pause: Callable[[S, Moment], Step[S]] = _stays
    on_resume: Callable[[S, Moment], Step[S]] = _stays
    settle: Callable[[S, Moment], Step[S]] = _stays
    needed: Callable[[S], tuple[PlayerId, ...]] = lambda state: ()
    """The match pauses while one of these players has left and nobody has taken their seat."""
    waits: Callable[[S], bool] = lambda state: False
    """Whether the match now also pauses for a needed player who is away for `AWAY_PAUSE_MS`."""

    missed: Callable[[S], tuple[PlayerId, ...]] = lambda state: ()
    """Players whose absences are timed too, although the match never pauses for them."""

    @cached_property
    def actions(self) -> dict[str, type]:
        return {name: kind for name, (kind, _) in self.permissions.items()}

    def seat(self, state: S, members: tuple[Member, ...], moment: Moment) -> Step[S]:
        if members == state.members:
            return Step(state)
        step = self.on_roster(replace(state, members=members), state.members, moment)
        return self._follow(state, step, moment)

    def apply(self, state: S, actor: Actor, action: object, moment: Moment) -> Step[S]:
        power = dict(self.permissions.values()).get(type(action))
        if power is None or not actor_may(actor, power):
            return Step(state, refusal=Refusal("not_allowed"))
        match action:
            case Pause():
                step = self._pause_for_leader(state, moment)
            case PlayOn():
                step = self._play_on(state, actor, moment)
            case _:
                step = self.play(state, actor, action, moment)
        return self._follow(state, step, moment)

    def deadline(self, state: S) -> float | None:
        times = [each.since_ms + AWAY_PAUSE_MS for each in state.absences if each.status == "brief"]
        if not state.pause and (timer_ms := self.timer(state)) is not None:
            times.append(timer_ms)
        return min(times, default=None)

    def expire(self, state: S, moment: Moment) -> Step[S]:
        due_ms = self.deadline(state)
        if due_ms is None:
            return Step(state)
        overdue = _overdue(state, lambda absence: absence.since_ms + AWAY_PAUSE_MS <= due_ms)
        step = self.on_timer(state, moment) if overdue == state else Step(overdue)
        return self._follow(state, step, moment)

    def interrupt(self, state: S, moment: Moment) -> Step[S]:
        """Pause after the server was down or asleep.

        A game with `needed` players resumes once they are back. Any other game with a running timer
        waits for the leader to resume it.
        """
        step = Step(state)
        if self.needed(state) and self.may_pause(state):
            step = self._pause(_overdue(state, lambda _: self.waits(state)), "away", moment)
        elif self.timer(state) is not None and self.may_pause(state):
            step = self._pause(state, "host", moment)
        return self._follow(state, step, moment)

    def _follow(self, before: S, step: Step[S], moment: Moment) -> Step[S]:
        if step.state != before:
            for rule in (self._attend, self.settle, self._attend):
                step = then(step, rule(step.state, moment))
        return replace(step, state=before) if step.state == before else step

    def _attend(self, state: S, moment: Moment) -> Step[S]:
        needed, known = self.needed(state), {each.player: each for each in state.absences}
        timed = (*needed, *self.missed(state))
        away = [each.id for each in state.members if each.id in timed and not each.present]
        absences = tuple(known.get(player, Absence(player, moment.at_ms)) for player in away)
        if absences != state.absences:
            state = replace(state, absences=absences)
        if not all(map(state.member, needed)):
            return self._pause(state, "vacant", moment)
        if not (needed or self.may_pause(state)):
            return Step(replace(state, pause=None))
        if state.pause and state.pause.reason == "host":
            return Step(state)
        if self.waits(state) and state.waited_for():
            return self._pause(state, "away", moment)
        return self._resume(state, moment)

    def _pause_for_leader(self, state: S, moment: Moment) -> Step[S]:
        if not self.may_pause(state):
            return Step(state, refusal=Refusal("not_now"))
        return self._pause(state, "host", moment)

    def _play_on(self, state: S, actor: Actor, moment: Moment) -> Step[S]:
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


def _overdue(state: S, is_due: Callable[[Absence], bool]) -> S:
    absences = tuple(
        replace(each, status="overdue") if each.status == "brief" and is_due(each) else each
        for each in state.absences
    )
    return replace(state, absences=absences)
