"""Between games: teams, spymasters and settings."""

from dataclasses import replace

from kems.engine.chance import chance
from kems.engine.codenames import teams
from kems.engine.codenames.messages import (
    ChooseSpymaster,
    ChooseTeam,
    CodenamesConfigure,
    RatherGuess,
    Result,
    refuse,
)
from kems.engine.codenames.state import CodenamesState, Seats
from kems.engine.game import PlayerId, Step
from kems.engine.game.settings import with_changes
from kems.engine.wordgames.own_words import with_settings

MIN_TIMER_S = 10
MAX_TIMER_S = 600
SHUFFLE_TRIES = 10


def choose_team(state: CodenamesState, action: ChooseTeam) -> Result:
    seat = state.seat_of(action.player)
    if seat is None:
        return refuse(state, "no_such_player")
    if seat.team == action.team:
        return Step(state)
    if teams.too_few_for_two_teams(state.seats):
        return refuse(state, "too_few_players")
    seats = teams.with_seat(state.seats, teams.as_guesser(seat, action.team))
    return Step(replace(state, seats=teams.with_spymasters(seats, state.past_spymasters)))


def choose_spymaster(state: CodenamesState, action: ChooseSpymaster) -> Result:
    chosen = state.seat_of(action.player)
    if chosen is None:
        return refuse(state, "no_such_player")
    seats = tuple(teams.as_guesser(s) if s.team == chosen.team else s for s in state.seats)
    chosen = replace(chosen, role="spymaster", would_rather_guess=False)
    return Step(replace(state, seats=teams.with_seat(seats, chosen)))


def rather_guess(state: CodenamesState, action: RatherGuess) -> Result:
    seat = state.seat_of(action.player)
    if seat is None:
        return refuse(state, "no_such_player")
    seats = teams.with_seat(state.seats, replace(seat, would_rather_guess=action.on))
    return Step(replace(state, seats=teams.with_willing_leading(seats, state.past_spymasters)))


def shuffle_teams(state: CodenamesState) -> Result:
    """Draws again if the same people end up together, which with four is one time in three."""

    def sides(seats: Seats) -> set[frozenset[PlayerId]]:
        return {frozenset(seat.player for seat in teams.team_of(seats, s.team)) for s in seats}

    if teams.too_few_for_two_teams(state.seats):
        return refuse(state, "too_few_players")
    random = chance(state.seed, "teams", state.shuffles)
    for _ in range(SHUFFLE_TRIES):
        seats = teams.shuffled(state.seats, state.past_spymasters, random)
        if sides(seats) != sides(state.seats):
            break
    return Step(replace(state, seats=seats, shuffles=state.shuffles + 1))


def configure(state: CodenamesState, action: CodenamesConfigure) -> Result:
    settings = with_changes(state.settings, action.settings)
    if settings.timer_s and not MIN_TIMER_S <= settings.timer_s <= MAX_TIMER_S:
        return refuse(state, "bad_timer")
    return with_settings(state, settings)
