"""Everything a Duet party remembers. Only `Board.key` and the seed are secret."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.duet.key import Key, Role
from kems.engine.duet.ladder import LADDER, Bests, DuetLimits, DuetScore, proposed_step
from kems.engine.game import PlayerId
from kems.engine.wordgames.board import WordBoard
from kems.engine.wordgames.state import WordGameState, WordSettings

Side = Literal["sun", "moon"]
Phase = Literal["lobby", "clue", "guess", "sudden_death", "over"]
Ending = Literal["all_found", "assassin", "missed"]

SIDES: tuple[Side, Side] = ("sun", "moon")


def other(side: Side) -> Side:
    return "moon" if side == "sun" else "sun"


@dataclass(frozen=True, slots=True)
class DuetSettings(WordSettings):
    step: int | None = None
    """The step of the ladder that was chosen. None follows the group's results."""


@dataclass(frozen=True, slots=True)
class DuetSeat:
    player: PlayerId
    side: Side


Seats = tuple[DuetSeat, ...]


@dataclass(frozen=True, slots=True)
class DuetGuess:
    side: Side
    """The side that guessed."""
    card: int
    role: Role
    """What the card is on the other side's key."""


@dataclass(frozen=True, slots=True)
class DuetClue:
    side: Side
    word: str
    """Empty if it was spoken."""
    number: int | None
    guesses: tuple[DuetGuess, ...] = ()


@dataclass(frozen=True, slots=True)
class Board(WordBoard):
    """Its `covered` cards are the agents that have been found."""

    key: Key
    step: int
    best_before: DuetScore | None
    shown: Seats
    """Everyone who may have seen a side of this key, with that side. Nobody is shown both."""
    played: tuple[PlayerId, ...]
    """Everyone who has been there, on a side, for any of this board."""
    giver: Side | None = None
    """The side whose clue it is. None before the first clue, which either may give."""
    clue: DuetClue | None = None
    earlier_clues: tuple[DuetClue, ...] = ()
    guesses: tuple[DuetGuess, ...] = ()
    turns_used: int = 0
    mistakes: int = 0
    ending: Ending | None = None

    @property
    def limits(self) -> DuetLimits:
        return LADDER[self.step]

    @property
    def turns_left(self) -> int:
        return self.limits.turns - self.turns_used

    @property
    def score(self) -> DuetScore:
        """The turn that is being played, or that ended the game, counts as used."""
        return DuetScore(len(self.covered), self.step, self.turns_used + 1, self.mistakes)

    def role(self, side: Side, card: int) -> Role:
        """What that side's key shows."""
        return self.key[card][SIDES.index(side)]

    def has_agents_left(self, side: Side) -> bool:
        cards = range(len(self.key))
        return any(self.role(side, card) == "agent" and card not in self.covered for card in cards)

    def barred(self, card: int) -> tuple[Side, ...]:
        """The sides that have guessed this card and met a bystander."""
        return tuple(s for s in SIDES if DuetGuess(s, card, "bystander") in self.guesses)

    def is_open(self, card: int) -> bool:
        """A card that is barred to both sides is out of the game, as a found agent is."""
        return WordBoard.is_open(self, card) and self.barred(card) != SIDES

    def sides_shown_to(self, player: PlayerId) -> tuple[Side, ...]:
        return tuple(seat.side for seat in self.shown if seat.player == player)


@dataclass(frozen=True, slots=True)
class DuetState(WordGameState):
    settings: DuetSettings
    seats: Seats = ()
    """The sides in the game in progress, or else those proposed for the next."""
    board: Board | None = None
    bests: Bests = ()
    """From the group's results. The table keeps this up to date."""

    @property
    def live_board(self) -> Board | None:
        return self.board if self.board and not self.board.ending else None

    @property
    def next_step(self) -> int:
        return self.settings.step or proposed_step(self.bests)

    @property
    def phase(self) -> Phase:
        if self.board is None:
            return "lobby"
        if self.board.ending:
            return "over"
        if self.board.clue:
            return "guess"
        return "clue" if self.board.turns_left else "sudden_death"

    def side_of(self, player: PlayerId | None) -> Side | None:
        return next((seat.side for seat in self.seats if seat.player == player), None)
