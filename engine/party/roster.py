"""The party at one table: its players, the devices that hold their seats, and who asks to come."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from kems.engine.game import BotLevel, PlayerId
from kems.engine.party.group import PersonId

MOST_PEOPLE = 120
DEPARTED_KEPT = 40
DEVICES_REMEMBERED = 300
BOT_NAMES = ("Bip", "Bolt", "Chip", "Volt", "Pixel", "Robo", "Turbo", "Watt", "Zap", "Nano")

LostSeat = Literal["removed", "kept_out", "given_away", "taken_back", "afresh"]
RequestKind = Literal["seat", "join", "rename", "watch", "table_screen"]


@dataclass(frozen=True, slots=True)
class Player:
    """A person's place at this table, or a bot. The group has the person's name and face."""

    id: PlayerId
    person: PersonId | None = None
    bot_name: str = ""
    stand_in: bool = False
    """A bot is playing this person's seat."""
    pinned: bool = False
    last_match: int = 0
    """The number of the last match that they played, or of the last that began before they came."""
    streak: int = 0
    """How many matches they have played since they last sat one out."""
    was: PlayerId | None = None
    """The player that this device was before. It may have seen that player's secrets."""
    phoneless: bool = False
    """The host added them by name, and no device has been given their seat."""
    joined_ms: float = 0.0
    devices_had: int = 0
    """How many times a device has taken this seat."""

    @property
    def bot(self) -> bool:
        return self.person is None


@dataclass(frozen=True, slots=True)
class Request:
    """Something that a screen has asked for, and that somebody else must approve."""

    id: int
    """When it was made, in microseconds on the table's clock."""
    kind: RequestKind
    device: str
    browser: str
    player: PlayerId | None = None
    """Whose seat or name it is about."""
    name: str = ""


@dataclass(frozen=True, slots=True)
class Door:
    """Who may come to a table. It is kept when a new party begins there."""

    locked: bool = False
    admitted: tuple[str, ...] = ()
    """The browsers that were there when it was locked, or that the host has let in since."""
    chosen_screen: str | None = None
    """The browser that the host or the leader has made the table's screen."""


@dataclass(frozen=True, slots=True)
class Party:
    game: str
    players: tuple[Player, ...] = ()
    """In order of joining."""
    departed: tuple[Player, ...] = ()
    """Those who have left. One who comes back has the same id and the same turn in the queue."""
    joined: int = 0
    """How many have ever joined, so that no id is given to two players."""
    bot_level: BotLevel = "normal"
    matches: int = 0
    latest_match: tuple[str, int] | None = None
    """The game and the number of the match that `matches` counted last."""
    leader: PlayerId | None = None
    podium: bool = False
    owners: dict[str, PlayerId] = field(default_factory=dict)
    """The player that each device plays as."""
    former_owners: dict[str, PlayerId] = field(default_factory=dict)
    """For each device that has lost its seat, the player that it last played as."""
    lost_seats: dict[str, LostSeat] = field(default_factory=dict)
    requests: tuple[Request, ...] = ()
    watched_screen: str | None = None
    """The browser of the table screen that was chosen, or first played on, this evening."""

    def player(self, player_id: PlayerId | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def player_for(self, person: PersonId) -> Player | None:
        return next((player for player in self.players if player.person == person), None)

    def request_of(self, device: str) -> Request | None:
        return next((request for request in self.requests if request.device == device), None)

    @property
    def people(self) -> list[PersonId]:
        return [player.person for player in self.players if player.person]


def add(party: Party, person: PersonId | None, **details: Any) -> Party:
    """Add a player at the end of the list. With no person, the player is a bot."""
    player = next((each for each in party.departed if person and each.person == person), None)
    if player is None:
        player = Player(PlayerId(party.joined + 1), person, last_match=party.matches)
    return replace(
        party,
        players=(*party.players, replace(player, **details)),
        departed=tuple(each for each in party.departed if each.id != player.id),
        joined=max(party.joined, player.id),
    )


def remove(
    party: Party, player_id: PlayerId, why: LostSeat | None, named: Collection[PlayerId]
) -> Party:
    """`why` is None for one who leaves by choice.

    The match still refers to the players in `named`, so they are never dropped from `departed`.
    """
    gone = [replace(p, stand_in=False, phoneless=False) for p in party.players if p.id == player_id]
    departed = [p for p in (*party.departed, *gone) if p.id in named or not p.bot]
    forgotten = [p for p in departed if p.id not in named][:-DEPARTED_KEPT]
    return replace(
        unseat(party, player_id, why),
        players=tuple(each for each in party.players if each.id != player_id),
        departed=tuple(each for each in departed if each not in forgotten),
        leader=None if party.leader == player_id else party.leader,
    )


def change(party: Party, player_id: PlayerId, **changes: Any) -> Party:
    players = (replace(p, **changes) if p.id == player_id else p for p in party.players)
    return replace(party, players=tuple(players))


def seat(party: Party, device: str, player_id: PlayerId) -> Party:
    was = party.owners.get(device) or party.former_owners.get(device)
    had = sum(player.devices_had for player in party.players if player.id == player_id)
    party = change(party, player_id, was=was, phoneless=False, devices_had=had + 1)
    return replace(
        withdraw(party, device),
        owners=party.owners | {device: player_id},
        former_owners={d: was for d, was in party.former_owners.items() if d != device},
        lost_seats={d: why for d, why in party.lost_seats.items() if d != device},
    )


def unseat(party: Party, player_id: PlayerId, why: LostSeat | None) -> Party:
    devices = [device for device, owned in party.owners.items() if owned == player_id]
    former = party.former_owners | dict.fromkeys(devices, player_id)
    lost = party.lost_seats | (dict.fromkeys(devices, why) if why else {})
    return replace(
        party,
        owners={device: owned for device, owned in party.owners.items() if owned != player_id},
        former_owners=dict(list(former.items())[-DEVICES_REMEMBERED:]),
        lost_seats=dict(list(lost.items())[-DEVICES_REMEMBERED:]),
    )


def ask(party: Party, request: Request) -> Party:
    """A device has one request at a time."""
    requests = (*withdraw(party, request.device).requests, request)
    return replace(party, requests=requests[-DEVICES_REMEMBERED:])


def withdraw(party: Party, device: str) -> Party:
    return replace(party, requests=tuple(r for r in party.requests if r.device != device))


def joined_by(earlier: Party, playing: Collection[PlayerId], tonight: Party) -> Party:
    """A party of those `playing` an earlier evening's match and everyone who has come tonight."""
    party = replace(earlier, leader=None)
    for player in earlier.players:
        if player.id not in playing:
            party = remove(party, player.id, None, playing)
    for player in tonight.players:
        if player.person and not party.player_for(player.person):
            party = add(party, player.person, phoneless=player.phoneless)
    for device, owned in tonight.owners.items():
        here = tonight.player(owned)
        if there := here and here.person and party.player_for(here.person):
            party = seat(unseat(party, there.id, None), device, there.id)
    return party
