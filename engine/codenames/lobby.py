"""Between games: teams, spymasters, settings and the host's own words."""

from dataclasses import replace

from kems.engine.chance import chance
from kems.engine.codenames import teams
from kems.engine.codenames.deck import MAX_OWN_WORDS, OWN_WORDS_NEEDED
from kems.engine.codenames.messages import (
    ChooseSpymaster,
    ChooseTeam,
    CodenamesConfigure,
    Result,
    refuse,
)
from kems.engine.codenames.spelling import MAX_WORD_CHARS, distinct, fits_a_card, tidy
from kems.engine.codenames.state import CodenamesState, OwnWordsUse, Seats
from kems.engine.game import Language, PlayerId, Refusal, Step
from kems.engine.game.settings import with_changes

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
    return Step(replace(state, seats=teams.with_seat(seats, replace(chosen, role="spymaster"))))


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


def in_language(state: CodenamesState, language: Language) -> CodenamesState:
    return replace(state, settings=replace(state.settings, language=language))


def configure(state: CodenamesState, action: CodenamesConfigure) -> Result:
    settings = with_changes(state.settings, action.settings)
    if settings.timer_s and not MIN_TIMER_S <= settings.timer_s <= MAX_TIMER_S:
        return refuse(state, "bad_timer")
    if len(state.own_words) < OWN_WORDS_NEEDED[settings.own_words]:
        return refuse(state, "too_few_words")
    return Step(replace(state, settings=settings))


def as_cards(typed: tuple[str, ...]) -> tuple[str, ...] | Refusal:
    if len(typed) > MAX_OWN_WORDS:
        return Refusal("too_many_words")
    words = distinct(map(tidy, typed))
    misfit = next((word for word in words if not fits_a_card(word)), None)
    return words if misfit is None else Refusal("bad_word", word=misfit[:MAX_WORD_CHARS])


def take_list(
    state: CodenamesState,
    name: str,
    words: tuple[str, ...],
    use: OwnWordsUse,
    language: Language | None = None,
) -> Result:
    """The words must have been through `as_cards`.

    A board that is already dealt does not change.
    """
    if len(words) < OWN_WORDS_NEEDED[use]:
        return refuse(state, "too_few_words")
    settings = replace(state.settings, own_words=use, own_list=name, list_language=language)
    return Step(replace(state, settings=settings, own_words=words))
