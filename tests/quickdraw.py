"""A tiny third game, with a bot. A lamp lights, and the first finger wins.

It has rules and nothing else: the roster, permissions, absence, the pause and the standings come
with `Game`. conftest.py registers it for every test, and no other file knows of it.
"""

from dataclasses import dataclass, replace
from typing import Literal

from kems.engine.game import (
    Bots,
    Credit,
    Game,
    MatchResult,
    Pause,
    Pauses,
    PlayOn,
    Refusal,
    Start,
    Step,
    Stop,
    Types,
)
from kems.engine.game.state import GameState, Instant

DARK_MS = 3_000
BOT_MS = 400


@dataclass(frozen=True)
class State(GameState):
    number: int = 0
    players: tuple[int, ...] = ()
    lights_ms: Instant | None = None
    lit: bool = False
    winner: int | None = None


@dataclass(frozen=True)
class Lamp:
    lit: bool
    paused: bool
    winner: int | None


@dataclass(frozen=True)
class Press:
    pass


def tempo(state):
    if state.winner is not None:
        return "over"
    return "live" if state.lit else "calm" if state.players else "lobby"


def is_on(state):
    return tempo(state) in ("calm", "live")


def play(state, actor, action, moment):
    cleared = State(state.number, members=state.members)
    match action:
        case Stop():
            return Step(cleared)
        case Start() if not is_on(state) and len(state.members) > 1:
            players, lights_ms = tuple(m.id for m in state.members), moment.at_ms + DARK_MS
            return Step(
                replace(cleared, number=state.number + 1, players=players, lights_ms=lights_ms)
            )
        case Press() if (
            tempo(state) == "live" and not state.pause and actor.player in state.players
        ):
            return Step(replace(state, winner=actor.player))
    return Step(state, refusal=Refusal("not_now"))


def timer(state):
    if state.lights_ms is None:
        return None
    return state.lights_ms, lambda _: Step(replace(state, lights_ms=None, lit=True))


def seated(state):
    return tuple(m.id for m in state.members if m.id in state.players or not state.players)


def result(state):
    deeds = () if state.winner is None else ("wins", "quick_draws")
    credits = tuple(Credit(state.winner, deed) for deed in deeds)
    sides = tuple((player, side) for side, player in enumerate(state.players))
    return MatchResult(state.number, state.players, credits, sides) if state.players else None


class Gunslinger:
    def __init__(self, _level, _seed):
        self._press_ms = None

    def see(self, view, _events, now_ms):
        may = view.lit and not view.paused and view.winner is None
        self._press_ms = (self._press_ms or now_ms + BOT_MS) if may else None

    def wake_ms(self):
        return self._press_ms

    def act(self, _now_ms):
        self._press_ms = None
        return Press()


QUICKDRAW = Game(
    types=Types(State, Lamp, Press, Literal["not_allowed", "not_now", "seat_vacant"]),
    permissions={
        "start": (Start, "run_match"),
        "stop": (Stop, "run_match"),
        "pause": (Pause, "run_match"),
        "play_on": (PlayOn, "keep_going"),
        "press": (Press, "play"),
    },
    create=lambda *_: State(),
    play=play,
    view=lambda state, _: Lamp(state.lit, state.pause is not None, state.winner),
    tempo=tempo,
    seated=seated,
    result=result,
    timer=timer,
    pauses=Pauses(is_on, needed=lambda state: state.players if is_on(state) else (), waits=is_on),
    bots=Bots(Gunslinger, wanted=lambda state: max(0, 2 - len(state.members))),
)
