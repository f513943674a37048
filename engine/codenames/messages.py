"""What screens may ask for, why they are refused, and what everyone is told.

An action repeats the `turn` or `move` of the view it was made on, so a double tap acts once.
"""

from dataclasses import dataclass
from typing import Literal

from kems.engine.codenames.state import BuiltInList, CardRole, CodenamesState, OwnWordsUse, Team
from kems.engine.game import Language, PlayerId, Refusal, Step
from kems.engine.game.settings import SAME, Same

Result = Step[CodenamesState]

RefusalCode = Literal[
    "not_allowed",
    "not_now",
    "beaten",
    "slow_link",
    "no_such_player",
    "too_few_players",
    "no_guesser",
    "bad_timer",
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
    "saw_key",
    "too_soon",
]


def refuse(state: CodenamesState, code: RefusalCode, word: str | None = None) -> Result:
    return Step(state, refusal=Refusal(code, word=word))


@dataclass(frozen=True, slots=True)
class CodenamesEvent:
    kind: Literal[
        "dealt",
        "clue",
        "uncovered",
        "opponent_covered",
        "turn_ended",
        "objected",
        "won",
        "joined",
        "replaced",
        "borrowed",
        "paused",
        "resumed",
        "stopped",
    ]
    team: Team | None = None
    player: PlayerId | None = None
    card: int | None = None
    role: CardRole | None = None
    why: Literal["stopped", "missed", "out_of_guesses", "time", "conceded"] | None = None


@dataclass(frozen=True, slots=True)
class CodenamesSettingChanges:
    language: Language | Same = SAME
    boxed_rules: bool | Same = SAME
    timer_s: int | Same = SAME
    own_words: OwnWordsUse | Same = SAME
    built_in: BuiltInList | Same = SAME
    table_guesses: bool | Same = SAME
    """Only a screen with a key may change this."""


@dataclass(frozen=True, slots=True)
class CodenamesConfigure:
    settings: CodenamesSettingChanges


@dataclass(frozen=True, slots=True)
class ChooseTeam:
    player: PlayerId
    team: Team


@dataclass(frozen=True, slots=True)
class ChooseSpymaster:
    player: PlayerId


@dataclass(frozen=True, slots=True)
class ShuffleTeams:
    pass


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


@dataclass(frozen=True, slots=True)
class ObjectToClue:
    turn: int


@dataclass(frozen=True, slots=True)
class ConcedeClue:
    turn: int


@dataclass(frozen=True, slots=True)
class ReplaceSpymaster:
    team: Team
    player: PlayerId
    borrowing: PlayerId | None = None
    """Who guesses in place of that player, if it is the team's last guesser."""


@dataclass(frozen=True, slots=True)
class BorrowGuesser:
    team: Team
    player: PlayerId


@dataclass(frozen=True, slots=True)
class DealNewBoard:
    turn: int
