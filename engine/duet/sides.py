"""Who is on which side.

A seat shows its side of the key, so during a game nobody changes sides, and a newcomer watches
until that side lets them in. A second browser is then no way to see the other side's key.
"""

from dataclasses import replace

from kems.engine.duet.messages import ChooseSide, DuetEvent, Result, refuse
from kems.engine.duet.state import SIDES, Board, DuetSeat, DuetState, Seats, Side, other
from kems.engine.game import Actor, Member, PlayerId, Step
from kems.engine.wordgames.devices import handed_over

MAX_PLAYERS = 20


def players_on(seats: Seats, side: Side) -> tuple[PlayerId, ...]:
    return tuple(seat.player for seat in seats if seat.side == side)


def present(state: DuetState, seats: Seats) -> Seats:
    here = {member.id for member in state.members if member.present}
    return tuple(seat for seat in seats if seat.player in here)


def can_start(state: DuetState, seats: Seats) -> bool:
    return {seat.side for seat in present(state, seats)} == set(SIDES)


def for_those_here(state: DuetState) -> Seats:
    """The next game's seats. If all who are here are on one side, half of them move across."""
    here = present(state, state.seats)
    if can_start(state, state.seats) or len(here) < len(SIDES):
        return state.seats
    moving = here[len(here) // 2 :]
    return tuple(DuetSeat(s.player, other(s.side)) if s in moving else s for s in state.seats)


def follow_roster(state: DuetState, before: tuple[Member, ...], *_: object) -> Result:
    """A player counts as having seen whatever their device has shown on this board."""
    if board := state.live_board:
        inherited = (
            DuetSeat(player, side)
            for player, was in handed_over(before, state.members)
            for side in board.sides_shown_to(was)
        )
        shown = tuple(dict.fromkeys((*board.shown, *inherited)))
        state = replace(state, board=replace(board, shown=shown))
    return seat_members(state)


def seat_members(state: DuetState, *_: object) -> Result:
    people = [member for member in state.members if not member.bot]
    if board := state.live_board:
        return Step(_seated_by_what_they_saw(state, board, people))
    in_turn = sorted(people, key=lambda member: (not member.present, member.place))[:MAX_PLAYERS]
    seats = tuple(seat for seat in state.seats if state.member(seat.player) in in_turn)
    for member in people:
        if member in in_turn and not state.side_of(member.id):
            sizes = {side: len(players_on(seats, side)) for side in SIDES}
            seats += (DuetSeat(member.id, min(SIDES, key=sizes.__getitem__)),)
    return Step(replace(state, seats=seats))


def move_across(state: DuetState, action: ChooseSide) -> Result:
    """The change applies to the seats as shown, which allow for those who are away."""
    if state.side_of(action.player) is None:
        return refuse(state, "no_such_player")
    shown, moved = for_those_here(state), DuetSeat(action.player, action.side)
    seats = tuple(moved if seat.player == moved.player else seat for seat in shown)
    if can_start(state, shown) and not can_start(state, seats):
        return refuse(state, "last_on_side")
    return Step(replace(state, seats=seats))


def let_in(state: DuetState, board: Board, actor: Actor, action: ChooseSide) -> Result:
    """Only those who know a side's key, and the host, may give it to someone else."""
    if not (actor.has_key or state.side_of(actor.player) == action.side):
        return refuse(state, "not_allowed")
    if not state.is_person(action.player):
        return refuse(state, "no_such_player")
    if state.side_of(action.player) == action.side:
        return Step(state)
    if board.sides_shown_to(action.player):
        return refuse(state, "saw_key")
    if len(state.seats) >= MAX_PLAYERS:
        return refuse(state, "table_full")
    board = replace(board, shown=(*board.shown, DuetSeat(action.player, action.side)))
    joined = DuetEvent("joined", action.side, action.player)
    return Step(seat_members(replace(state, board=board)).state, (joined,))


def newcomers(state: DuetState, board: Board) -> tuple[PlayerId, ...]:
    """The watchers who can be let in."""
    here = (member.id for member in state.members if member.present and not member.bot)
    has_room = len(state.seats) < MAX_PLAYERS
    return tuple(player for player in here if has_room and not board.sides_shown_to(player))


def _seated_by_what_they_saw(state: DuetState, board: Board, people: list[Member]) -> DuetState:
    """Whoever may have seen one side of the key plays on it. With both or neither, they watch."""
    seen = {member.id: board.sides_shown_to(member.id) for member in people}
    seats = tuple(DuetSeat(player, sides[0]) for player, sides in seen.items() if len(sides) == 1)
    playing = [seat.player for seat in present(state, seats)]
    board = replace(
        board,
        played=tuple(dict.fromkeys((*board.played, *playing))),
        pointers=tuple(p for p in board.pointers if len(seen.get(p.player, ())) == 1),
    )
    return replace(state, seats=seats, board=board)
