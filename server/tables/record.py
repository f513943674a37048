"""Everything about a table that outlives the process, and its saved form."""

from dataclasses import dataclass, field, fields, replace
from hashlib import sha256
from typing import Any, cast, get_args

import msgspec

from kems.engine.game import Language, PlayerId
from kems.engine.games import GAMES
from kems.engine.party import roster
from kems.engine.party.presence import SeatRequest
from kems.engine.party.roster import Party
from kems.server.store.saves import Parts, Unreadable, parse
from kems.server.tables.messages import LostSeat

DEVICES_REMEMBERED = 200


def device_of(token: str) -> str:
    """Tokens are neither kept nor saved, only this fingerprint of them."""
    return sha256(token.encode()).hexdigest()[:32]


@dataclass
class Asked:
    """One device's asks: the highest id seen, and those that have had no outcome yet."""

    last: int = 0
    unplayed: list[int] = field(default_factory=list)


@dataclass
class Record:
    code: str
    key: str
    seed: str
    language: Language
    party: Party
    opened_s: float
    active_s: float
    clock_ms: float = 0.0
    owners: dict[str, PlayerId] = field(default_factory=dict)
    """The player that each device is."""
    removed: list[str] = field(default_factory=list)
    """Only a table saved in format 1 has any. `lost_seats` holds those removed since."""
    asks: dict[str, Asked] = field(default_factory=dict)
    lost_seats: dict[str, LostSeat] = field(default_factory=dict)
    requests: dict[str, SeatRequest] = field(default_factory=dict)
    """By the device that asks."""
    opened_from: str | None = None
    """The code of the table whose host opened this one."""
    is_practice: bool = False
    """Such a table is never saved."""
    former_owners: dict[str, PlayerId] = field(default_factory=dict)
    """The player that each device with no seat was last."""
    awaits_language: bool = False
    """It takes that of the first host's screen."""

    def __post_init__(self) -> None:
        # Not fields, since each game's state is saved as a part of its own.
        self.states: dict[str, Any] = {}
        self._saved: dict[str, Any] = {}

    def seat(self, device: str, player: PlayerId) -> None:
        self.owners[device] = player
        was = self.former_owners.pop(device, None)
        self.party = roster.change(self.party, player, was=was, phoneless=False)
        self.removed = [other for other in self.removed if other != device]
        self.lost_seats.pop(device, None)
        self.requests.pop(device, None)

    def unseat(self, player: PlayerId, why: LostSeat | None) -> None:
        """With no reason for one who leaves by choice."""
        for device in [device for device, owned in self.owners.items() if owned == player]:
            former = [*self.former_owners.items(), (device, self.owners.pop(device))]
            self.former_owners = dict(former[-DEVICES_REMEMBERED:])
            if why:
                lost = [*self.lost_seats.items(), (device, why)]
                # Those who are kept out are forgotten last.
                lost.sort(key=lambda each: each[1] == "kept_out")
                self.lost_seats = dict(lost[-DEVICES_REMEMBERED:])

    def ask_for_seat(self, device: str, player: PlayerId | None, now_ms: float) -> None:
        self.requests.pop(device, None)
        if player is not None:
            asked = [*self.requests.items(), (device, SeatRequest(round(now_ms * 1000), player))]
            self.requests = dict(asked[-DEVICES_REMEMBERED:])

    def answer(self, request_id: int, approve: bool) -> str:
        """Returns the device that asked."""
        device = next(device for device, asked in self.requests.items() if asked.id == request_id)
        player = self.requests.pop(device).player
        if approve:
            self.unseat(player, "given_away")
            self.seat(device, player)
        return device

    def speak(self, language: Language) -> None:
        self.language, self.awaits_language = language, False
        self.states = {n: GAMES[n].in_language(s, language) for n, s in self.states.items()}

    def follow_host(self, language: str | None) -> None:
        """Take the first host's language, unless the leader has chosen one before that."""
        if self.awaits_language and language in get_args(Language):
            self.awaits_language = False
            if all(GAMES[n].in_language(s, self.language) == s for n, s in self.states.items()):
                self.speak(cast(Language, language))

    def lost_seat(self, device: str) -> LostSeat | None:
        return self.lost_seats.get(device, "removed" if device in self.removed else None)

    def readmit(self) -> None:
        self.lost_seats |= {d: "removed" for d, why in self.lost_seats.items() if why == "kept_out"}

    @staticmethod
    def from_parts(parts: Parts) -> "Record":
        """Raises `Unreadable` for parts that are not a table."""
        record = parse("table", parts.get("table", b""), Record)
        if record.party.game not in GAMES:
            raise Unreadable("table", f"no game is called {record.party.game!r}")
        record.states = {
            name: parse(name, parts[name], game.state_type)
            if name in parts
            else game.create(f"{name}/{record.seed}", record.language, None)
            for name, game in GAMES.items()
        }
        record.take_words(parts)
        return record

    def take_words(self, parts: Parts) -> list[str]:
        """Take each of these word lists unless that would replace another, and tell which."""
        taken = []
        for name, game in GAMES.items():
            for list_name in game.word_lists:
                if (part := f"{name}.{list_name}") in parts:
                    words = parse(part, parts[part], tuple[str, ...])
                    if getattr(self.states[name], list_name) in ((), words):
                        self.states[name] = replace(self.states[name], **{list_name: words})
                        taken.append(part)
        return taken

    def clear(self) -> None:
        """An empty table with the same links. Each game keeps what it finds worth keeping."""
        self.party = Party(self.party.game, joined=self.party.joined)
        for player in list(self.owners.values()):
            self.unseat(player, "afresh")
        self.removed, self.requests = [], {}
        self.seed = sha256(self.seed.encode()).hexdigest()
        self.states = {
            name: game.create(f"{name}/{self.seed}", self.language, self.states.get(name))
            for name, game in GAMES.items()
        }

    def is_unsaved(self) -> bool:
        return any(state is not self._saved.get(name) for name, state in self.states.items())

    def changed_parts(self) -> Parts:
        """The table's part, and each state and word list that is not the one last handed out."""
        changed: dict[str, object] = {"table": self}
        for name, state in self.states.items():
            if state is not (saved := self._saved.get(name)):
                changed[name] = rest = {f.name: getattr(state, f.name) for f in fields(state)}
                for list_name in GAMES[name].word_lists:
                    if (words := rest.pop(list_name)) is not getattr(saved, list_name, None):
                        changed[f"{name}.{list_name}"] = words
        self._saved = dict(self.states)
        return {name: msgspec.json.encode(part) for name, part in changed.items()}
