"""The actions of a turn, and the refusals, that are the same in every word game.

An action repeats the `turn` or `move` of the view it was made on, so a double tap acts once.
"""

from dataclasses import dataclass
from typing import Literal

from kems.engine.game import Language
from kems.engine.game.settings import SAME, Same
from kems.engine.wordgames.state import BuiltInList, OwnWordsUse

WordRefusal = Literal[
    "not_allowed",
    "not_now",
    "beaten",
    "slow_link",
    "no_such_player",
    "too_few_players",
    "bad_word",
    "too_few_words",
    "too_many_words",
    "not_one_word",
    "clue_too_long",
    "bad_number",
    "visible_word",
    "likely_compound",
    "likely_form",
    "clue_has_number",
    "clue_has_sign",
    "bad_card",
    "point_first",
    "guess_first",
]


@dataclass(frozen=True, slots=True)
class WordSettingChanges:
    language: Language | Same = SAME
    own_words: OwnWordsUse | Same = SAME
    built_in: BuiltInList | Same = SAME


@dataclass(frozen=True, slots=True)
class GiveClue:
    turn: int
    word: str
    number: int | None
    """None is "unlimited"."""
    insist: bool = False
    """True overrides a warning about the clue."""
    spoken: bool = False
    """It was said aloud, so the room judges it and `word` is ignored."""


@dataclass(frozen=True, slots=True)
class PointAtWord:
    turn: int
    card: int | None
    """None stops pointing."""


@dataclass(frozen=True, slots=True)
class ConfirmGuess:
    move: int
    card: int


@dataclass(frozen=True, slots=True)
class EndGuessing:
    turn: int
