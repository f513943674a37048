"""What the players do within one turn."""

from dataclasses import replace

from kems.engine.codenames import course, teams
from kems.engine.codenames.messages import (
    CodenamesEvent,
    ConcedeClue,
    ObjectToClue,
    RefusalCode,
    Result,
    refuse,
)
from kems.engine.codenames.state import (
    TABLE,
    TEAMS,
    Board,
    CodenamesClue,
    CodenamesSeat,
    CodenamesState,
    other,
)
from kems.engine.game import Moment, PlayerId, Refusal, Step
from kems.engine.wordgames.actions import ConfirmGuess, EndGuessing, GiveClue, PointAtWord
from kems.engine.wordgames.board import Pointer, too_late
from kems.engine.wordgames.giving import USUAL_NUMBERS, checked_word

TurnAction = GiveClue | PointAtWord | ConfirmGuess | EndGuessing | ObjectToClue | ConcedeClue


def clue_numbers(state: CodenamesState) -> tuple[int | None, ...]:
    return (0, *USUAL_NUMBERS, None) if state.settings.boxed_rules else USUAL_NUMBERS


def seat_at_table(state: CodenamesState, kind: type) -> CodenamesSeat | None:
    """The seat for which the host's table screen takes that kind of action, if there is one."""
    board = state.live_board
    if board is None or kind is ObjectToClue:
        return None
    if kind in (GiveClue, ConcedeClue):
        spymaster = teams.spymaster_of(state.seats, board.team)
        return spymaster if spymaster and spymaster.phoneless else None
    return CodenamesSeat(TABLE, board.team) if state.table_guesses else None


def obstacle(state: CodenamesState, seat: CodenamesSeat, kind: type) -> RefusalCode | None:
    """Why this player cannot take that kind of action now. The view's buttons follow it."""
    board = state.live_board
    if board is None or state.pause:
        return "not_now"
    if kind in (GiveClue, ConcedeClue, ObjectToClue):
        team = other(board.team) if kind is ObjectToClue else board.team
        entitled = seat == teams.spymaster_of(state.seats, team)
    else:
        entitled = teams.guesses_for(seat, board.team)
    if not entitled:
        return "not_allowed"
    clue = board.clue
    if clue is None:
        return None if kind is GiveClue else "not_now"
    if kind is GiveClue or kind is (ObjectToClue if clue.objected else ConcedeClue):
        return "not_now"
    if kind is EndGuessing and state.settings.boxed_rules and not clue.cards:
        return "guess_first"
    if kind is ConfirmGuess and not board.is_pointing(seat.player):
        return "point_first"
    return None


def play(state: CodenamesState, seat: CodenamesSeat, action: TurnAction, moment: Moment) -> Result:
    if isinstance(action, ConfirmGuess):
        if action.move != state.move:
            return Step(state, refusal=too_late(state.board, seat.player, action, moment))
    elif action.turn != state.turn:
        return refuse(state, "not_now")
    if code := obstacle(state, seat, type(action)):
        return refuse(state, code)
    board = state.board
    assert board
    if isinstance(action, GiveClue):
        return _give_clue(state, board, seat.player, action, moment)
    clue = board.clue
    assert clue
    match action:
        case PointAtWord():
            return _point(state, board, seat.player, action.card)
        case ConfirmGuess():
            return _uncover(state, board, clue, Pointer(seat.player, action.card), moment)
        case EndGuessing():
            ended = CodenamesEvent("turn_ended", board.team, seat.player, why="stopped")
            return course.pass_turn(state, board, moment, ended)
        case ObjectToClue():
            board = replace(board, clue=replace(clue, objected=True))
            objected = CodenamesEvent("objected", seat.team, seat.player)
            return Step(replace(state, board=board), (objected,))
        case ConcedeClue():
            board = replace(board, clue=replace(clue, conceded=True))
            ended = CodenamesEvent("turn_ended", board.team, seat.player, why="conceded")
            return course.pass_turn(state, board, moment, ended)


def _give_clue(
    state: CodenamesState, board: Board, player: PlayerId, action: GiveClue, moment: Moment
) -> Result:
    word = checked_word(action, board, clue_numbers(state))
    if isinstance(word, Refusal):
        return Step(state, refusal=word)
    board = replace(board, clue=CodenamesClue(board.team, word, action.number))
    given = CodenamesEvent("clue", board.team, player)
    return Step(replace(state, board=course.timed(state, board, moment)), (given,))


def _point(state: CodenamesState, board: Board, player: PlayerId, card: int | None) -> Result:
    if card is not None and not board.is_open(card):
        return refuse(state, "bad_card")
    return Step(replace(state, board=board.with_pointer(player, card)))


def _uncover(
    state: CodenamesState,
    board: Board,
    clue: CodenamesClue,
    guess: Pointer,
    moment: Moment,
) -> Result:
    if guess not in board.pointers:
        return refuse(state, "point_first")
    board = replace(
        board.confirmed_by(guess.player, state.move, moment),
        covered=(*board.covered, guess.card),
        clue=replace(clue, cards=(*clue.cards, guess.card)),
    )
    role = board.key[guess.card]
    uncovered = CodenamesEvent("uncovered", board.team, guess.player, guess.card, role)
    if role == "assassin":
        return course.finish(state, board, other(board.team), "assassin", uncovered)
    for team in TEAMS:
        if not board.agents_left(team):
            return course.finish(state, board, team, "all_found", uncovered)
    if role == board.team and board.guesses_left() != 0:
        return Step(replace(state, board=board, move=state.move + 1), (uncovered,))
    ended = CodenamesEvent(
        "turn_ended", board.team, why="out_of_guesses" if role == board.team else "missed"
    )
    return course.pass_turn(state, board, moment, uncovered, ended)
