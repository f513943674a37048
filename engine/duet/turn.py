"""What the players do within one turn, and in sudden death."""

from dataclasses import replace

from kems.engine.duet import course
from kems.engine.duet.key import AGENTS
from kems.engine.duet.messages import DuetEvent, RefusalCode, Result, refuse
from kems.engine.duet.state import Board, DuetClue, DuetGuess, DuetSeat, DuetState, Side, other
from kems.engine.game import Moment, Refusal, Step
from kems.engine.wordgames.actions import ConfirmGuess, EndGuessing, GiveClue, PointAtWord
from kems.engine.wordgames.board import Pointer, too_late
from kems.engine.wordgames.giving import USUAL_NUMBERS, checked_word

TurnAction = GiveClue | PointAtWord | ConfirmGuess | EndGuessing

CLUE_NUMBERS = (*USUAL_NUMBERS, 0)


def obstacle(state: DuetState, seat: DuetSeat, kind: type) -> RefusalCode | None:
    """Why this player cannot take that kind of action now. The view's buttons follow it."""
    board = state.live_board
    if board is None or state.pause:
        return "not_now"
    if kind is GiveClue:
        return None if state.phase == "clue" and board.giver in (None, seat.side) else "not_now"
    if not _may_guess(board, seat.side):
        return "not_now"
    if kind is EndGuessing and not (board.clue and board.clue.guesses):
        return "guess_first" if board.clue else "not_now"
    return "point_first" if kind is ConfirmGuess and not board.is_pointing(seat.player) else None


def play(state: DuetState, seat: DuetSeat, action: TurnAction, moment: Moment) -> Result:
    if isinstance(action, ConfirmGuess):
        if action.move != state.move:
            return Step(state, refusal=too_late(state.board, seat.player, action, moment))
    elif action.turn != state.turn:
        return refuse(state, "not_now")
    if code := obstacle(state, seat, type(action)):
        return refuse(state, code)
    board = state.board
    assert board
    match action:
        case GiveClue():
            return _give_clue(state, board, seat, action)
        case PointAtWord():
            return _point(state, board, seat, action.card)
        case ConfirmGuess() if Pointer(seat.player, action.card) not in board.pointers:
            return refuse(state, "point_first")
        case ConfirmGuess():
            board = board.confirmed_by(seat.player, state.move, moment)
            return _uncover(state, board, seat, action.card)
        case EndGuessing():
            ended = DuetEvent("turn_ended", seat.side, seat.player, why="stopped")
            return course.pass_turn(state, board, other(seat.side), 1, ended)


def _may_guess(board: Board, side: Side) -> bool:
    if board.clue:
        return board.clue.side != side
    return not board.turns_left and board.has_agents_left(other(side))


def _give_clue(state: DuetState, board: Board, seat: DuetSeat, action: GiveClue) -> Result:
    word = checked_word(action, board, CLUE_NUMBERS)
    if isinstance(word, Refusal):
        return Step(state, refusal=word)
    board = replace(board, giver=seat.side, clue=DuetClue(seat.side, word, action.number))
    return Step(replace(state, board=board), (DuetEvent("clue", seat.side, seat.player),))


def _point(state: DuetState, board: Board, seat: DuetSeat, card: int | None) -> Result:
    if card is not None and seat.side in board.barred(card):
        return refuse(state, "barred")
    if card is not None and not board.is_open(card):
        return refuse(state, "bad_card")
    return Step(replace(state, board=board.with_pointer(seat.player, card)))


def _uncover(state: DuetState, board: Board, seat: DuetSeat, card: int) -> Result:
    """The other side's key decides what the card is."""
    giver, clue = other(seat.side), board.clue
    guess = DuetGuess(seat.side, card, board.role(giver, card))
    board = replace(
        board,
        guesses=(*board.guesses, guess),
        clue=replace(clue, guesses=(*clue.guesses, guess)) if clue else None,
        covered=(*board.covered, card) if guess.role == "agent" else board.covered,
        mistakes=board.mistakes + (guess.role == "bystander"),
    )
    uncovered = DuetEvent("uncovered", seat.side, seat.player, card, guess.role)
    if guess.role == "assassin":
        return course.finish(state, board, "assassin", uncovered)
    if guess.role == "bystander" and clue is None:
        return course.finish(state, board, "missed", uncovered)
    if len(board.covered) == AGENTS:
        return course.finish(state, board, "all_found", uncovered)
    if guess.role == "bystander":
        too_often = board.mistakes > board.limits.mistakes
        ended = DuetEvent(
            "turn_ended", seat.side, why="missed_too_often" if too_often else "missed"
        )
        return course.pass_turn(state, board, giver, 2 if too_often else 1, uncovered, ended)
    if clue and not board.has_agents_left(giver):
        ended = DuetEvent("turn_ended", seat.side, why="side_done")
        return course.pass_turn(state, board, giver, 1, uncovered, ended)
    return Step(replace(state, board=board, move=state.move + 1), (uncovered,))
