"""What is saved of a table itself, whoever sits there: its code, its key and its door."""

from dataclasses import dataclass, field
from hashlib import sha256

from kems.engine.game import Language
from kems.engine.party.roster import Door


def device_of(token: str) -> str:
    """A hash of the token. The server keeps and saves only this, never the token itself."""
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
    """The table's own key. It runs matches at this table alone, and is never the host key."""
    language: Language
    awaits_language: bool = False
    """True if the table will take the language of the first screen that connects with a key."""
    clock_ms: float = 0.0
    asks: dict[str, Asked] = field(default_factory=dict)
    door: Door = field(default_factory=Door)
