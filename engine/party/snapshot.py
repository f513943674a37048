"""A table as it stands at one instant: who is present, and so who leads and has which roles."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from kems.engine.game import Actor, Game, Language, Member, PlayerId
from kems.engine.game.pauses import AWAY_PAUSE_MS
from kems.engine.party import turns
from kems.engine.party.group import Group, Person, PersonId
from kems.engine.party.roster import Door, Party, Player
from kems.engine.powers import Power, Role, Roles, has_power

LEADER_AWAY_IN_A_MATCH_MS = 30_000
LEADER_AWAY_OTHERWISE_MS = 120_000

KeyRole = Literal["host", "table_key"]


@dataclass(frozen=True, slots=True)
class Caller:
    """How a screen has identified itself. `device` and `browser` are hashes of secret tokens."""

    device: str
    """Seats belong to devices. A table screen has a device of its own, which never has a seat."""
    browser: str
    """The same for every page of one browser."""
    key: KeyRole | None = None


@dataclass(frozen=True)
class TableSnapshot:
    party: Party
    door: Door
    group: Group
    games: Collection[str]
    """The names of the games that can be chosen."""
    game: Game[Any]
    state: Any
    present_players: Collection[PlayerId]
    """The players whose phones are present."""
    away_since_ms: Mapping[PlayerId, float]
    callers: tuple[Caller, ...]
    """Every screen that is connected."""
    host_is_here: bool
    elsewhere: Mapping[PersonId, bool]
    """Those who are at the crowd's other tables, each with whether their phone is present."""
    phones_may_lead: bool
    language: Language
    seed: str
    now_ms: float

    @cached_property
    def seated(self) -> tuple[PlayerId, ...]:
        return self.game.seated(self.state)

    @cached_property
    def named_in_match(self) -> tuple[PlayerId, ...]:
        """Everyone who has had a part in the match that is on the screens."""
        result = self.game.result(self.state)
        credited = (credit.player for credit in result.credits) if result else ()
        return (*self.seated, *(result.players if result else ()), *credited)

    @property
    def in_match(self) -> bool:
        return self.game.tempo(self.state) not in ("lobby", "over")

    @cached_property
    def leader(self) -> PlayerId | None:
        """The party's leader, or an acting leader if the leader has been away for long.

        An acting leader is a player who is present and had joined before the leader went away.
        """
        leader = self.party.leader
        if self.group.host_leads or not self.phones_may_lead or leader is None:
            return None
        patience_ms = LEADER_AWAY_IN_A_MATCH_MS if self.in_match else LEADER_AWAY_OTHERWISE_MS
        if self.away_ms(leader) < patience_ms:
            return leader
        earlier = (p.id for p in self.party.players if p.joined_ms <= self.away_since_ms[leader])
        return next((player for player in earlier if player in self.present_players), leader)

    def away_ms(self, player: PlayerId) -> float:
        if player in self.present_players:
            return 0.0
        # The game's state also records when an absence began, and that record survives a restart.
        noted_ms = (each.since_ms for each in self.state.absences if each.player == player)
        return self.now_ms - min([self.away_since_ms.get(player, self.now_ms), *noted_ms])

    def is_long_away(self, player: PlayerId) -> bool:
        """True once the player has been away long enough for their seat to be offered to others."""
        return self.away_ms(player) >= AWAY_PAUSE_MS

    def person_of(self, player: Player | None) -> Person | None:
        return self.group.people.get(player.person) if player and player.person else None

    def members(self) -> tuple[Member, ...]:
        places = {player: place for place, player in enumerate(turns.queue(self.party))}
        return tuple(
            Member(p.id, present, bot, places[p.id], p.pinned, p.stand_in, *device)
            for p in self.party.players
            if self.game.phoneless_view or not p.phoneless
            for device in [(p.was, p.phoneless, p.devices_had)]
            for bot in [p.bot or p.stand_in]
            for present in [bot or p.phoneless or p.id in self.present_players]
        )

    def roles(self, caller: Caller) -> Roles:
        player, door = self.party.owners.get(caller.device), self.door
        if caller.browser in self.group.kept_out and caller.key != "host":
            return frozenset({"kept_out"})
        if door.locked and not (caller.key or player or caller.browser in door.admitted):
            return frozenset({"outsider"})
        leads = player is not None and player == self.leader
        held: dict[Role, bool] = {
            "host": caller.key == "host",
            "table_key": caller.key == "table_key",
            "leader": leads and player == self.party.leader,
            "acting_leader": leads and player != self.party.leader,
            "player": player is not None,
            "chosen_screen": caller.browser == door.chosen_screen,
            "watcher": True,
        }
        return frozenset(role for role, is_held in held.items() if is_held)

    def may(self, caller: Caller, power: Power) -> bool:
        return has_power(self.roles(caller), power)

    def actor(self, caller: Caller, shared: bool = False) -> Actor | None:
        """The caller as a game sees it.

        A person whose seat a bot is playing cannot act as a player. They keep the controls if they
        have them, and otherwise the result is None.
        """
        player, roles = self.party.player(self.party.owners.get(caller.device)), self.roles(caller)
        leads, has_key = has_power(roles, "run_match"), has_power(roles, "use_key")
        if player and player.stand_in:
            return Actor(None, leads, has_key, shared) if leads else None
        return Actor(player.id if player else None, leads, has_key, shared)
