"""Clearing four cards that nobody wants."""

from dataclasses import replace

from kems.engine.game import Moment, Step
from kems.engine.game.steps import then
from kems.engine.kems import lessons
from kems.engine.kems.grip import is_gripped, lay_out, say_grip_at_once
from kems.engine.kems.outcomes import KemsEvent, KemsStep, refusal_unless_playing, refuse
from kems.engine.kems.round_state import Seat, TableCards
from kems.engine.kems.state import KemsState
from kems.engine.kems.timing import LAST_CALL_MS, LAST_LAYOUT_MS


def _not_in_play(state: KemsState, moment: Moment, seat: Seat | None = None) -> KemsStep | None:
    in_play = state.layout.slots and is_gripped(state, moment.at_ms, seat)
    return refusal_unless_playing(state) or (None if in_play else refuse(state, "not_now"))


def pass_layout(state: KemsState, seat: Seat, moment: Moment) -> KemsStep:
    if refusal := _not_in_play(state, moment, seat):
        return refusal
    if moment.at_ms + state.head_start_ms(seat) < state.layout.fresh_ms:
        return refuse(state, "pass_lapsed")
    if lessons.lesson(state) and seat not in state.bot_seats():
        return refuse(state, "lesson_first")
    if seat in state.layout.passed:
        return Step(state)
    return Step(state.with_layout(passed=(*state.layout.passed, seat)))


def force(state: KemsState, moment: Moment) -> KemsStep:
    if lessons.lesson(state):
        return refuse(state, "lesson_first")
    return _not_in_play(state, moment) or fall_due(state, moment)


def fall_due(state: KemsState, moment: Moment) -> KemsStep:
    state = state.with_round(closed_ms=moment.at_ms)
    return Step(state.with_layout(sweep_due=True))


def _forced_sweep_ms(state: KemsState) -> float | None:
    """When the table is swept whatever anyone wants."""
    after_s = state.settings.sweep_after_s
    if after_s is None or not _is_counting(state):
        return None
    return state.layout.fresh_ms + after_s * 1000


def quiet_since_ms(state: KemsState) -> float:
    return max(state.layout.fresh_ms, state.layout.landed_ms)


def due_ms(state: KemsState) -> float | None:
    """When the table is swept if nobody does anything more."""
    times = (_quiet_ms(state), _forced_sweep_ms(state))
    return min((ms for ms in times if ms is not None), default=None)


def sweep_if_due(state: KemsState, moment: Moment) -> KemsStep:
    layout = state.layout
    if state.stage != "play" or state.pause or layout.grip_ms is None or state.round.holds:
        return Step(state)
    all_passed = bool(layout.passed) and set(state.present_seats()) <= set(layout.passed)
    if lessons.lesson(state) or not (layout.sweep_due or all_passed):
        return Step(state)
    cards = tuple(placement.card for placement in layout.slots if placement)
    state = state.with_round(swept=state.round.swept + cards, races=(), closed_ms=moment.at_ms)
    swept = Step(state, (KemsEvent("sweep"),))
    if state.round.stock:
        return then(swept, say_grip_at_once(lay_out(state, moment), moment))
    state = state.with_round(last_call_ms=moment.reveal_ms + LAST_CALL_MS)
    return replace(swept, state=replace(state, layout=TableCards()))


def _is_counting(state: KemsState) -> bool:
    layout = state.layout
    is_open = bool(layout.slots) and layout.grip_ms is not None and not layout.sweep_due
    return is_open and not lessons.lesson(state)


def _quiet_ms(state: KemsState) -> float | None:
    settings, layout = state.settings, state.layout
    if not settings.sweep_when_quiet or not _is_counting(state) or state.round.holds:
        return None
    quiet_ms = quiet_since_ms(state) + state.durations.quiet_ms
    # The last layout stays longer, since it is the last chance to make a sign.
    return quiet_ms if state.round.stock else max(quiet_ms, (layout.grip_ms or 0) + LAST_LAYOUT_MS)
