"""A game's course: the deal, the passing of turns, the timer and the end."""

from dataclasses import replace

from kems.engine.chance import chance
from kems.engine.codenames import teams
from kems.engine.codenames.messages import CodenamesEvent, Result, refuse
from kems.engine.codenames.state import (
    SECOND_AGENTS,
    STARTING_AGENTS,
    TEAMS,
    Board,
    CardRole,
    CodenamesOutcome,
    CodenamesState,
    Ending,
    Team,
    other,
)
from kems.engine.game import Moment, Step
from kems.engine.wordgames import deck
from kems.engine.wordgames.state import BOARD_CARDS

MAX_EARLIER_CLUES = 40


def start(state: CodenamesState, moment: Moment) -> Result:
    seats, together = teams.for_those_here(state)
    if lacking := teams.missing(seats, together):
        return refuse(state, "too_few_players" if lacking == "players" else "no_guesser")
    return _deal(replace(state, seats=seats), together, moment)


def can_deal_again(state: CodenamesState) -> bool:
    present = sum(seat.present for seat in state.seats)
    return (len(state.seats) if present and state.table_guesses else present) >= teams.MIN_PLAYERS


def deal_again(state: CodenamesState, moment: Moment) -> Result:
    if not can_deal_again(state):
        return refuse(state, "too_few_players")
    if state.table_guesses:
        kept = tuple(s if s.role == "spymaster" else teams.as_guesser(s) for s in state.seats)
        seats = teams.playable(kept, state.past_spymasters)
        seats, together = teams.for_those_here(replace(state, seats=seats))
    else:
        seats = teams.around_those_present(state.seats, state.past_spymasters)
        together = teams.too_few_for_two_teams(tuple(seat for seat in seats if seat.present))
    state = replace(state, seats=seats, boards_dealt_anew=state.boards_dealt_anew + 1)
    return _deal(state, together, moment)


def stop(state: CodenamesState) -> Result:
    seats = state.seats
    if state.live_board:
        seats = teams.for_next_game(seats, state.past_spymasters)
    return Step(replace(state, board=None, seats=seats), (CodenamesEvent("stopped"),))


def timed(state: CodenamesState, board: Board, moment: Moment) -> Board:
    """The board with a full timer, if there is one."""
    timer_s = state.settings.timer_s
    return replace(board, deadline_ms=moment.at_ms + timer_s * 1000 if timer_s else None)


def pass_turn(
    state: CodenamesState, board: Board, moment: Moment, *events: CodenamesEvent
) -> Result:
    board = replace(_turn_closed(board), turns_passed=board.turns_passed + 1)
    if board.together:
        hidden = [c for c, role in enumerate(board.key) if role == "blue"]
        hidden = [card for card in hidden if card not in board.covered]
        card = chance(state.seed, "opponent", state.turn).choice(hidden)
        board = replace(board, covered=(*board.covered, card))
        events += (CodenamesEvent("opponent_covered", "blue", card=card, role="blue"),)
        if not board.agents_left("blue"):
            return finish(state, board, "blue", "all_found", *events)
    else:
        board = replace(board, team=other(board.team))
    return Step(_next_turn(state, timed(state, board, moment)), events)


def finish(
    state: CodenamesState, board: Board, winner: Team, ending: Ending, *events: CodenamesEvent
) -> Result:
    winners = tuple(player for player, team in board.played_for if team == winner)
    losers = tuple(player for player, team in board.played_for if team != winner)
    board = replace(_turn_closed(board), outcome=CodenamesOutcome(winner, ending, winners, losers))
    column: str = winner
    if board.together:
        column = "won_together" if winner == "red" else "lost_together"
    tally = replace(state.tally, **{column: getattr(state.tally, column) + 1})
    seats = teams.for_next_game(state.seats, state.past_spymasters)
    state = replace(state, tally=tally, seats=seats)
    return Step(_next_turn(state, board), (*events, CodenamesEvent("won", winner)))


def draw_key(seed: str, board_number: int, starting: Team) -> tuple[CardRole, ...]:
    key: list[CardRole] = ["assassin"]
    key += [starting] * STARTING_AGENTS
    key += [other(starting)] * SECOND_AGENTS
    key += ["bystander"] * (BOARD_CARDS - len(key))
    chance(seed, "key", board_number).shuffle(key)
    return tuple(key)


def _deal(state: CodenamesState, together: bool, moment: Moment) -> Result:
    number = state.boards_dealt
    starting: Team = "red" if together else chance(state.seed, "starting", number).choice(TEAMS)
    dealt = deck.deal(state)
    spymasters = tuple(seat.player for seat in state.seats if seat.role == "spymaster")
    board = Board(
        language=state.settings.language,
        list_language=dealt.list_language,
        words=dealt.words,
        pictures=dealt.pictures,
        key=draw_key(state.seed, number, starting),
        starting=starting,
        together=together,
        team=starting,
        saw_key=spymasters,
        played_for=tuple(
            (s.player, s.team) for s in state.seats if s.present or state.table_guesses
        ),
    )
    state = replace(
        state,
        pause=None,
        used_words=dealt.used_words,
        boards_dealt=number + 1,
        past_spymasters=teams.having_served(state.past_spymasters, spymasters),
    )
    return Step(
        _next_turn(state, timed(state, board, moment)), (CodenamesEvent("dealt", starting),)
    )


def _turn_closed(board: Board) -> Board:
    clues = (*board.earlier_clues, board.clue) if board.clue else board.earlier_clues
    return replace(
        board, clue=None, earlier_clues=clues[-MAX_EARLIER_CLUES:], pointers=(), deadline_ms=None
    )


def _next_turn(state: CodenamesState, board: Board) -> CodenamesState:
    return replace(state, board=board, turn=state.turn + 1, move=state.move + 1)
