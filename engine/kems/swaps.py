"""Taking a card from the table, and putting one down in its place."""

from dataclasses import replace

from kems.engine import race
from kems.engine.game import Moment, Step
from kems.engine.game.steps import put, then
from kems.engine.kems import lessons, replay
from kems.engine.kems.actions import Discard, Take
from kems.engine.kems.awards import nominate, nominate_unnoticed, note_grab
from kems.engine.kems.cards import HAND_SIZE, Card, Hand, has_four_alike
from kems.engine.kems.grip import is_gripped
from kems.engine.kems.outcomes import (
    KemsEvent,
    KemsRefusal,
    KemsStep,
    refusal_unless_playing,
    refuse,
)
from kems.engine.kems.round_state import (
    Ban,
    BrokenFour,
    CardRace,
    FifthCard,
    Happening,
    Placement,
    Seat,
)
from kems.engine.kems.state import Award, KemsState
from kems.engine.kems.timing import CLOSE_RACE_MS, EMPTY_PLACE_MS, LANDING_MS
from kems.engine.race import Finger

RACES_REMEMBERED = 8
SLOWEST_QUICK_MS = 5_000


def take(state: KemsState, seat: Seat, action: Take, moment: Moment) -> KemsStep:
    if refusal := refusal_unless_playing(state):
        return refusal
    placement = _placement(state, action.placement)
    if placement is None:
        return refuse(state, "card_gone")
    if not is_gripped(state, moment.at_ms, seat):
        locked_out = _ban(state, seat, None, state.durations.false_start_ms, moment)
        return refuse(locked_out, "false_start")
    if code := _hindrance(state, seat, placement, action.give, moment):
        return refuse(state, code)
    finger = Finger.of(state.match.players[seat], moment)
    if placement not in state.layout.slots:
        return _lose_race(state, placement, finger)
    if state.layout.sweep_due:
        return refuse(state, "sweeping")
    step = _pick_up(state, seat, placement, moment)
    if staged := lessons.staged_race(state, seat, placement.card):
        step = then(step, _photo(step.state, placement.card, staged, moment.at_ms))
    if action.give is not None:
        step = then(step, _put_down(step.state, step.state.round.holds[-1], action.give, moment))
    return _unless_it_upsets_a_call(state, seat, step, moment)


def discard(state: KemsState, seat: Seat, action: Discard, moment: Moment) -> KemsStep:
    if refusal := refusal_unless_playing(state):
        return refusal
    hold = state.fifth_card_of(seat)
    if hold is None or hold.placement != action.placement:
        return refuse(state, "not_holding")
    if action.card not in state.round.hands[seat]:
        return refuse(state, "not_in_hand")
    step = _put_down(state, hold, action.card, moment)
    return _unless_it_upsets_a_call(state, seat, step, moment)


def put_back(state: KemsState, hold: FifthCard, moment: Moment) -> KemsStep:
    state = state.with_round(closed_ms=moment.at_ms)
    return _put_down(state, hold, state.round.hands[hold.seat][-1], moment)


def reveal_of(state: KemsState, action: object) -> float | None:
    placement = _placement(state, action.placement) if isinstance(action, Take) else None
    if placement is None or state.layout.grip_ms is None or state.round.eyes_up:
        return None
    return max(placement.reveal_ms, state.layout.grip_ms)


def _placement(state: KemsState, placement_id: int) -> Placement | None:
    """The placement with that id, if it is on the table or was taken recently."""
    known = (*state.layout.slots, *(past.placement for past in state.round.races))
    return next((each for each in known if each and each.id == placement_id), None)


def _hindrance(
    state: KemsState, seat: Seat, placement: Placement, give: Card | None, moment: Moment
) -> KemsRefusal | None:
    banned = [
        ban.card for ban in state.round.bans if ban.seat == seat and moment.at_ms < ban.until_ms
    ]
    if None in banned:
        return "locked_out"
    if state.fifth_card_of(seat):
        return "hand_full"
    if placement.card in banned:
        return "just_put_back"
    if moment.at_ms + state.head_start_ms(seat) < placement.reveal_ms:
        return "not_now"
    if give is not None and give not in state.round.hands[seat]:
        return "not_in_hand"
    return None


def _unless_it_upsets_a_call(
    state: KemsState, seat: Seat, step: KemsStep, moment: Moment
) -> KemsStep:
    """Refuse a delayed move that would make or break four alike after a later call was judged."""
    judged = [claim.finger for claim in state.round.claims]
    judged += [state.round.call.winner] if state.round.call else []
    is_overtaken = any(finger.at_ms > moment.at_ms + moment.shown_late_ms for finger in judged)
    changes_four = step.state.round.four_since_ms[seat] != state.round.four_since_ms[seat]
    return refuse(state, "slow_link") if is_overtaken and changes_four else step


def _ban(state: KemsState, seat: Seat, card: Card | None, for_ms: int, moment: Moment) -> KemsState:
    if not for_ms:
        return state
    running = (
        old
        for old in state.round.bans
        if old.until_ms > moment.at_ms and (old.seat, old.card) != (seat, card)
    )
    return state.with_round(bans=(*running, Ban(seat, card, moment.at_ms + for_ms)))


def _pick_up(state: KemsState, seat: Seat, placement: Placement, moment: Moment) -> KemsStep:
    slot, finger = state.layout.slots.index(placement), Finger.of(state.match.players[seat], moment)
    opened_ms = max(placement.reveal_ms, state.layout.grip_ms or 0) - state.head_start_ms(seat)
    if (took_ms := round(moment.at_ms - opened_ms)) <= SLOWEST_QUICK_MS:
        state = note_grab(state, finger.player, took_ms)
    # A slow link must not use up the time to choose a card.
    until_ms = max(moment.at_ms, moment.arrived_ms) + state.durations.hold_ms
    state = state.with_layout(slots=put(state.layout.slots, slot, None))
    state = state.with_round(
        holds=(*state.round.holds, FifthCard(seat, slot, placement.id, until_ms)),
        races=(*state.round.races, CardRace(placement, finger))[-RACES_REMEMBERED:],
        shown=tuple(sorted({*state.round.shown, placement.card})),
    )
    state = _with_hand(state, seat, (*state.round.hands[seat], placement.card), moment)
    return Step(state, (KemsEvent("take", seat, slot, placement.card),))


def _put_down(state: KemsState, hold: FifthCard, card: Card, moment: Moment) -> KemsStep:
    hand = state.round.hands[hold.seat]
    kept, taken = hand[:HAND_SIZE], hand[-1]
    if card == taken:
        state = _ban(state, hold.seat, card, state.durations.retake_ban_ms, moment)
    else:
        kept = put(kept, kept.index(card), taken)
    state = _with_hand(state, hold.seat, kept, moment)
    state = state.with_round(holds=tuple(other for other in state.round.holds if other != hold))

    lands_ms = moment.reveal_ms + LANDING_MS + state.longest_head_start_ms()
    slots = put(state.layout.slots, hold.slot, Placement(state.serial, card, lands_ms))
    layout = replace(state.layout, slots=slots, landed_ms=lands_ms)
    if card not in layout.cards_seen:
        seen = (*layout.cards_seen, card)
        fresh_ms = max(layout.fresh_ms, lands_ms)
        layout = replace(layout, cards_seen=seen, fresh_ms=fresh_ms, passed=())
    event = KemsEvent("discard", hold.seat, hold.slot, card, lands_ms)
    state = replace(state, layout=layout, serial=state.serial + 1)
    return Step(state, (event,), reveal_ms=lands_ms, notice_ms=EMPTY_PLACE_MS)


def _with_hand(state: KemsState, seat: Seat, hand: Hand, moment: Moment) -> KemsState:
    # A late showing counts in the race for a card, but the hand changed when the finger landed.
    at_ms, since_ms = moment.at_ms + moment.shown_late_ms, state.round.four_since_ms[seat]
    if has_four_alike(hand):
        if since_ms is None:
            state, since_ms = replay.note(state, Happening("four", at_ms, seat)), at_ms
    elif since_ms is not None:
        others = (each for each in state.round.broken_fours if each.seat != seat)
        state = state.with_round(broken_fours=(*others, BrokenFour(seat, at_ms)))
        state = replay.note(state, Happening("broken", at_ms, seat))
        state, since_ms = nominate_unnoticed(state, seat, at_ms), None
    return state.with_round(
        hands=put(state.round.hands, seat, hand),
        four_since_ms=put(state.round.four_since_ms, seat, since_ms),
    )


def _lose_race(state: KemsState, placement: Placement, loser: Finger) -> KemsStep:
    races = state.round.races
    index, lost = next((n, each) for n, each in enumerate(races) if each.placement == placement)
    if loser.player == lost.winner.player:
        return refuse(state, "card_gone")
    refusal = race.beaten(lost.winner, loser)
    is_close = refusal.code == "beaten" and (refusal.margin_ms or 0) <= CLOSE_RACE_MS
    if not is_close or any(earlier.player == loser.player for earlier in lost.losers):
        return Step(state, refusal=refusal)
    lost = replace(lost, losers=(*lost.losers, loser))
    state = state.with_round(races=put(races, index, lost))
    state = nominate(state, Award("closest", lost.winner.player, refusal.margin_ms, loser.player))
    finish = race.photo_finish(lost.winner, lost.losers)
    return replace(_photo(state, placement.card, finish, lost.winner.at_ms), refusal=refusal)


def _photo(state: KemsState, card: Card, finish: race.PhotoFinish, at_ms: float) -> KemsStep:
    if (seat := state.seat_of(finish.winner)) is not None:
        noted = Happening("race", at_ms, seat, card, finish=finish, player=finish.winner)
        state = replay.note(state, noted)
    return Step(state, (KemsEvent("photo", card=card, finish=finish),))
