"""The outcome of an action for the party."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.game import PlayerId, Refusal
from kems.engine.party.group import Group
from kems.engine.party.roster import Door, Party

PartyRefusal = Literal[
    "already_joined",
    "malformed",
    "name_empty",
    "name_is_fixed",
    "name_taken",
    "name_too_long",
    "needs_approval",
    "no_such_player",
    "not_allowed",
    "not_now",
    "seat_in_use",
    "table_full",
    "too_soon",
]


@dataclass(frozen=True, slots=True)
class Outcome:
    """Whatever is None stays as it was. A refusal can come with a change, such as a request."""

    party: Party | None = None
    door: Door | None = None
    group: Group | None = None
    refusal: Refusal | None = None
    turned_down: tuple[str, ...] = ()
    """The devices whose requests were answered with no."""


def refuse(code: PartyRefusal, player: PlayerId | None = None) -> Outcome:
    return Outcome(refusal=Refusal(code, player))
