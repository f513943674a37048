"""Duet behind the game interface: who may ask for what, and when."""

from dataclasses import astuple, replace

from kems.engine.duet import course, ladder, sides, turn
from kems.engine.duet.messages import (
    ChooseSide,
    DuetConfigure,
    DuetEvent,
    RefusalCode,
    Result,
    refuse,
)
from kems.engine.duet.state import DuetSeat, DuetSettings, DuetState
from kems.engine.duet.view import TURN_ACTIONS, DuetView, view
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
    Types,
    Words,
)
from kems.engine.game.settings import with_changes
from kems.engine.powers import Power
from kems.engine.wordgames import own_words

PERMISSIONS: dict[str, tuple[type, Power]] = {
    "start": (Start, "run_match"),
    "stop": (Stop, "run_match"),
    "configure": (DuetConfigure, "run_match"),
    "pause": (Pause, "run_match"),
    "play_on": (PlayOn, "run_match"),
    "side": (ChooseSide, "keep_going"),
    **{name: (kind, "play") for name, kind in TURN_ACTIONS.items()},
}


def create(seed: str, language: Language, earlier: DuetState | None) -> DuetState:
    """A step that was chosen lasts for the evening. The next begins where the group has got to."""
    if earlier is None:
        return DuetState(seed, DuetSettings(language))
    settings = replace(earlier.settings, step=None)
    return DuetState(seed, settings, earlier.own_words, earlier.used_words)


def play(state: DuetState, actor: Actor, action: object, moment: Moment) -> Result:
    board, side = state.live_board, state.side_of(actor.player)
    if isinstance(action, turn.TurnAction):
        if actor.player is None or side is None:
            return refuse(state, "not_allowed")
        return turn.play(state, DuetSeat(actor.player, side), action, moment)
    match action:
        case Stop() if state.board:
            return Step(replace(state, board=None), (DuetEvent("stopped"),))
        case ChooseSide() if board:
            return sides.let_in(state, board, actor, action)
        case ChooseSide():
            return sides.move_across(state, action)
        case Start() if not board:
            return course.start(state)
        case DuetConfigure() if not board:
            return _configure(state, with_changes(state.settings, action.settings))
    return refuse(state, "not_now")


def tempo(state: DuetState) -> Tempo:
    phase = state.phase
    if phase == "lobby" or phase == "over":
        return phase
    return "calm" if phase == "clue" or state.pause else "live"


def result(state: DuetState) -> MatchResult | None:
    """All win or lose together, so the result has a single side."""
    board = state.board
    if board is None:
        return None
    wins = tuple(Credit(player, "wins") for player in board.played if board.score.is_win)
    together = tuple((player, 0) for player in board.played)
    return MatchResult(state.boards_dealt, board.played, wins, together, astuple(board.score))


def on_results(state: DuetState, scores: tuple[tuple[int, ...], ...]) -> DuetState:
    bests = ladder.bests_of(ladder.DuetScore(*each) for each in scores)
    return state if bests == state.bests else replace(state, bests=bests)


def seated(state: DuetState) -> tuple[PlayerId, ...]:
    return tuple(seat.player for seat in state.seats)


def allies(state: DuetState, player: PlayerId) -> tuple[PlayerId, ...]:
    return tuple(each for each in seated(state) if each != player and state.side_of(player))


def secret_sharers(state: DuetState, player: PlayerId) -> tuple[PlayerId, ...] | None:
    """If this player has seen a side of the live board's key: the others on that side."""
    if not (state.live_board and state.live_board.sides_shown_to(player)):
        return None
    side = state.side_of(player)
    return tuple(s.player for s in state.seats if s.side == side and s.player != player)


def _configure(state: DuetState, settings: DuetSettings) -> Result:
    if settings.step is not None and settings.step not in ladder.LADDER:
        return refuse(state, "bad_step")
    return own_words.with_settings(state, settings)


DUET = Game[DuetState](
    types=Types(DuetState, DuetView, DuetEvent, RefusalCode),
    permissions=PERMISSIONS,
    create=create,
    play=play,
    view=view,
    tempo=tempo,
    seated=seated,
    result=result,
    on_roster=sides.follow_roster,
    settle=sides.seat_members,
    on_results=on_results,
    pauses=Pauses(
        allowed=lambda state: state.live_board is not None,
        on_pause=lambda state, _: Step(state, (DuetEvent("paused"),)),
        on_resume=lambda state, _: Step(state, (DuetEvent("resumed"),)),
        timed_when_away=lambda state: seated(state) if state.live_board else (),
    ),
    teams=Teams(allies, secret_sharers),
    words=Words(own_words.SAVED_APART, own_words.in_language),
)
