"""What screens may ask for in Duet alone, why they are refused, and what everyone is told."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.duet.key import Role
from kems.engine.duet.state import DuetState, Side
from kems.engine.game import PlayerId, Refusal, Step
from kems.engine.game.settings import SAME, Same
from kems.engine.wordgames.actions import WordRefusal, WordSettingChanges

Result = Step[DuetState]

RefusalCode = Literal[WordRefusal, "bad_step", "barred", "last_on_side", "saw_key", "table_full"]


def refuse(state: DuetState, code: RefusalCode) -> Result:
    return Step(state, refusal=Refusal(code))


@dataclass(frozen=True, slots=True)
class DuetEvent:
    kind: Literal[
        "dealt",
        "clue",
        "uncovered",
        "turn_ended",
        "ended",
        "joined",
        "paused",
        "resumed",
        "stopped",
    ]
    side: Side | None = None
    player: PlayerId | None = None
    card: int | None = None
    role: Role | None = None
    why: Literal["stopped", "missed", "missed_too_often", "side_done"] | None = None


@dataclass(frozen=True, slots=True)
class DuetSettingChanges(WordSettingChanges):
    step: int | Same | None = SAME


@dataclass(frozen=True, slots=True)
class DuetConfigure:
    settings: DuetSettingChanges


@dataclass(frozen=True, slots=True)
class ChooseSide:
    """Between games it moves a player across. In a game it lets a watcher in."""

    player: PlayerId
    side: Side
