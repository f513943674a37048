"""Codenames behind the game interface: who may ask for what, and when."""

from kems.engine.codenames import attendance, course, lineup, lobby, turn
from kems.engine.codenames.messages import (
    BorrowGuesser,
    ChooseSpymaster,
    ChooseTeam,
    CodenamesConfigure,
    CodenamesEvent,
    CodenamesPause,
    CodenamesResume,
    DealNewBoard,
    RefusalCode,
    ReplaceSpymaster,
    Result,
    SetOwnWords,
    refuse,
)
from kems.engine.codenames.state import Board, CodenamesSettings, CodenamesState
from kems.engine.codenames.view import TURN_ACTIONS, CodenamesView, view
from kems.engine.game import Actor, Game, Language, Member, Moment, Start, Step, Stop, Tempo

_LEADER_ACTIONS: dict[str, type] = {
    "start": Start,
    "stop": Stop,
    "configure": CodenamesConfigure,
    "own_words": SetOwnWords,
    "new_board": DealNewBoard,
    "pause": CodenamesPause,
    "resume": CodenamesResume,
}
_ANYONES_ACTIONS: dict[str, type] = {
    "team": ChooseTeam,
    "spymaster": ChooseSpymaster,
    "replace": ReplaceSpymaster,
    "borrow": BorrowGuesser,
}


def create(seed: str, language: Language, earlier: CodenamesState | None) -> CodenamesState:
    if earlier is None:
        return CodenamesState(seed, CodenamesSettings(language))
    return CodenamesState(seed, earlier.settings, earlier.own_words, earlier.used_words)


def seat(state: CodenamesState, members: tuple[Member, ...], moment: Moment) -> Result:
    return _same_if_unchanged(state, attendance.seat_members(state, members))


def apply(state: CodenamesState, actor: Actor, action: object, moment: Moment) -> Result:
    own_seat = state.seat_of(actor.player)
    if isinstance(action, turn.TurnAction):
        if own_seat is None:
            return refuse(state, "not_allowed")
        step = turn.play(state, own_seat, action, moment)
    elif not (actor.leads or (own_seat and type(action) in _ANYONES_ACTIONS.values())):
        return refuse(state, "not_allowed")
    elif isinstance(action, SetOwnWords):
        step = lobby.set_own_words(state, action)
    elif isinstance(action, Stop) and state.board:
        step = course.stop(state)
    elif board := state.live_board:
        step = _during_game(state, board, action, moment)
    else:
        step = _between_games(state, action, moment)
    return _same_if_unchanged(state, step)


def deadline(state: CodenamesState) -> float | None:
    return state.board.deadline_ms if state.board else None


def expire(state: CodenamesState, moment: Moment) -> Result:
    board = state.board
    if board is None or board.deadline_ms is None:
        return Step(state)
    ended = CodenamesEvent("turn_ended", board.team, why="time")
    return course.pass_turn(state, board, moment, ended)


def interrupt(state: CodenamesState, moment: Moment) -> Result:
    """A running timer must not eat the turn while the phones find their way back."""
    board = state.board
    if board is None or board.deadline_ms is None:
        return Step(state)
    return course.pause(state, board, moment)


def tempo(state: CodenamesState) -> Tempo:
    if state.board is None:
        return "lobby"
    if state.board.outcome:
        return "over"
    return "live" if state.board.clue and not state.board.paused else "calm"


def allies(state: CodenamesState, player: int) -> tuple[int, ...]:
    own_seat = state.seat_of(player)
    team = lineup.team_of(state.seats, own_seat.team) if own_seat else ()
    return tuple(mate.player for mate in team if mate.player != player)


def _between_games(state: CodenamesState, action: object, moment: Moment) -> Result:
    match action:
        case Start():
            return course.start(state, moment)
        case CodenamesConfigure():
            return lobby.configure(state, action)
        case ChooseTeam():
            return lobby.choose_team(state, action)
        case ChooseSpymaster():
            return lobby.choose_spymaster(state, action)
    return refuse(state, "not_now")


def _during_game(state: CodenamesState, board: Board, action: object, moment: Moment) -> Result:
    match action:
        case DealNewBoard() if action.turn == state.turn:
            return course.deal_again(state, moment)
        case CodenamesPause() if not board.paused:
            return course.pause(state, board, moment)
        case CodenamesResume() if board.paused:
            return course.resume(state, board, moment)
        case ReplaceSpymaster():
            return attendance.replace_spymaster(state, board, action)
        case BorrowGuesser():
            return attendance.borrow_guesser(state, board, action)
    return refuse(state, "not_now")


def _same_if_unchanged(state: CodenamesState, step: Result) -> Result:
    return Step(state, step.events, step.refusal) if step.state == state else step


CODENAMES: Game[CodenamesState] = Game(
    state_type=CodenamesState,
    view_type=CodenamesView,
    event_type=CodenamesEvent,
    refusal_codes=RefusalCode,
    actions=dict((*_LEADER_ACTIONS.items(), *_ANYONES_ACTIONS.items(), *TURN_ACTIONS.items())),
    create=create,
    seat=seat,
    apply=apply,
    deadline=deadline,
    expire=expire,
    interrupt=interrupt,
    view=view,
    tempo=tempo,
    seated=lambda state: tuple(each.player for each in state.seats),
    allies=allies,
    word_lists=("own_words", "used_words"),
)
