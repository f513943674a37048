"""A seat changes hands in the middle of a match."""

from collections.abc import Iterator
from dataclasses import replace

from kems.engine.game import Moment, PlayerId, Step
from kems.engine.game.pauses import AWAY_PAUSE_MS
from kems.engine.game.steps import put
from kems.engine.kems import lineup, signs
from kems.engine.kems.actions import Sit
from kems.engine.kems.outcomes import KemsStep, refuse
from kems.engine.kems.round_state import Seat
from kems.engine.kems.state import KemsState, SeatGivenUp


def fill_seat(state: KemsState, seat: Seat, player: PlayerId) -> KemsState:
    before = state.match.players[seat]
    was_away = state.member(before) is not None and state.seat_to_reclaim(player) != seat
    earlier = _with_reclaiming_ended(state.match.seats_given_up, seat, player)
    given_up = tuple(dict.fromkeys((*earlier, SeatGivenUp(before, seat, was_away))))
    state = signs.note_as_told(state, state.team_of(seat)).with_match(
        players=put(state.match.players, seat, player), seats_given_up=given_up
    )
    state = lineup.as_seated(lineup.wanting_to_play(state, player))
    state = signs.renew_those_known_to(state, seat)
    return signs.suit_bots(signs.ask_again(state, seat))


def _with_reclaiming_ended(
    given_up: tuple[SeatGivenUp, ...], seat: Seat, player: PlayerId
) -> Iterator[SeatGivenUp]:
    """The player who takes this seat can no longer reclaim one.

    If they are reclaiming it, neither can those who had it after them.
    """
    is_reclaimed = False
    for each in given_up:
        is_reclaimed = is_reclaimed or each == SeatGivenUp(player, seat, was_away=True)
        ends = each.player == player or (is_reclaimed and each.seat == seat)
        yield replace(each, was_away=False) if ends else each


def take_over(state: KemsState, action: Sit, moment: Moment) -> KemsStep:
    """Seat a player mid-match: in their old seat, a vacant one, or that of someone long away."""
    if action.player in state.match.players:
        return refuse(state, "not_now")
    own = state.seat_to_reclaim(action.player)
    if own is not None and _asks_for(state, action, own):
        return Step(fill_seat(state, own, action.player))
    absence = next((each for each in state.absences if each.player == action.instead_of), None)
    if absence and moment.at_ms < absence.since_ms + AWAY_PAUSE_MS:
        return refuse(state, "too_soon")
    seats = [
        seat for seat in state.seats if absence and state.match.players[seat] == absence.player
    ]
    seats = state.vacant_seats() if action.instead_of is None else seats
    if not seats:
        return refuse(state, "seats_full")
    return Step(fill_seat(state, seats[0], action.player))


def _asks_for(state: KemsState, action: Sit, old_seat: Seat) -> bool:
    """Someone who names nobody means a vacant seat if there is one, and otherwise their old one."""
    if action.instead_of is not None:
        return action.instead_of == state.match.players[old_seat]
    return old_seat in state.vacant_seats() or not state.vacant_seats()
