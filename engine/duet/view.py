"""What one screen may know. Only `_card` puts any of the key into a view."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.duet import ladder, sides, turn
from kems.engine.duet.key import AGENTS, Role
from kems.engine.duet.ladder import DuetLimits, DuetScore
from kems.engine.duet.state import (
    SIDES,
    Board,
    DuetClue,
    DuetGuess,
    DuetSeat,
    DuetSettings,
    DuetState,
    Ending,
    Phase,
    Side,
)
from kems.engine.game import PlayerId
from kems.engine.wordgames.actions import ConfirmGuess, EndGuessing, GiveClue, PointAtWord
from kems.engine.wordgames.board import WordCard

TurnActionName = Literal["clue", "point", "confirm", "end_turn"]
TURN_ACTIONS: dict[TurnActionName, type] = {
    "clue": GiveClue,
    "point": PointAtWord,
    "confirm": ConfirmGuess,
    "end_turn": EndGuessing,
}


@dataclass(frozen=True, slots=True)
class DuetCard(WordCard):
    role: Role | None
    """What it is on this player's side of the key."""
    barred: tuple[Side, ...]
    """The sides that have guessed it and met a bystander."""
    both_sides: tuple[Role, Role] | None
    """Once the game is over: what it is for the sun side, and for the moon side."""


@dataclass(frozen=True, slots=True)
class DuetOutcome:
    ending: Ending
    score: DuetScore
    is_new_best: bool
    last_guess: DuetGuess


@dataclass(frozen=True, slots=True)
class DuetBoardView:
    number: int
    step: int
    limits: DuetLimits
    cards: tuple[DuetCard, ...]
    agents_left: int
    turns_left: int
    mistakes: int
    giver: Side | None
    """None before the first clue, which either side may give."""
    clue: DuetClue | None
    earlier_clues: tuple[DuetClue, ...]
    done: tuple[Side, ...]
    """The sides whose agents are all found. The rules have them say so."""
    away: tuple[Side, ...]
    """The sides that have had nobody here for some time."""
    newcomers: tuple[PlayerId, ...]
    """Watchers whom a side, or a screen with a key, can let in."""
    paused: bool
    outcome: DuetOutcome | None


@dataclass(frozen=True, slots=True)
class DuetStep:
    number: int
    limits: DuetLimits
    best: DuetScore | None


@dataclass(frozen=True, slots=True)
class DuetView:
    phase: Phase
    turn: int
    move: int
    settings: DuetSettings
    clue_numbers: tuple[int, ...]
    seats: tuple[DuetSeat, ...]
    """Once a game is over, these are the sides proposed for the next."""
    can_start: bool
    ladder: tuple[DuetStep, ...]
    next_step: int
    me: DuetSeat | None
    may: tuple[TurnActionName, ...]
    board: DuetBoardView | None


def view(state: DuetState, player: PlayerId | None) -> DuetView:
    seats = state.seats if state.live_board else sides.for_those_here(state)
    me = next((seat for seat in seats if seat.player == player), None)
    return DuetView(
        phase=state.phase,
        turn=state.turn,
        move=state.move,
        settings=state.settings,
        clue_numbers=turn.CLUE_NUMBERS,
        seats=seats,
        can_start=sides.can_start(state, seats),
        ladder=tuple(
            DuetStep(step, limits, ladder.best_on(state.bests, step))
            for step, limits in ladder.LADDER.items()
        ),
        next_step=state.next_step,
        me=me,
        may=tuple(
            name for name, kind in TURN_ACTIONS.items() if me and not turn.obstacle(state, me, kind)
        ),
        board=_board(state, state.board, player) if state.board else None,
    )


def _board(state: DuetState, board: Board, player: PlayerId | None) -> DuetBoardView:
    seen = board.sides_shown_to(player) if player and state.side_of(player) else ()
    own_side = seen[0] if len(seen) == 1 else None
    here = [seat for seat in state.seats if seat.player not in state.waited_for()]
    return DuetBoardView(
        number=state.boards_dealt,
        step=board.step,
        limits=board.limits,
        cards=tuple(_card(board, card, own_side) for card in range(len(board.words))),
        agents_left=AGENTS - len(board.covered),
        turns_left=max(0, board.turns_left - 1) if board.ending else board.turns_left,
        mistakes=board.mistakes,
        giver=board.giver,
        clue=board.clue,
        earlier_clues=board.earlier_clues,
        done=tuple(side for side in SIDES if not board.has_agents_left(side)),
        away=tuple(side for side in SIDES if all(seat.side != side for seat in here)),
        newcomers=() if board.ending else sides.newcomers(state, board),
        paused=state.pause is not None,
        outcome=_outcome(board),
    )


def _card(board: Board, card: int, own_side: Side | None) -> DuetCard:
    return DuetCard(
        word=board.words[card],
        picture=board.picture_on(card),
        covered=card in board.covered,
        pointers=board.pointing_at(card),
        role=board.role(own_side, card) if own_side else None,
        barred=board.barred(card),
        both_sides=board.key[card] if board.ending else None,
    )


def _outcome(board: Board) -> DuetOutcome | None:
    if board.ending is None:
        return None
    is_new_best = board.best_before is not None and board.score.merit > board.best_before.merit
    return DuetOutcome(board.ending, board.score, is_new_best, board.guesses[-1])
