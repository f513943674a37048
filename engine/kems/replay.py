"""What is noted in secret during a round, to be shown once it is over."""

from dataclasses import replace

from kems.engine.game import PlayerId, Step
from kems.engine.game.steps import put
from kems.engine.kems import tally
from kems.engine.kems.actions import Guess
from kems.engine.kems.outcomes import KemsStep, refusal_unless_playing, refuse
from kems.engine.kems.round_state import Happening, Hunch, JudgedCall
from kems.engine.kems.state import KemsState

MOST_HAPPENINGS = 60


def note(state: KemsState, happening: Happening) -> KemsState:
    """A race or a call that gets another runner-up replaces its earlier note."""
    same = replace(happening, finish=None)
    others = (each for each in state.round.replay if replace(each, finish=None) != same)
    return state.with_round(replay=(*others, happening)[-MOST_HAPPENINGS:])


def mark_as_taken_back(state: KemsState, verdict: JudgedCall) -> KemsState:
    """Mark the latest such call that still counts."""
    replay = state.round.replay
    calls = [n for n, each in enumerate(replay) if each.verdict == verdict and not each.taken_back]
    if not calls:
        return state
    return state.with_round(
        replay=put(replay, calls[-1], replace(replay[calls[-1]], taken_back=True))
    )


def from_the_grip(state: KemsState) -> tuple[Happening, ...]:
    """The replay in order, with times counted from the round's first grip and pauses left out."""
    timed = (replace(each, at_ms=since_grip_ms(state, each.at_ms)) for each in state.round.replay)
    return tuple(sorted(timed, key=lambda each: each.at_ms))


def since_grip_ms(state: KemsState, at_ms: float) -> int:
    began_ms = state.round.began_ms
    return 0 if began_ms is None else max(0, round(at_ms - began_ms))


def guess(state: KemsState, player: PlayerId, action: Guess) -> KemsStep:
    if refusal := refusal_unless_playing(state):
        return refusal
    if player in state.match.players or action.seat not in (None, *state.seats):
        return refuse(state, "not_allowed")
    others = tuple(each for each in state.round.hunches if each.player != player)
    own = () if action.seat is None else (Hunch(player, action.seat),)
    return Step(state.with_round(hunches=others + own))


def right_guessers(state: KemsState) -> tuple[PlayerId, ...]:
    watching = (each for each in state.round.hunches if each.player not in state.match.players)
    return tuple(h.player for h in watching if state.round.four_since_ms[h.seat] is not None)


def credit_guesses(state: KemsState) -> KemsState:
    for player in right_guessers(state):
        state = tally.credit(state, player, "guesses")
    return state
