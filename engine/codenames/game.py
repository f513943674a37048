"""Codenames behind the game interface: who may ask for what, and when."""

from dataclasses import replace

from kems.engine.codenames import attendance, course, lobby, teams, turn
from kems.engine.codenames.messages import (
    BorrowGuesser,
    ChooseSpymaster,
    ChooseTeam,
    CodenamesConfigure,
    CodenamesEvent,
    DealNewBoard,
    RatherGuess,
    RefusalCode,
    ReplaceSpymaster,
    Result,
    ShuffleTeams,
    refuse,
)
from kems.engine.codenames.state import TEAMS, Board, CodenamesSettings, CodenamesState
from kems.engine.codenames.view import TURN_ACTIONS, CodenamesView, behind_the_curtain, view
from kems.engine.game import (
    Actor,
    Credit,
    Game,
    Language,
    MatchResult,
    Moment,
    Pause,
    Pauses,
    PlayerId,
    PlayOn,
    Start,
    Step,
    Stop,
    Teams,
    Tempo,
    Timer,
    Types,
    Words,
)
from kems.engine.game.settings import SAME
from kems.engine.powers import Power
from kems.engine.wordgames import own_words

PERMISSIONS: dict[str, tuple[type, Power]] = {
    "start": (Start, "run_match"),
    "stop": (Stop, "run_match"),
    "configure": (CodenamesConfigure, "run_match"),
    "new_board": (DealNewBoard, "run_match"),
    "pause": (Pause, "run_match"),
    "play_on": (PlayOn, "run_match"),
    "team": (ChooseTeam, "keep_going"),
    "spymaster": (ChooseSpymaster, "keep_going"),
    "rather_guess": (RatherGuess, "keep_going"),
    "shuffle": (ShuffleTeams, "run_match"),
    "replace": (ReplaceSpymaster, "keep_going"),
    "borrow": (BorrowGuesser, "keep_going"),
    **{name: (kind, "take_turn") for name, kind in TURN_ACTIONS.items()},
}


def create(seed: str, language: Language, earlier: CodenamesState | None) -> CodenamesState:
    if earlier is None:
        return CodenamesState(seed, CodenamesSettings(language))
    return CodenamesState(seed, earlier.settings, earlier.own_words, earlier.used_words)


def play(state: CodenamesState, actor: Actor, action: object, moment: Moment) -> Result:
    own_seat = state.seat_of(actor.player)
    if isinstance(action, turn.TurnAction):
        seat = turn.seat_at_table(state, type(action)) if actor.player is None else own_seat
        if seat is None and actor.player is None and state.table_guesses:
            return refuse(state, "not_now")  # This is a second tap, after the turn has passed.
        return turn.play(state, seat, action, moment) if seat else refuse(state, "not_allowed")
    opens_table = isinstance(action, CodenamesConfigure) and action.settings.table_guesses != SAME
    if not (own_seat or actor.leads) or (opens_table and not actor.has_key):
        return refuse(state, "not_allowed")
    if isinstance(action, RatherGuess) and action.player != actor.player and not actor.leads:
        return refuse(state, "not_allowed")
    if isinstance(action, Stop) and state.board:
        return course.stop(state)
    if board := state.live_board:
        return _during_game(state, board, actor, action, moment)
    # The change applies to the seats as shown, which allow for those who are away.
    if isinstance(action, ChooseTeam | ChooseSpymaster | RatherGuess):
        shown = replace(state, seats=teams.for_those_here(state)[0])
        step = _between_games(shown, action, moment)
        return replace(step, state=state) if step.refusal else step
    return _between_games(state, action, moment)


def timer(state: CodenamesState) -> Timer[CodenamesState] | None:
    board = state.board
    if board is None or board.deadline_ms is None:
        return None
    ended = CodenamesEvent("turn_ended", board.team, why="time")
    return board.deadline_ms, lambda moment: course.pass_turn(state, board, moment, ended)


def tempo(state: CodenamesState) -> Tempo:
    if state.board is None:
        return "lobby"
    if state.board.outcome:
        return "over"
    return "live" if state.board.clue and not state.pause else "calm"


def result(state: CodenamesState) -> MatchResult | None:
    board = state.board
    if board is None:
        return None
    wins = (
        tuple(Credit(player, "wins") for player in board.outcome.winners) if board.outcome else ()
    )
    players = tuple(player for player, _ in board.played_for)
    sides = tuple((player, TEAMS.index(team)) for player, team in board.played_for)
    found = tuple(sum(board.key[card] == team for card in board.covered) for team in TEAMS)
    return MatchResult(state.boards_dealt - state.boards_dealt_anew, players, wins, sides, found)


def secret_sharers(state: CodenamesState, player: PlayerId) -> tuple[PlayerId, ...] | None:
    """If this player has seen the live board's key: the other spymasters, who know it too."""
    if not (state.live_board and player in state.live_board.saw_key):
        return None
    return tuple(s.player for s in state.seats if s.role == "spymaster" and s.player != player)


def allies(state: CodenamesState, player: PlayerId) -> tuple[PlayerId, ...]:
    own_seat = state.seat_of(player)
    team = teams.team_of(state.seats, own_seat.team) if own_seat else ()
    return tuple(mate.player for mate in team if mate.player != player)


def _between_games(state: CodenamesState, action: object, moment: Moment) -> Result:
    match action:
        case Start():
            return course.start(state, moment)
        case CodenamesConfigure():
            return lobby.configure(state, action)
        case ShuffleTeams():
            return lobby.shuffle_teams(state)
        case ChooseTeam():
            return lobby.choose_team(state, action)
        case ChooseSpymaster():
            return lobby.choose_spymaster(state, action)
        case RatherGuess():
            return lobby.rather_guess(state, action)
    return refuse(state, "not_now")


def _during_game(
    state: CodenamesState, board: Board, actor: Actor, action: object, moment: Moment
) -> Result:
    match action:
        case DealNewBoard() if action.turn == state.turn:
            return course.deal_again(state, moment)
        case ReplaceSpymaster(_, player) if player == actor.player and player in board.stood_down:
            return attendance.reclaim_role(state, board, player)
        case ReplaceSpymaster():
            return attendance.replace_spymaster(state, board, action)
        case BorrowGuesser():
            return attendance.borrow_guesser(state, board, action)
    return refuse(state, "not_now")


CODENAMES = Game[CodenamesState](
    types=Types(CodenamesState, CodenamesView, CodenamesEvent, RefusalCode),
    permissions=PERMISSIONS,
    create=create,
    play=play,
    view=view,
    tempo=tempo,
    seated=lambda state: tuple(each.player for each in state.seats),
    result=result,
    on_roster=attendance.follow_roster,
    settle=lambda state, _: Step(state) if state.live_board else attendance.seat_members(state),
    timer=timer,
    phoneless_view=behind_the_curtain,
    pauses=Pauses(
        allowed=lambda state: state.live_board is not None,
        on_pause=lambda state, _: Step(state, (CodenamesEvent("paused"),)),
        on_resume=lambda state, _: Step(state, (CodenamesEvent("resumed"),)),
        timed_when_away=attendance.spymasters_in_play,
    ),
    teams=Teams(allies, secret_sharers),
    words=Words(own_words.SAVED_APART, own_words.in_language),
)
