"""Everything a Codenames party remembers. Only `Board.key` and the seed are secret."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.game import PlayerId
from kems.engine.game.state import Instant
from kems.engine.wordgames.board import WordBoard
from kems.engine.wordgames.state import WordGameState, WordSettings

Team = Literal["red", "blue"]
CardRole = Literal["red", "blue", "bystander", "assassin"]
# An onlooker has seen the key but is no longer the spymaster.
PlayerRole = Literal["spymaster", "guesser", "onlooker"]
Phase = Literal["lobby", "clue", "guess", "over"]
Ending = Literal["all_found", "assassin"]

TEAMS: tuple[Team, Team] = ("red", "blue")
STARTING_AGENTS = 9
SECOND_AGENTS = 8
TABLE = PlayerId(0)
"""Stands for whoever points on the table screen. No player has this id."""


def other(team: Team) -> Team:
    return "blue" if team == "red" else "red"


@dataclass(frozen=True, slots=True)
class CodenamesSettings(WordSettings):
    boxed_rules: bool = False
    timer_s: int = 0
    """The seconds allowed for the clue, and again for the guessing. 0 means no timer."""
    table_guesses: bool = False


@dataclass(frozen=True, slots=True)
class CodenamesSeat:
    player: PlayerId
    team: Team
    role: PlayerRole = "guesser"
    present: bool = True
    lent: bool = False
    """True if this player guesses for the other team as well."""
    phoneless: bool = False
    would_rather_guess: bool = False
    """This player is proposed as spymaster only if nobody else can be."""


Seats = tuple[CodenamesSeat, ...]


@dataclass(frozen=True, slots=True)
class CodenamesTally:
    red: int = 0
    blue: int = 0
    won_together: int = 0
    lost_together: int = 0


@dataclass(frozen=True, slots=True)
class CodenamesClue:
    team: Team
    word: str
    """Empty if it was spoken."""
    number: int | None
    """None is "unlimited"."""
    cards: tuple[int, ...] = ()
    """What was uncovered on this clue, in order."""
    objected: bool = False
    conceded: bool = False


@dataclass(frozen=True, slots=True)
class CodenamesOutcome:
    winner: Team
    ending: Ending
    winners: tuple[PlayerId, ...]
    """Nobody, when the app's own team won."""
    losers: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class Board(WordBoard):
    key: tuple[CardRole, ...]
    starting: Team
    together: bool
    """Everyone is red, and the app plays blue."""
    team: Team
    saw_key: tuple[PlayerId, ...]
    clue: CodenamesClue | None = None
    earlier_clues: tuple[CodenamesClue, ...] = ()
    deadline_ms: Instant | None = None
    outcome: CodenamesOutcome | None = None
    played_for: tuple[tuple[PlayerId, Team], ...] = ()
    """Everyone who has been there for any of this board, with the team that they were last on."""
    turns_passed: int = 0
    stood_down: tuple[PlayerId, ...] = ()
    """Spymasters who were replaced while they were away, and may have the role back."""

    def agents_left(self, team: Team) -> int:
        agents = STARTING_AGENTS if team == self.starting else SECOND_AGENTS
        return agents - sum(self.key[card] == team for card in self.covered)

    def guesses_left(self) -> int | None:
        """None before the clue, and when the clue lifts the cap."""
        if self.clue is None or not self.clue.number:
            return None
        return self.clue.number + 1 - len(self.clue.cards)

    def manned_teams(self) -> tuple[Team, ...]:
        return ("red",) if self.together else TEAMS


@dataclass(frozen=True, slots=True)
class CodenamesState(WordGameState):
    settings: CodenamesSettings
    seats: Seats = ()
    """The roles in the game in progress, or else those proposed for the next."""
    past_spymasters: tuple[PlayerId, ...] = ()
    """Those who have been spymaster, with the most recent last."""
    tally: CodenamesTally = CodenamesTally()
    board: Board | None = None
    boards_dealt_anew: int = 0
    """How many boards replaced an unfinished one, and so did not begin a new game."""
    shuffles: int = 0

    @property
    def table_guesses(self) -> bool:
        """Whether the host's table screen may point and uncover. Players with no phone need it."""
        return self.settings.table_guesses or any(seat.phoneless for seat in self.seats)

    @property
    def live_board(self) -> Board | None:
        return self.board if self.board and not self.board.outcome else None

    @property
    def phase(self) -> Phase:
        if self.board is None:
            return "lobby"
        if self.board.outcome:
            return "over"
        return "guess" if self.board.clue else "clue"

    def seat_of(self, player: PlayerId | None) -> CodenamesSeat | None:
        return next((seat for seat in self.seats if seat.player == player), None)
