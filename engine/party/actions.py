"""The actions that are the same in every game, and the power that each requires."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.game import BotLevel, PlayerId
from kems.engine.party.group import NameRule, PersonId
from kems.engine.powers import Power


@dataclass(frozen=True)
class Join:
    name: str


@dataclass(frozen=True)
class AddPlayer:
    """Add someone who has no phone."""

    name: str


@dataclass(frozen=True)
class AskForSeat:
    player: PlayerId | None
    """None withdraws whatever this screen has asked for."""


@dataclass(frozen=True)
class AnswerSeat:
    request: int
    approve: bool
    made_up: bool = False
    """If true, the person gets a made-up name in place of the new one that they asked for."""


@dataclass(frozen=True)
class ApproveAll:
    requests: tuple[int, ...]
    made_up: bool = False


@dataclass(frozen=True)
class AskToShow:
    """A table screen asks to watch a locked table, or to be the screen that the room watches."""


@dataclass(frozen=True)
class Remove:
    player: PlayerId
    keep_out: bool = False
    """That device may not join again."""


@dataclass(frozen=True)
class Readmit:
    """Every device that was kept out may join again."""


@dataclass(frozen=True)
class Rename:
    player: PlayerId
    name: str


@dataclass(frozen=True)
class ChooseFace:
    face: int


@dataclass(frozen=True)
class NameLeader:
    player: PlayerId


@dataclass(frozen=True)
class PinBot:
    player: PlayerId
    on: bool


@dataclass(frozen=True)
class EndEvening:
    """Show the podium, or put it away."""

    on: bool = True


@dataclass(frozen=True)
class NewEvening:
    pass


@dataclass(frozen=True)
class ChooseGame:
    game: str


@dataclass(frozen=True)
class AddBots:
    fill: bool = False


@dataclass(frozen=True)
class SetBotLevel:
    level: BotLevel


@dataclass(frozen=True)
class StandIn:
    player: PlayerId
    on: bool


@dataclass(frozen=True)
class Lock:
    locked: bool


@dataclass(frozen=True)
class ChooseAddress:
    ip: str


@dataclass(frozen=True)
class Split:
    """Divide everyone among tables. If they are divided already, mix them anew."""


@dataclass(frozen=True)
class Move:
    person: PersonId
    table: int
    """The table's number, from 1."""


@dataclass(frozen=True)
class StartAll:
    """Start every table that is not playing. In a tournament, go on without waiting."""


@dataclass(frozen=True)
class PauseAll:
    on: bool = True


@dataclass(frozen=True)
class EndAll:
    """End every table's match where it stands."""


@dataclass(frozen=True)
class Gather:
    """End every match and any tournament, and bring everybody back to one table."""


@dataclass(frozen=True)
class HoldTournament:
    minutes: int
    fixed_pairs: bool = False


@dataclass(frozen=True)
class PlayFinal:
    """Seat the best four who are here. A tournament goes to its final after the present round."""


@dataclass(frozen=True)
class OpenPractice:
    """Open a separate table where the asker plays a coached match."""


@dataclass(frozen=True)
class ShowWifi:
    name: str
    """An empty name takes the Wi-Fi's QR code off the table screen."""
    password: str = ""
    hidden: bool = False
    wpa3_only: bool = False


@dataclass(frozen=True)
class CheckRoom:
    """Begin the room check, or end it."""

    on: bool = True


@dataclass(frozen=True)
class Strike:
    """A touch in the room check, where one hand strikes two phones at the same instant."""


@dataclass(frozen=True)
class StartAfresh:
    pass


@dataclass(frozen=True)
class LastEvening:
    """Go on with the last evening that has results, as if no new one had begun."""


@dataclass(frozen=True)
class AnswerUnfinished:
    """Go on with the match that the last evening left at this table, or drop it."""

    go_on: bool


@dataclass(frozen=True)
class NewLinks:
    pass


@dataclass(frozen=True)
class UseList:
    name: str
    use: Literal["off", "mixed", "filled", "alone"] = "mixed"


@dataclass(frozen=True)
class ChangeGroup:
    """A field left out stays as it is."""

    name: str | None = None
    name_rule: NameRule | None = None
    host_leads: bool | None = None


@dataclass(frozen=True)
class NewGroup:
    name: str


@dataclass(frozen=True)
class SwitchGroup:
    group: str


@dataclass(frozen=True)
class DeleteGroup:
    group: str


@dataclass(frozen=True)
class RenamePerson:
    """Rename anyone in the group, whether or not they are at a table."""

    person: PersonId
    name: str | None
    """None gives the person a made-up name."""


@dataclass(frozen=True)
class MergePeople:
    person: PersonId
    into: PersonId


@dataclass(frozen=True)
class DeletePerson:
    person: PersonId


@dataclass(frozen=True)
class DeleteEvening:
    evening: int


@dataclass(frozen=True)
class Undo:
    """Bring back something that was deleted or merged since the server started."""

    deletion: int


AT_THE_TABLE: dict[str, tuple[type, Power]] = {
    "join": (Join, "ask_in"),
    "ask_for_seat": (AskForSeat, "ask_in"),
    "ask_to_show": (AskToShow, "ask_in"),
    "answer_seat": (AnswerSeat, "answer"),
    "approve_all": (ApproveAll, "manage"),
    "add_player": (AddPlayer, "manage"),
    "remove": (Remove, "keep_going"),
    "rename": (Rename, "keep_going"),
    "stand_in": (StandIn, "keep_going"),
    "choose_face": (ChooseFace, "play"),
    "strike": (Strike, "play"),
    "name_leader": (NameLeader, "hand_on_lead"),
    "choose_game": (ChooseGame, "run_match"),
    "add_bots": (AddBots, "run_match"),
    "pin_bot": (PinBot, "run_match"),
    "set_bot_level": (SetBotLevel, "run_match"),
    "check_room": (CheckRoom, "run_match"),
    "end_evening": (EndEvening, "run_match"),
    "readmit": (Readmit, "manage"),
    "change_group": (ChangeGroup, "manage"),
    "rename_person": (RenamePerson, "manage"),
}
"""decisions.py decides these."""

BEYOND_THE_TABLE: dict[str, tuple[type, Power]] = {
    "open_practice": (OpenPractice, "practise"),
    "use_list": (UseList, "choose_list"),
    "answer_unfinished": (AnswerUnfinished, "run_match"),
    "choose_address": (ChooseAddress, "manage"),
    "show_wifi": (ShowWifi, "manage"),
    "lock": (Lock, "manage"),
    "start_afresh": (StartAfresh, "manage"),
    "new_evening": (NewEvening, "manage"),
    "last_evening": (LastEvening, "manage"),
    "new_links": (NewLinks, "manage"),
    "new_group": (NewGroup, "manage"),
    "switch_group": (SwitchGroup, "manage"),
    "delete_group": (DeleteGroup, "manage"),
    "merge_people": (MergePeople, "manage"),
    "delete_person": (DeletePerson, "manage"),
    "delete_evening": (DeleteEvening, "manage"),
    "undo": (Undo, "manage"),
}
"""The server carries these out, since they reach other tables or what is stored."""

FOR_THE_CROWD: dict[str, tuple[type, Power]] = {
    "split": (Split, "manage"),
    "move": (Move, "manage"),
    "start_all": (StartAll, "manage"),
    "pause_all": (PauseAll, "manage"),
    "end_all": (EndAll, "manage"),
    "gather": (Gather, "manage"),
    "hold_tournament": (HoldTournament, "manage"),
    "play_final": (PlayFinal, "run_match"),
}
"""These are about all the tables at once."""

PERMISSIONS = AT_THE_TABLE | BEYOND_THE_TABLE | FOR_THE_CROWD
ACTIONS = {name: kind for name, (kind, _) in PERMISSIONS.items()}
