"""What one screen may know. Only `_card` puts a hidden card's role into a view."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.codenames import attendance, course, teams, turn
from kems.engine.codenames.messages import ConcedeClue, ObjectToClue
from kems.engine.codenames.state import (
    Board,
    CardRole,
    CodenamesClue,
    CodenamesOutcome,
    CodenamesSeat,
    CodenamesSettings,
    CodenamesState,
    CodenamesTally,
    Phase,
    Team,
)
from kems.engine.game import PlayerId
from kems.engine.wordgames.actions import ConfirmGuess, EndGuessing, GiveClue, PointAtWord
from kems.engine.wordgames.board import WordCard

TurnActionName = Literal["clue", "point", "confirm", "end_turn", "object", "concede"]
TURN_ACTIONS: dict[TurnActionName, type] = {
    "clue": GiveClue,
    "point": PointAtWord,
    "confirm": ConfirmGuess,
    "end_turn": EndGuessing,
    "object": ObjectToClue,
    "concede": ConcedeClue,
}


@dataclass(frozen=True, slots=True)
class CodenamesCard(WordCard):
    role: CardRole | None


@dataclass(frozen=True, slots=True)
class CodenamesShortage:
    """A team that cannot play its turn. If nobody can fill in, it waits or gets a new board."""

    team: Team
    lacks: Literal["spymaster", "guesser"]
    replacements: tuple[PlayerId, ...]
    lendable: tuple[PlayerId, ...]
    last_guesser: PlayerId | None = None
    """This guesser can be made spymaster, if one of `lendable` is borrowed in the same move."""


@dataclass(frozen=True, slots=True)
class CodenamesBoardView:
    number: int
    together: bool
    cards: tuple[CodenamesCard, ...]
    shows_key: bool
    starting: Team
    team: Team
    red_left: int
    blue_left: int
    clue: CodenamesClue | None
    guesses_left: int | None
    """None before the clue, and when the clue lifts the cap."""
    earlier_clues: tuple[CodenamesClue, ...]
    deadline_ms: float | None
    paused: bool
    frozen_ms: float | None
    shortages: tuple[CodenamesShortage, ...]
    outcome: CodenamesOutcome | None
    turns_passed: int = 0
    can_deal_again: bool = True
    may_reclaim: bool = False
    """This player was replaced as spymaster while away, and can have the role back."""


@dataclass(frozen=True, slots=True)
class CodenamesView:
    phase: Phase
    turn: int
    move: int
    settings: CodenamesSettings
    clue_numbers: tuple[int | None, ...]
    seats: tuple[CodenamesSeat, ...]
    """Once a game is over, these are the roles proposed for the next."""
    together: bool
    """Whether those seats are one team against the app."""
    missing: teams.Missing | None
    tally: CodenamesTally
    me: CodenamesSeat | None
    may: tuple[TurnActionName, ...]
    board: CodenamesBoardView | None
    table_guesses: bool = False
    table_may: tuple[TurnActionName, ...] = ()
    """What the host's table screen may do for the team, and for a spymaster with no phone."""


def view(state: CodenamesState, player: PlayerId | None) -> CodenamesView:
    live = state.live_board
    seats, together = (state.seats, live.together) if live else teams.for_those_here(state)
    me = next((seat for seat in seats if seat.player == player), None)
    return CodenamesView(
        phase=state.phase,
        turn=state.turn,
        move=state.move,
        settings=state.settings,
        clue_numbers=turn.clue_numbers(state),
        seats=seats,
        together=together,
        missing=None if live else teams.missing(seats, together),
        tally=state.tally,
        me=me,
        may=tuple(
            name for name, kind in TURN_ACTIONS.items() if me and not turn.obstacle(state, me, kind)
        ),
        board=_board(state, state.board, me) if state.board else None,
        table_guesses=state.table_guesses,
        table_may=tuple(name for name, kind in TURN_ACTIONS.items() if _at_table(state, kind)),
    )


def behind_the_curtain(state: CodenamesState) -> CodenamesView | None:
    """The view of a spymaster with no phone, for as long as it is their turn to give a clue."""
    spymaster = _at_table(state, GiveClue)
    return view(state, spymaster.player) if spymaster else None


def _at_table(state: CodenamesState, kind: type) -> CodenamesSeat | None:
    seat = turn.seat_at_table(state, kind)
    return seat if seat and not turn.obstacle(state, seat, kind) else None


def _board(state: CodenamesState, board: Board, me: CodenamesSeat | None) -> CodenamesBoardView:
    shows_key = board.outcome is not None or (me is not None and me.role == "spymaster")
    manned = () if board.outcome else board.manned_teams()
    pause, deadline_ms = state.pause, board.deadline_ms
    return CodenamesBoardView(
        number=state.boards_dealt,
        together=board.together,
        cards=tuple(_card(board, card, shows_key) for card in range(len(board.words))),
        shows_key=shows_key,
        starting=board.starting,
        team=board.team,
        red_left=board.agents_left("red"),
        blue_left=board.agents_left("blue"),
        clue=board.clue,
        guesses_left=board.guesses_left(),
        earlier_clues=board.earlier_clues,
        deadline_ms=None if pause else deadline_ms,
        paused=pause is not None,
        frozen_ms=max(0.0, deadline_ms - pause.since_ms) if pause and deadline_ms else None,
        shortages=tuple(filter(None, (_shortage(state, team) for team in manned))),
        outcome=board.outcome,
        turns_passed=board.turns_passed,
        can_deal_again=course.can_deal_again(state),
        may_reclaim=bool(manned and me and me.role == "onlooker" and me.player in board.stood_down),
    )


def _card(board: Board, card: int, shows_key: bool) -> CodenamesCard:
    covered = card in board.covered
    role = board.key[card] if covered or shows_key else None
    return CodenamesCard(
        board.words[card], board.picture_on(card), covered, board.pointing_at(card), role
    )


def _shortage(state: CodenamesState, team: Team) -> CodenamesShortage | None:
    if attendance.has_only_just_gone(state, team):
        return None
    leaderless = attendance.lacks_spymaster(state.seats, team)
    at_table = state.table_guesses and any(teams.guesses_for(s, team) for s in state.seats)
    if not leaderless and (at_table or attendance.present_guessers(state.seats, team)):
        return None
    return CodenamesShortage(
        team,
        "spymaster" if leaderless else "guesser",
        attendance.replacements(state.seats, team),
        attendance.lendable(state.seats, team),
        attendance.last_guesser(state.seats, team),
    )
