"""Laying out four cards, and saying "grip", after which anyone may take them."""

from dataclasses import replace

from kems.engine.chance import chance
from kems.engine.game import Moment, Step
from kems.engine.kems.outcomes import KemsStep, refusal_unless_playing, refuse
from kems.engine.kems.round_state import Placement, Seat, TableCards
from kems.engine.kems.state import KemsState
from kems.engine.kems.timing import (
    AWAY_DEALER_MS,
    GRIP_LEAD_MS,
    GRIP_SPREAD_MS,
    SWEPT_GRIP_LEAD_MS,
    SWEPT_GRIP_SPREAD_MS,
)

LAYOUT_SIZE = 4


def lay_out(state: KemsState, moment: Moment) -> KemsState:
    cards, stock = state.round.stock[:LAYOUT_SIZE], state.round.stock[LAYOUT_SIZE:]
    slots = tuple(Placement(state.serial + n, card, moment.at_ms) for n, card in enumerate(cards))
    state = replace(state, serial=state.serial + LAYOUT_SIZE, layout=TableCards(slots, cards))
    return await_grip(state.with_round(stock=stock, closed_ms=moment.at_ms), moment)


def await_grip(state: KemsState, moment: Moment) -> KemsState:
    state = state.with_round(eyes_up=state.wants_eyes_up).with_layout(
        grip_ms=None, grip_due_ms=moment.at_ms + state.durations.dealer_ms
    )
    return spare_away_dealer(state, moment)


def spare_away_dealer(state: KemsState, moment: Moment) -> KemsState:
    due_ms = moment.at_ms + AWAY_DEALER_MS
    if state.round.dealer in state.present_seats() or state.layout.grip_due_ms <= due_ms:
        return state
    return state.with_layout(grip_due_ms=due_ms)


def awaits_dealer(state: KemsState) -> bool:
    return bool(state.layout.slots) and state.layout.grip_ms is None


def is_gripped(state: KemsState, at_ms: float, seat: Seat | None = None) -> bool:
    grip_ms = state.layout.grip_ms
    return grip_ms is not None and at_ms + state.head_start_ms(seat) >= grip_ms


def press_grip(state: KemsState, seat: Seat, moment: Moment) -> KemsStep:
    if refusal := refusal_unless_playing(state):
        return refusal
    if seat != state.round.dealer:
        return refuse(state, "not_allowed")
    if awaits_dealer(state):
        return say_grip(state, moment)
    was_said_for_them = state.round.swept and state.layout.fresh_ms > moment.at_ms
    return Step(state) if was_said_for_them else refuse(state, "not_now")


def say_grip(state: KemsState, moment: Moment) -> KemsStep:
    return _grip_after(state, moment, GRIP_LEAD_MS, GRIP_SPREAD_MS)


def say_grip_at_once(state: KemsState, moment: Moment) -> KemsStep:
    """Say grip on the dealer's behalf, with time for everyone to look at the table first."""
    return _grip_after(state, moment, SWEPT_GRIP_LEAD_MS, SWEPT_GRIP_SPREAD_MS)


def _grip_after(state: KemsState, moment: Moment, lead_ms: int, spread_ms: int) -> KemsStep:
    # The random wait keeps anyone from timing the grip, the dealer included.
    wait_ms = lead_ms + chance(state.seed, "grip", state.serial).randrange(spread_ms)
    grip_ms = moment.reveal_ms + wait_ms + state.longest_head_start_ms()
    state = replace(state, serial=state.serial + 1).with_layout(grip_ms=grip_ms, fresh_ms=grip_ms)
    if state.round.calls_open_ms is None:
        state = state.with_round(calls_open_ms=grip_ms, began_ms=state.round.began_ms or grip_ms)
    # Anyone who held five cards when a pause began gets the full time again, from this grip.
    until_ms = grip_ms + state.durations.hold_ms
    holds = tuple(replace(hold, until_ms=until_ms) for hold in state.round.holds)
    return Step(state.with_round(holds=holds), reveal_ms=grip_ms)
