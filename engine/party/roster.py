"""The people at one table, and the game they have chosen."""

from dataclasses import dataclass, replace
from typing import Literal

from kems.engine.game import BotLevel, Credit, MatchResult, PlayerId
from kems.engine.party import names

MOST_PEOPLE = 30
FACES = 12
BOT_NAMES = ("Bip", "Bolt", "Chip", "Volt", "Pixel", "Robo", "Turbo", "Watt", "Zap", "Nano")

JoinRefusal = Literal["name_empty", "name_taken", "name_too_long", "table_full", "table_locked"]


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    name: str
    face: int
    bot: bool = False
    stand_in: bool = False
    """A bot is playing this person's seat."""


@dataclass(frozen=True, slots=True)
class Party:
    game: str
    players: tuple[Player, ...] = ()
    """In order of joining."""
    joined: int = 0
    """How many have ever joined, so that no id is used twice."""
    locked: bool = False
    bot_level: BotLevel = "normal"
    standings: tuple[Credit, ...] = ()
    latest: MatchResult | None = None
    """As it was last counted."""
    latest_game: str = ""

    def player(self, player_id: PlayerId | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def named(self, name: str) -> Player | None:
        like = names.likeness(name)
        return next((each for each in self.players if names.likeness(each.name) == like), None)


def join(party: Party, typed_name: str) -> Party | JoinRefusal:
    name = names.tidy(typed_name)
    if not names.likeness(name):
        return "name_empty"
    if names.is_too_long(name):
        return "name_too_long"
    if party.named(name):
        return "name_taken"
    return "table_locked" if party.locked else _add(party, name, bot=False)


def add_bot(party: Party) -> Party | JoinRefusal:
    name = next((name for name in BOT_NAMES if not party.named(name)), None)
    return _add(party, name, bot=True) if name else "table_full"


def remove(party: Party, player_id: PlayerId) -> Party:
    return replace(party, players=tuple(each for each in party.players if each.id != player_id))


def stand_in(party: Party, player_id: PlayerId, on: bool) -> Party:
    players = (replace(p, stand_in=on) if p.id == player_id else p for p in party.players)
    return replace(party, players=tuple(players))


def _add(party: Party, name: str, bot: bool) -> Party | JoinRefusal:
    if len(party.players) >= MOST_PEOPLE:
        return "table_full"
    faces = [player.face for player in party.players]
    player = Player(PlayerId(party.joined + 1), name, min(range(FACES), key=faces.count), bot)
    return replace(party, players=(*party.players, player), joined=player.id)
