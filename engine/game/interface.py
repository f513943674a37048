"""`Game`, the one thing that a game fills in, and its optional parts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Protocol

from kems.engine.game.crowds import Crowds
from kems.engine.game.pauses import Pause, Pauses, PlayOn, S, mark_overdue, next_overdue_ms
from kems.engine.game.steps import no_change, then
from kems.engine.game.values import (
    Actor,
    BotLevel,
    Language,
    MatchResult,
    Member,
    Moment,
    PlayerId,
    Refusal,
    Step,
    TableScreen,
    Tempo,
)
from kems.engine.powers import Power

Timer = tuple[float, Callable[[Moment], Step[S]]]
"""When a timer runs out, and the function that takes the step then."""


@dataclass(frozen=True)
class Types(Generic[S]):
    """What saved states are read as, and what client/protocol.ts is written from."""

    state: type[S]
    view: type
    event: type
    refusal_codes: object
    """A `Literal` of every code that the game refuses with."""


@dataclass(frozen=True)
class Teams(Generic[S]):
    """The party uses these to decide who may give an absent player's seat to another device."""

    allies: Callable[[S, PlayerId], tuple[PlayerId, ...]] = lambda *_: ()
    """The player's partner or teammates."""
    secret_sharers: Callable[[S, PlayerId], tuple[PlayerId, ...] | None] = lambda *_: None
    """The other players who may know this seat's secret anyway, or None if it holds no secret."""


class Bot(Protocol):
    """A bot is given what a phone in its seat would get, and nothing more."""

    def see(self, view: Any, events: tuple[Any, ...], now_ms: float) -> None: ...

    def wake_ms(self) -> float | None:
        """When `act` should next be called."""

    def act(self, now_ms: float) -> object | None:
        """Return one action, or None. Afterwards `wake_ms` must lie in the future."""


@dataclass(frozen=True)
class Bots(Generic[S]):
    make: Callable[[BotLevel, str], Bot]
    """Makes a bot of that level from a seed."""
    wanted: Callable[[S], int]
    """How many more players would make the next playable number."""
    spare: Callable[[S], tuple[PlayerId, ...]] = lambda state: ()
    """The bots whose seats people have taken. The party removes them between matches."""


@dataclass(frozen=True)
class SharedScreen(Generic[S]):
    """For a game whose players can react to the table screen instead of their phones."""

    watch: Callable[[S, TableScreen | None, Moment], Step[S]] = no_change
    """Tells the game which kind of table screen there is, if any. It is called after `seat`."""
    is_in_use: Callable[[S], bool] = lambda state: False
    """Whether players now react to that screen. If so, the timeline waits for its reports."""


@dataclass(frozen=True)
class Words(Generic[S]):
    lists: tuple[str, ...] = ()
    """The state's fields, each a tuple of words, that are too long to save at every step."""
    in_language: Callable[[S, Language], S] = lambda state, language: state
    """The state, with whatever it deals from now on in that language."""


@dataclass(kw_only=True)
class Game(Generic[S]):
    """A game supplies the fields. The methods add what is the same in every game.

    The table changes a state only through those methods, which check the asker's power and pause
    for absent players. The class is not frozen, so that a test can wrap a method on a copy.
    """

    types: Types[S]
    permissions: Mapping[str, tuple[type, Power]]
    """Each action by its name, and the power that it requires."""
    create: Callable[[str, Language, S | None], S]
    """Makes an empty lobby from a secret seed. It may keep settings from an earlier state."""
    play: Callable[[S, Actor, Any, Moment], Step[S]]
    """Plays an action that the asker has the power for."""
    view: Callable[[S, PlayerId | None], object]
    """What one player may know, or anyone at all when the player is None."""
    tempo: Callable[[S], Tempo]
    seated: Callable[[S], tuple[PlayerId, ...]]
    """Who is playing, or would be if the match began now."""
    result: Callable[[S], MatchResult | None]
    """The match so far, or None until a match has really begun."""

    on_roster: Callable[[S, tuple[Member, ...], Moment], Step[S]] = no_change
    """The state already has the new members. The second argument is the old ones."""
    settle: Callable[[S, Moment], Step[S]] = no_change
    """Makes whatever follows automatically from any change, such as a new deal."""
    timer: Callable[[S], Timer[S] | None] = lambda state: None
    """The next timer to run out. It does not run during a pause."""
    reveal_of: Callable[[S, Any], float | None] = lambda state, action: None
    """The `Step.reveal_ms` that this action is a reaction to."""
    phoneless_view: Callable[[S], object | None] | None = None
    """The secret view that a player with no phone may now see on the host's screen, if there is
    one. A game without this function is never told of such players."""
    on_results: Callable[[S, tuple[tuple[int, ...], ...]], S] | None = None
    """For a game that keeps records. After every change, it is given the `scores` of the group's
    results in this game, from all tables and evenings."""
    pauses: Pauses[S] = field(default_factory=Pauses)
    teams: Teams[S] = field(default_factory=Teams)
    bots: Bots[S] | None = None
    shared_screen: SharedScreen[S] = field(default_factory=SharedScreen)
    words: Words[S] = field(default_factory=Words)
    crowds: Crowds[S] = field(default_factory=Crowds)

    @cached_property
    def actions(self) -> dict[str, type]:
        return {name: kind for name, (kind, _) in self.permissions.items()}

    def seat(self, state: S, members: tuple[Member, ...], moment: Moment) -> Step[S]:
        """Somebody came, left, went away or returned. Members are in order of joining."""
        if members == state.members:
            return Step(state)
        step = self.on_roster(replace(state, members=members), state.members, moment)
        return self._follow(state, step, moment)

    def apply(self, state: S, actor: Actor, action: object, moment: Moment) -> Step[S]:
        power = dict(self.permissions.values()).get(type(action))
        if power is None or not actor.may(power):
            return Step(state, refusal=Refusal("not_allowed"))
        match action:
            case Pause():
                step = self.pauses.pause_for_leader(state, moment)
            case PlayOn():
                step = self.pauses.play_on(state, actor, moment)
            case _:
                step = self.play(state, actor, action, moment)
        return self._follow(state, step, moment)

    def direct(self, state: S, rule: Callable[[S, Moment], Step[S]], moment: Moment) -> Step[S]:
        """Take a step that no screen has asked for, such as the end of a tournament's round."""
        return self._follow(state, rule(state, moment), moment)

    def deadline(self, state: S) -> float | None:
        """When `expire` should next be called."""
        timer = None if state.pause else self.timer(state)
        times = (next_overdue_ms(state), timer[0] if timer else None)
        return min((ms for ms in times if ms is not None), default=None)

    def expire(self, state: S, moment: Moment) -> Step[S]:
        """The deadline has come. The next one must be later, or of another kind."""
        due_ms = self.deadline(state)
        if due_ms is None:
            return Step(state)
        overdue = mark_overdue(state, due_ms)
        timer = self.timer(state) if overdue == state else None
        return self._follow(state, timer[1](moment) if timer else Step(overdue), moment)

    def interrupt(self, state: S, moment: Moment) -> Step[S]:
        """The server was down or asleep, and the table's clock stood still meanwhile."""
        step = self.pauses.interrupt(state, self.timer(state) is not None, moment)
        return self._follow(state, step, moment)

    def _follow(self, before: S, step: Step[S], moment: Moment) -> Step[S]:
        # Absences are checked again after `settle`, which may have begun a round or ended a match.
        if step.state != before:
            for rule in (self.pauses.check_absences, self.settle, self.pauses.check_absences):
                step = then(step, rule(step.state, moment))
        return replace(step, state=before) if step.state == before else step
