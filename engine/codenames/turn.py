"""What the players do within one turn."""

from dataclasses import replace

from kems.engine import race
from kems.engine.codenames import clues, course, teams
from kems.engine.codenames.messages import (
    CodenamesEvent,
    ConcedeClue,
    ConfirmGuess,
    EndGuessing,
    GiveClue,
    ObjectToClue,
    PointAtWord,
    RefusalCode,
    Result,
    refuse,
)
from kems.engine.codenames.spelling import tidy
from kems.engine.codenames.state import (
    BOARD_CARDS,
    TABLE,
    TEAMS,
    Board,
    CodenamesClue,
    CodenamesPointer,
    CodenamesSeat,
    CodenamesState,
    Confirmation,
    other,
)
from kems.engine.game import Moment, PlayerId, Step

TurnAction = GiveClue | PointAtWord | ConfirmGuess | EndGuessing | ObjectToClue | ConcedeClue

MAX_CLUE_NUMBER = 9


def clue_numbers(state: CodenamesState) -> tuple[int | None, ...]:
    numbers = tuple(range(1, MAX_CLUE_NUMBER + 1))
    return (0, *numbers, None) if state.settings.boxed_rules else numbers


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
    if kind is ConfirmGuess and all(p.player != seat.player for p in board.pointers):
        return "point_first"
    return None


def play(state: CodenamesState, seat: CodenamesSeat, action: TurnAction, moment: Moment) -> Result:
    if isinstance(action, ConfirmGuess):
        if action.move != state.move:
            return _too_late(state, seat.player, action, moment)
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
            return _uncover(state, board, clue, CodenamesPointer(seat.player, action.card), moment)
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


def _too_late(
    state: CodenamesState, player: PlayerId, action: ConfirmGuess, moment: Moment
) -> Result:
    first = state.board.confirmation if state.board else None
    if first and first.move == action.move and player in first.rivals:
        return Step(state, refusal=race.beaten(first.finger, race.Finger.of(player, moment)))
    return refuse(state, "not_now")


def _give_clue(
    state: CodenamesState, board: Board, player: PlayerId, action: GiveClue, moment: Moment
) -> Result:
    word = "" if action.spoken else tidy(action.word)
    if action.number not in clue_numbers(state):
        return refuse(state, "bad_number")
    languages = board.language, board.list_language
    fault = None if action.spoken else clues.fault(word, board.visible_words(), *languages)
    if fault and not (fault.code in clues.WARNINGS and action.insist):
        return refuse(state, fault.code, fault.word)
    board = replace(board, clue=CodenamesClue(board.team, word, action.number))
    given = CodenamesEvent("clue", board.team, player)
    return Step(replace(state, board=course.timed(state, board, moment)), (given,))


def _point(state: CodenamesState, board: Board, player: PlayerId, card: int | None) -> Result:
    pointers = [pointer for pointer in board.pointers if pointer.player != player]
    if card is not None:
        if not 0 <= card < BOARD_CARDS or card in board.covered:
            return refuse(state, "bad_card")
        pointers.append(CodenamesPointer(player, card))
    pointers.sort(key=lambda pointer: pointer.player)
    return Step(replace(state, board=replace(board, pointers=tuple(pointers))))


def _uncover(
    state: CodenamesState,
    board: Board,
    clue: CodenamesClue,
    guess: CodenamesPointer,
    moment: Moment,
) -> Result:
    if guess not in board.pointers:
        return refuse(state, "point_first")
    rivals = tuple(pointer.player for pointer in board.pointers if pointer != guess)
    board = replace(
        board,
        covered=(*board.covered, guess.card),
        clue=replace(clue, cards=(*clue.cards, guess.card)),
        pointers=(),
        confirmation=Confirmation(state.move, race.Finger.of(guess.player, moment), rivals),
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
