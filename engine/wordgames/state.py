"""The part of a word game's state that the deck and the server's word lists work with."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from kems.engine.game import Language
from kems.engine.game.state import GameState

# "filled" tops up the host's own words from the built-in list, if they are too few for a board.
OwnWordsUse = Literal["off", "mixed", "filled", "alone"]
# "illustrated" is the easy words that have a picture, each shown with it.
BuiltInList = Literal["standard", "easy", "illustrated", "pictures"]

BOARD_CARDS = 25


@dataclass(frozen=True, slots=True)
class WordSettings:
    language: Language
    own_words: OwnWordsUse = "off"
    own_list: str = ""
    """The name of the host's word list in the server's library."""
    built_in: BuiltInList = "standard"
    list_language: Language | None = None
    """The language of the host's word list."""


@dataclass(frozen=True, slots=True)
class WordGameState(GameState):
    seed: str
    settings: WordSettings
    own_words: tuple[str, ...] = ()
    used_words: tuple[str, ...] = ()
    boards_dealt: int = 0
    turn: int = 0
    """This and `move` never reset, so that a late touch cannot match a turn of a later game."""
    move: int = 0


W = TypeVar("W", bound=WordGameState)
