"""Eyes-up play, in which the table's cards show only on the table screen.

That screen reports what it shows, and a touch on a phone's zone takes the card shown in that slot.
The reports queue with the touches, so each touch is played after all that was shown before it.
"""

from dataclasses import replace

from kems.engine.game import Moment, Step, TableScreen
from kems.engine.kems import swaps
from kems.engine.kems.actions import Discard, PutDown, Reach, Show, Take
from kems.engine.kems.grip import is_gripped, say_grip_at_once
from kems.engine.kems.outcomes import KemsStep, refusal_unless_playing, refuse
from kems.engine.kems.round_state import Seat, ShownCard
from kems.engine.kems.state import KemsState
from kems.engine.kems.timing import LATE_FINGER_MS

SIGHTINGS_KEPT = 4
"""The number kept for each slot. It is enough to cover the oldest touch that can still be
played."""


def is_on(state: KemsState) -> bool:
    return state.stage == "play" and state.round.eyes_up


def watch(state: KemsState, screen: TableScreen | None, moment: Moment) -> KemsStep:
    if screen == state.table_screen:
        return Step(state)
    state = replace(state, table_screen=screen)
    if screen is not None and is_on(state):
        # The phones' corners are about to turn, which must not happen under a finger.
        return _grip_anew(state, moment)
    return move_cards(state, moment)


def move_cards(state: KemsState, moment: Moment) -> KemsStep:
    """Move the cards between the phones and the table screen, with a new grip.

    Cards that are already open for taking stay on the phones until the next grip.
    """
    if state.stage != "play" or state.round.eyes_up == state.wants_eyes_up:
        return Step(state)
    if state.wants_eyes_up and is_gripped(state, moment.reveal_ms + state.longest_head_start_ms()):
        return Step(state)
    return _grip_anew(state.with_round(eyes_up=state.wants_eyes_up), moment)


def _grip_anew(state: KemsState, moment: Moment) -> KemsStep:
    state = state.with_round(closed_ms=moment.at_ms)
    if state.layout.grip_ms is None or not state.layout.slots:
        return Step(state)
    return say_grip_at_once(state, moment)


def show(state: KemsState, action: Show, moment: Moment) -> KemsStep:
    if not is_on(state):
        return Step(state)
    sightings: list[ShownCard] = []
    for slot, placement in enumerate(action.placements):
        seen = [each for each in state.round.sightings if each.slot == slot]
        showing = seen[-1].placement if seen and seen[-1].until_ms is None else None
        if placement != showing and showing is not None:
            seen[-1] = replace(seen[-1], until_ms=moment.at_ms)
        if placement != showing and placement is not None:
            seen.append(ShownCard(slot, placement, moment.at_ms))
        sightings += seen[-SIGHTINGS_KEPT:]
    return Step(state.with_round(sightings=tuple(sightings), sighted_grip_ms=action.grip_ms))


def reach(state: KemsState, seat: Seat, action: Reach, moment: Moment) -> KemsStep:
    if refusal := refusal_unless_playing(state):
        return refusal
    placement = _meant(state, action.slot, moment.at_ms) if is_on(state) else None
    if placement is None:
        return refuse(state, "not_shown")
    is_grip_unseen = state.round.sighted_grip_ms != state.layout.grip_ms
    if is_grip_unseen and is_gripped(state, moment.at_ms, seat):
        # This is not a false start, since it may be only the screen's report that is late.
        return refuse(state, "not_shown")
    return swaps.take(state, seat, Take(placement, action.give), moment)


def put_down(state: KemsState, seat: Seat, action: PutDown, moment: Moment) -> KemsStep:
    hold = state.fifth_card_of(seat)
    if hold is None or hold.slot != action.slot:
        return refusal_unless_playing(state) or refuse(state, "not_holding")
    return swaps.discard(state, seat, Discard(hold.placement, action.card), moment)


def _meant(state: KemsState, slot: int, at_ms: float) -> int | None:
    """The placement that the player was reaching for, which may have left the slot since."""
    seen = [each for each in state.round.sightings if each.slot == slot and each.from_ms <= at_ms]
    for each in seen:
        if each.until_ms is None or at_ms < each.until_ms + LATE_FINGER_MS:
            return each.placement
    return seen[-1].placement if seen else None
