"""Between games: teams, spymasters, settings and the host's own words."""

from dataclasses import asdict, replace

from kems.engine.codenames import lineup
from kems.engine.codenames.deck import MAX_OWN_WORDS, OWN_WORDS_NEEDED, still_in_use
from kems.engine.codenames.messages import (
    ChooseSpymaster,
    ChooseTeam,
    CodenamesConfigure,
    Result,
    SetOwnWords,
    refuse,
)
from kems.engine.codenames.spelling import MAX_WORD_CHARS, distinct, fits_a_card, tidy
from kems.engine.codenames.state import CodenamesState
from kems.engine.game import Step

MIN_TIMER_S = 10
MAX_TIMER_S = 600


def choose_team(state: CodenamesState, action: ChooseTeam) -> Result:
    seat = state.seat_of(action.player)
    if seat is None:
        return refuse(state, "no_such_player")
    if seat.team == action.team:
        return Step(state)
    if lineup.too_few_for_two_teams(state.seats):
        return refuse(state, "too_few_players")
    seats = lineup.with_seat(state.seats, lineup.as_guesser(seat, action.team))
    return Step(replace(state, seats=lineup.with_spymasters(seats, state.past_spymasters)))


def choose_spymaster(state: CodenamesState, action: ChooseSpymaster) -> Result:
    chosen = state.seat_of(action.player)
    if chosen is None:
        return refuse(state, "no_such_player")
    seats = tuple(lineup.as_guesser(s) if s.team == chosen.team else s for s in state.seats)
    return Step(replace(state, seats=lineup.with_seat(seats, replace(chosen, role="spymaster"))))


def configure(state: CodenamesState, action: CodenamesConfigure) -> Result:
    if action.timer_s and not MIN_TIMER_S <= action.timer_s <= MAX_TIMER_S:
        return refuse(state, "bad_timer")
    changes = {name: value for name, value in asdict(action).items() if value is not None}
    settings = replace(state.settings, **changes)
    if len(state.own_words) < OWN_WORDS_NEEDED[settings.own_words]:
        return refuse(state, "too_few_words")
    return Step(replace(state, settings=settings))


def set_own_words(state: CodenamesState, action: SetOwnWords) -> Result:
    if len(action.words) > MAX_OWN_WORDS:
        return refuse(state, "too_many_words")
    words = distinct(map(tidy, action.words))
    for word in words:
        if not fits_a_card(word):
            return refuse(state, "bad_word", word[:MAX_WORD_CHARS])
    if len(words) < OWN_WORDS_NEEDED[action.use]:
        return refuse(state, "too_few_words")
    settings = replace(state.settings, own_words=action.use)
    used = still_in_use(state.used_words, words)
    return Step(replace(state, settings=settings, own_words=words, used_words=used))
