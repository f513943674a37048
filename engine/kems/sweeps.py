"""Clearing four cards that nobody wants."""

from dataclasses import replace

from kems.engine.game import Moment, Step
from kems.engine.kems.grip import is_gripped, lay_out
from kems.engine.kems.outcomes import KemsEvent, KemsStep, closed, refuse
from kems.engine.kems.state import KemsState, Layout
from kems.engine.kems.timing import LAST_CALL_MS, SWEEP_COUNTDOWN_MS


def _not_in_play(state: KemsState, moment: Moment) -> KemsStep | None:
    return closed(state) or (None if is_gripped(state, moment.at_ms) else refuse(state, "not_now"))


def pass_layout(state: KemsState, seat: int, moment: Moment) -> KemsStep:
    if refusal := _not_in_play(state, moment):
        return refusal
    if moment.at_ms < state.layout.fresh_ms:
        return refuse(state, "pass_lapsed")
    if seat in state.layout.passed:
        return Step(state)
    return Step(state.with_layout(passed=(*state.layout.passed, seat)))


def start_countdown(state: KemsState, seat: int, moment: Moment) -> KemsStep:
    if refusal := _not_in_play(state, moment):
        return refusal
    if seat != state.round.dealer:
        return refuse(state, "not_allowed")
    if state.layout.countdown_ms is not None:
        return Step(state)
    return Step(state.with_layout(countdown_ms=moment.reveal_ms + SWEEP_COUNTDOWN_MS))


def force(state: KemsState, moment: Moment) -> KemsStep:
    return _not_in_play(state, moment) or fall_due(state, moment)


def fall_due(state: KemsState, _moment: Moment) -> KemsStep:
    return Step(state.with_layout(sweep_due=True, countdown_ms=None))


def stall_ms(state: KemsState) -> float | None:
    """When the table is swept whatever anyone wants."""
    layout, after_s = state.layout, state.settings.sweep_after_s
    if after_s is None or layout.grip_ms is None or layout.sweep_due:
        return None
    return layout.fresh_ms + after_s * 1000


def sweep_if_due(state: KemsState, moment: Moment) -> KemsStep:
    layout = state.layout
    if state.stage != "play" or state.pause or layout.grip_ms is None or state.round.holds:
        return Step(state)
    all_passed = bool(layout.passed) and set(state.present_seats()) <= set(layout.passed)
    if not (layout.sweep_due or all_passed):
        return Step(state)
    cards = tuple(placement.card for placement in layout.slots if placement)
    state = state.with_round(swept=state.round.swept + cards, races=())
    if state.round.stock:
        state = lay_out(state, moment)
    else:
        state = state.with_round(last_call_ms=moment.reveal_ms + LAST_CALL_MS)
        state = replace(state, layout=Layout())
    return Step(state, (KemsEvent("sweep"),))
