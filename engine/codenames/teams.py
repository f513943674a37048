"""Who is on which team, and who is proposed as its spymaster."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Literal

from kems.engine.codenames.state import TEAMS, CodenamesSeat, CodenamesState, Seats, Team, other
from kems.engine.game import PlayerId

MIN_PLAYERS = 2
MAX_PLAYERS = 20
MIN_TEAM = 2

Missing = Literal["players", "red_guesser", "blue_guesser"]


def too_few_for_two_teams(seats: Seats) -> bool:
    return len(seats) < 2 * MIN_TEAM


def team_of(seats: Seats, team: Team) -> Seats:
    return tuple(seat for seat in seats if seat.team == team)


def spymaster_of(seats: Seats, team: Team) -> CodenamesSeat | None:
    return next((seat for seat in team_of(seats, team) if seat.role == "spymaster"), None)


def guesses_for(seat: CodenamesSeat, team: Team) -> bool:
    return seat.role == "guesser" and (seat.team == team or seat.lent)


def with_seat(seats: Seats, changed: CodenamesSeat) -> Seats:
    return tuple(changed if seat.player == changed.player else seat for seat in seats)


def as_guesser(seat: CodenamesSeat, team: Team | None = None) -> CodenamesSeat:
    return replace(seat, team=team or seat.team, role="guesser", lent=False)


def smaller_team(seats: Seats) -> Team:
    return min(TEAMS, key=lambda team: sum(s.role != "onlooker" for s in team_of(seats, team)))


def missing(seats: Seats, together: bool = False) -> Missing | None:
    if len(seats) < MIN_PLAYERS:
        return "players"
    if together or too_few_for_two_teams(seats):
        return None
    if len(team_of(seats, "red")) < MIN_TEAM:
        return "red_guesser"
    return "blue_guesser" if len(team_of(seats, "blue")) < MIN_TEAM else None


def playable(seats: Seats, past_spymasters: tuple[PlayerId, ...]) -> Seats:
    """The same seats if they can be played, or else the nearest ones that can."""
    if too_few_for_two_teams(seats):
        seats = tuple(seat if seat.team == "red" else as_guesser(seat, "red") for seat in seats)
    elif missing(seats):
        small = smaller_team(seats)
        while len(team_of(seats, small)) < len(seats) // 2:
            spare = [seat for seat in seats if guesses_for(seat, other(small))]
            seats = with_seat(seats, as_guesser(spare[-1], small))
    return with_spymasters(seats, past_spymasters)


def with_spymasters(seats: Seats, past_spymasters: tuple[PlayerId, ...]) -> Seats:
    """Give each team a spymaster: someone present, willing, with a phone, who waited longest."""

    def place_in_line(seat: CodenamesSeat) -> tuple[bool, bool, bool, int]:
        waited = past_spymasters.index(seat.player) if seat.player in past_spymasters else -1
        return not seat.present, seat.would_rather_guess, seat.phoneless, waited

    for team in TEAMS:
        players = team_of(seats, team)
        if players and not spymaster_of(seats, team):
            seats = with_seat(seats, replace(min(players, key=place_in_line), role="spymaster"))
    return seats


def with_phones_leading(seats: Seats, past_spymasters: tuple[PlayerId, ...]) -> Seats:
    return _led_by(lambda seat: not seat.phoneless, seats, past_spymasters)


def with_willing_leading(seats: Seats, past_spymasters: tuple[PlayerId, ...]) -> Seats:
    return _led_by(lambda seat: not seat.would_rather_guess, seats, past_spymasters)


def _led_by(
    is_suited: Callable[[CodenamesSeat], bool], seats: Seats, past_spymasters: tuple[PlayerId, ...]
) -> Seats:
    """Where possible, give each team a player who is suited, and make such a player spymaster."""
    for team in TEAMS:
        own, theirs = team_of(seats, team), list(filter(is_suited, team_of(seats, other(team))))
        if own and not any(map(is_suited, own)) and len(theirs) > 1:
            spare = min(reversed(theirs), key=lambda seat: seat.role == "spymaster")
            seats = with_seat(seats, as_guesser(spare, team))
            seats = with_seat(seats, as_guesser(own[-1], other(team)))
    cleared = tuple(seat if is_suited(seat) else as_guesser(seat) for seat in seats)
    return with_spymasters(cleared, past_spymasters)


def shuffled(seats: Seats, past_spymasters: tuple[PlayerId, ...], random: Random) -> Seats:
    """Even teams, drawn by lot. Phones, and those who are away, are shared out evenly too."""
    drawn = sorted(random.sample(seats, len(seats)), key=lambda s: (not s.present, s.phoneless))
    teams = {seat.player: TEAMS[place % 2] for place, seat in enumerate(drawn)}
    seats = tuple(as_guesser(seat, teams[seat.player]) for seat in seats)
    return with_willing_leading(playable(seats, past_spymasters), past_spymasters)


def for_next_game(seats: Seats, past_spymasters: tuple[PlayerId, ...]) -> Seats:
    return playable(tuple(map(as_guesser, seats)), past_spymasters)


def around_those_present(seats: Seats, past_spymasters: tuple[PlayerId, ...]) -> Seats:
    """Seats that need nobody who is away. They can guess when they return."""
    cleared = tuple(s if s.role == "spymaster" and s.present else as_guesser(s) for s in seats)
    present = playable(tuple(seat for seat in cleared if seat.present), past_spymasters)
    if too_few_for_two_teams(present):
        cleared = tuple(as_guesser(seat, "red") for seat in cleared)
    for seat in present:
        cleared = with_seat(cleared, seat)
    return cleared


def having_served(
    past_spymasters: tuple[PlayerId, ...], players: tuple[PlayerId, ...]
) -> tuple[PlayerId, ...]:
    return (*(player for player in past_spymasters if player not in players), *players)


def for_those_here(state: CodenamesState) -> tuple[Seats, bool]:
    """The next game's seats, arranged to need nobody who is away, and whether they are one team."""
    seats, past_spymasters = state.seats, state.past_spymasters
    present = tuple(seat for seat in seats if seat.present)
    # With guesses on the table screen, a guesser whose phone is away may still be playing.
    if state.table_guesses:
        cleared = tuple(seat if seat.present else as_guesser(seat) for seat in seats)
        seats = with_spymasters(cleared, past_spymasters)
        if all(seat.present for seat in seats if seat.role == "spymaster"):
            return seats, too_few_for_two_teams(seats)
    if len(present) < MIN_PLAYERS or present == seats:
        return seats, too_few_for_two_teams(seats)
    return around_those_present(seats, past_spymasters), too_few_for_two_teams(present)
