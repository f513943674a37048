"""What happens when nobody acts."""

from collections.abc import Iterator
from functools import partial

from kems.engine.game import Timer
from kems.engine.kems import calls, grip, lessons, rounds, swaps, sweeps
from kems.engine.kems.state import KemsState


def next_timer(state: KemsState) -> Timer[KemsState] | None:
    return min(_timers(state), key=lambda timer: timer[0], default=None)


def _timers(state: KemsState) -> Iterator[Timer[KemsState]]:
    if state.stage == "round_over" and state.round.next_round_ms is not None:
        yield state.round.next_round_ms, partial(rounds.stop_waiting, state)
    if state.stage != "play":
        return
    if state.layout.grip_ms is not None and not lessons.lesson(state):
        for hold in state.round.holds:
            yield hold.until_ms, partial(swaps.put_back, state, hold)
    for claim in state.round.claims:
        if claim.lapses_ms is not None:
            yield claim.lapses_ms, partial(calls.drop, state, claim)
    if state.round.proofs:
        yield state.round.proofs[0].until_ms, partial(calls.hide_proof, state)
    if state.round.last_call_ms is not None and not state.round.claims:
        yield state.round.last_call_ms, partial(rounds.end_blank, state)
    if grip.awaits_dealer(state):
        yield state.layout.grip_due_ms, partial(grip.say_grip, state)
    if (due_ms := sweeps.due_ms(state)) is not None:
        yield due_ms, partial(sweeps.fall_due, state)
