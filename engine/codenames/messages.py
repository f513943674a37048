"""What screens may ask for in Codenames alone, why they are refused, and what everyone is told."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.codenames.state import CardRole, CodenamesState, Team
from kems.engine.game import PlayerId, Refusal, Step
from kems.engine.game.settings import SAME, Same
from kems.engine.wordgames.actions import WordRefusal, WordSettingChanges

Result = Step[CodenamesState]

RefusalCode = Literal[WordRefusal, "no_guesser", "bad_timer", "saw_key", "too_soon"]


def refuse(state: CodenamesState, code: RefusalCode) -> Result:
    return Step(state, refusal=Refusal(code))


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
class CodenamesSettingChanges(WordSettingChanges):
    boxed_rules: bool | Same = SAME
    timer_s: int | Same = SAME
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
class RatherGuess:
    """The player would rather not be spymaster, or takes that back."""

    player: PlayerId
    on: bool


@dataclass(frozen=True, slots=True)
class ShuffleTeams:
    pass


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
