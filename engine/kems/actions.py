"""What a player or a screen with controls can ask for."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.game import PlayerId
from kems.engine.game.settings import SAME, Same
from kems.engine.kems.cards import Card
from kems.engine.kems.round_state import CallName, Seat
from kems.engine.kems.state import GestureName, HeadStart, HouseRules, NextPairs
from kems.engine.kems.timing import PaceName


@dataclass(frozen=True, slots=True)
class SettingChanges:
    """Has a field for each of `Settings` in state.py."""

    target: int | Same | None = SAME
    sweep_after_s: int | Same | None = SAME
    gestures: bool | Same = SAME
    pace: PaceName | Same = SAME
    head_starts: tuple[HeadStart, ...] | Same = SAME
    sweep_when_quiet: bool | Same = SAME
    rules: HouseRules | Same = SAME
    coached: bool | Same = SAME
    eyes_up: bool | Same = SAME


@dataclass(frozen=True, slots=True)
class Configure:
    settings: SettingChanges


@dataclass(frozen=True, slots=True)
class PickPartner:
    player: PlayerId


@dataclass(frozen=True, slots=True)
class SwapSeats:
    first: PlayerId
    second: PlayerId


@dataclass(frozen=True, slots=True)
class ShufflePairs:
    strongest_first: tuple[PlayerId, ...] = ()
    """With this, the strongest is paired with the weakest, and so on. Any left out come last."""


@dataclass(frozen=True, slots=True)
class Sit:
    """Join the lineup or a vacant seat, or leave the lineup to watch."""

    player: PlayerId
    playing: bool
    instead_of: PlayerId | None = None
    """During a match, the absent player whose seat is to be taken."""


@dataclass(frozen=True, slots=True)
class ChoosePairs:
    """How to seat the match after the one that has just ended."""

    pairs: NextPairs


@dataclass(frozen=True, slots=True)
class RevealSign:
    pass


@dataclass(frozen=True, slots=True)
class Guess:
    """A watcher's guess at who will hold four alike when the round ends."""

    seat: Seat | None


@dataclass(frozen=True, slots=True)
class ChangeSign:
    to: Literal["suggestion", "gestures", "own", "last"]
    text: str = ""


@dataclass(frozen=True, slots=True)
class Ready:
    """Agree to this version of the sign, and to the next deal."""

    sign_version: int


@dataclass(frozen=True, slots=True)
class SawSign:
    sign_version: int


@dataclass(frozen=True, slots=True)
class DealNow:
    """Deal without waiting for signs or readiness."""


@dataclass(frozen=True, slots=True)
class Grip:
    pass


@dataclass(frozen=True, slots=True)
class Take:
    placement: int
    give: Card | None = None


@dataclass(frozen=True, slots=True)
class Discard:
    """Put down a card. It names the take that it completes, so it is refused if that take lost."""

    placement: int
    card: Card


@dataclass(frozen=True, slots=True)
class Reach:
    """A `Take` in eyes-up play. It takes whichever card the table screen showed in that slot."""

    slot: int
    give: Card | None = None


@dataclass(frozen=True, slots=True)
class PutDown:
    """The `Discard` that completes a `Reach`."""

    slot: int
    card: Card


@dataclass(frozen=True, slots=True)
class Show:
    """What the table screen has just drawn."""

    placements: tuple[int | None, int | None, int | None, int | None]
    grip_ms: float | None


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class ForceSweep:
    pass


@dataclass(frozen=True, slots=True)
class Call:
    call: CallName
    accused: Seat | None = None
    """The seat named by a motgames."""


@dataclass(frozen=True, slots=True)
class Aim:
    """The first touch of a motgames at the relaxed pace. The `Call` that follows counts from it."""

    accused: Seat


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Give back what the last wrong call cost."""

    penalty: int


@dataclass(frozen=True, slots=True)
class Gesture:
    gesture: GestureName


@dataclass(frozen=True, slots=True)
class DealIn:
    """Let this waiting pair join the match, between two rounds."""

    players: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class Finish:
    """End the match where it stands, and show the winners."""
