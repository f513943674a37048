"""People come and go, and a team that is short of someone gets help.

Whoever has seen the key never guesses in that game, and no change of roles takes a team's last
guesser.
"""

from dataclasses import replace

from kems.engine.codenames import teams
from kems.engine.codenames.messages import (
    BorrowGuesser,
    CodenamesEvent,
    ReplaceSpymaster,
    Result,
    refuse,
)
from kems.engine.codenames.state import (
    TABLE,
    TEAMS,
    Board,
    CodenamesSeat,
    CodenamesState,
    Seats,
    Team,
    other,
)
from kems.engine.game import Member, PlayerId, Step
from kems.engine.game.steps import then
from kems.engine.wordgames.devices import handed_over


def follow_roster(state: CodenamesState, before: tuple[Member, ...], *_: object) -> Result:
    """A player who has just joined on a device that showed the key counts as having seen it."""
    if board := state.live_board:
        arrivals = handed_over(before, state.members)
        knowing = tuple(player for player, was in arrivals if was in board.saw_key)
        seats = tuple(
            replace(seat, role="onlooker", lent=False)
            if seat.player in knowing and seat.role == "guesser"
            else seat
            for seat in state.seats
        )
        board = replace(board, saw_key=teams.having_served(board.saw_key, knowing))
        state = replace(state, seats=seats, board=board)
    return seat_members(state)


def seat_members(state: CodenamesState, *_: object) -> Result:
    people = [member for member in state.members if not member.bot]
    present = {member.id: member.present for member in people}
    phoneless = {member.id for member in people if member.phoneless}
    seats = tuple(
        replace(seat, present=present[seat.player], phoneless=seat.player in phoneless)
        for seat in state.seats
        if seat.player in present
    )
    newcomers = [member for member in people if not state.seat_of(member.id)]
    if board := state.live_board:
        newcomers = newcomers[: teams.MAX_PLAYERS - len(seats)]
        return _seat_mid_game(state, board, seats, newcomers)
    in_turn = sorted(people, key=lambda member: (not member.present, member.place))
    seats = tuple(s for s in seats if state.member(s.player) in in_turn[: teams.MAX_PLAYERS])
    newcomers = [member for member in newcomers if member in in_turn[: teams.MAX_PLAYERS]]
    if len(seats) < len(state.seats):
        seats = teams.playable(seats, state.past_spymasters)
    for member in newcomers:
        seat = _new_seat(member, teams.smaller_team(seats))
        seats = teams.playable((*seats, seat), state.past_spymasters)
        seats = teams.with_phones_leading(seats, state.past_spymasters)
        seats = teams.with_willing_leading(seats, state.past_spymasters)
    return Step(replace(state, seats=seats))


def lacks_spymaster(seats: Seats, team: Team) -> bool:
    spymaster = teams.spymaster_of(seats, team)
    return spymaster is None or not spymaster.present


def spymasters_in_play(state: CodenamesState) -> tuple[PlayerId, ...]:
    return tuple(s.player for s in state.seats if s.role == "spymaster" and state.live_board)


def has_only_just_gone(state: CodenamesState, team: Team) -> bool:
    """True if the spymaster has been away too briefly to be replaced."""
    spymaster = teams.spymaster_of(state.seats, team)
    briefly = (absence.player for absence in state.absences if absence.status == "brief")
    return spymaster is not None and spymaster.player in briefly


def present_guessers(seats: Seats, team: Team) -> Seats:
    return tuple(seat for seat in seats if seat.present and teams.guesses_for(seat, team))


def replacements(seats: Seats, team: Team) -> tuple[PlayerId, ...]:
    """Who can take over as spymaster: the team's own players, or failing that the others'."""
    if not lacks_spymaster(seats, team):
        return ()
    needed = [guessers[0] for t in TEAMS if len(guessers := present_guessers(seats, t)) == 1]
    free = tuple(s for s in seats if s.present and s.role != "spymaster" and s not in needed)
    offered = sorted(teams.team_of(free, team) or free, key=lambda seat: seat.would_rather_guess)
    return tuple(seat.player for seat in offered)


def lendable(seats: Seats, team: Team) -> tuple[PlayerId, ...]:
    """Whom the team can borrow, when it has no guesser or needs its only one as spymaster."""
    stuck = lacks_spymaster(seats, team) and not replacements(seats, team)
    if len(present_guessers(seats, team)) > (1 if stuck else 0):
        return ()
    return tuple(seat.player for seat in present_guessers(seats, other(team)) if not seat.lent)


def last_guesser(seats: Seats, team: Team) -> PlayerId | None:
    """The team's only guesser, if they can become spymaster once the team borrows another."""
    guessers = present_guessers(seats, team)
    needs_both = lacks_spymaster(seats, team) and len(guessers) == 1 and lendable(seats, team)
    return guessers[0].player if needs_both and guessers[0].team == team else None


def replace_spymaster(state: CodenamesState, board: Board, action: ReplaceSpymaster) -> Result:
    if action.borrowing is not None:
        step = borrow_guesser(state, board, BorrowGuesser(action.team, action.borrowing))
        if not step.refusal:
            step = then(step, replace_spymaster(step.state, board, replace(action, borrowing=None)))
        return Step(state, refusal=step.refusal) if step.refusal else step
    seats, team, chosen = state.seats, action.team, state.seat_of(action.player)
    if chosen is None:
        return refuse(state, "no_such_player")
    if team not in board.manned_teams() or not lacks_spymaster(seats, team):
        return refuse(state, "not_now")
    if has_only_just_gone(state, team):
        return refuse(state, "too_soon")
    if chosen.player not in replacements(seats, team):
        is_last = present_guessers(seats, chosen.team) == (chosen,)
        return refuse(state, "no_guesser" if is_last else "not_allowed")
    if absent := teams.spymaster_of(seats, team):
        seats = teams.with_seat(seats, replace(absent, role="onlooker"))
        board = replace(board, stood_down=(*board.stood_down, absent.player))
    board = replace(board, stood_down=tuple(p for p in board.stood_down if p != chosen.player))
    seats = teams.with_seat(seats, replace(chosen, team=team, role="spymaster", lent=False))
    board = replace(board, saw_key=teams.having_served(board.saw_key, (chosen.player,)))
    served = teams.having_served(state.past_spymasters, (chosen.player,))
    state = _reseated(replace(state, past_spymasters=served), board, seats)
    return Step(state, (CodenamesEvent("replaced", team, chosen.player),))


def reclaim_role(state: CodenamesState, board: Board, player: PlayerId) -> Result:
    """Give a returning spymaster the role back. The substitute saw the key, so only looks on."""
    own, seats = state.seat_of(player), state.seats
    if own is None or own.role != "onlooker":
        return refuse(state, "not_now")
    if substitute := teams.spymaster_of(seats, own.team):
        seats = teams.with_seat(seats, replace(substitute, role="onlooker"))
    seats = teams.with_seat(seats, replace(own, role="spymaster"))
    board = replace(board, stood_down=tuple(each for each in board.stood_down if each != player))
    return Step(_reseated(state, board, seats), (CodenamesEvent("replaced", own.team, player),))


def borrow_guesser(state: CodenamesState, board: Board, action: BorrowGuesser) -> Result:
    chosen = state.seat_of(action.player)
    if chosen is None:
        return refuse(state, "no_such_player")
    if chosen.player in board.saw_key:
        return refuse(state, "saw_key")
    team = action.team
    if team not in board.manned_teams() or chosen.player not in lendable(state.seats, team):
        return refuse(state, "not_now")
    seats = teams.with_seat(state.seats, replace(chosen, lent=True))
    return Step(replace(state, seats=seats), (CodenamesEvent("borrowed", team, chosen.player),))


def _new_seat(member: Member, team: Team) -> CodenamesSeat:
    return CodenamesSeat(member.id, team, present=member.present, phoneless=member.phoneless)


def _seat_mid_game(
    state: CodenamesState, board: Board, seats: Seats, newcomers: list[Member]
) -> Result:
    events = []
    for member in newcomers:
        seat = _seat_for_latecomer(board, seats, member)
        seats += (seat,)
        events.append(CodenamesEvent("joined", seat.team, member.id))
    for team in TEAMS:
        own = teams.team_of(seats, team)
        if present_guessers(own, team) and not lacks_spymaster(own, team):
            seats = tuple(s if s.team == team else replace(s, lent=False) for s in seats)
    return Step(_reseated(state, board, seats), tuple(events))


def _seat_for_latecomer(board: Board, seats: Seats, member: Member) -> CodenamesSeat:
    """Whoever comes back is on the same team, and a spymaster has the role back if it is free."""
    earlier = dict(board.played_for)
    own_team = earlier.get(member.id)
    team = own_team or (earlier.get(member.was) if member.was else None)
    seat = _new_seat(member, team or ("red" if board.together else teams.smaller_team(seats)))
    if member.id not in board.saw_key:
        return seat
    is_free = own_team is not None and teams.spymaster_of(seats, own_team) is None
    return replace(seat, role="spymaster" if is_free else "onlooker")


def _reseated(state: CodenamesState, board: Board, seats: Seats) -> CodenamesState:
    state = replace(state, seats=seats)
    guessing = {seat.player for seat in seats if teams.guesses_for(seat, board.team)}
    guessing |= {TABLE} if state.table_guesses else set()
    pointers = tuple(pointer for pointer in board.pointers if pointer.player in guessing)
    played_for = dict(board.played_for) | {seat.player: seat.team for seat in seats if seat.present}
    board = replace(board, pointers=pointers, played_for=tuple(played_for.items()))
    return replace(state, board=board)
