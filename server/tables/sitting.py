"""A sitting: one group's party at one table on one evening, with the state of each game."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from kems.engine.game import Game, Language, MatchResult
from kems.engine.games import GAMES
from kems.engine.party.roster import Party


@dataclass
class Sitting:
    id: str
    """Part of the id of each of its results."""
    seed: str
    party: Party
    evening: int = 0
    """The evening that it belonged to, once that has ended."""
    played_s: float | None = None
    """When somebody last played, by the wall clock and to the minute."""
    began_by_clock: bool = False
    """The evening before it ended for lack of play, and not by the host's hand."""
    recorded: MatchResult | None = None
    """The finished match that is on the screens, as it stands in the group's results."""
    states: dict[str, Any] = field(default_factory=dict)
    """By game. Each is saved as a part of its own."""

    @staticmethod
    def after(earlier: "Sitting | None", language: Language, entropy: Random) -> "Sitting":
        """An empty one. Each game keeps what it finds worth keeping, such as its settings."""
        seed, before = entropy.randbytes(32).hex(), earlier.states if earlier else {}
        states = {n: g.create(f"{n}/{seed}", language, before.get(n)) for n, g in GAMES.items()}
        party = Party(next(iter(GAMES)))
        if earlier:
            party = Party(earlier.party.game, bot_level=earlier.party.bot_level)
        return Sitting(entropy.randbytes(8).hex(), seed, party, states=states)

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.party.game]

    @property
    def state(self) -> Any:
        return self.states[self.party.game]

    @property
    def in_match(self) -> bool:
        return self.game.tempo(self.state) not in ("lobby", "over")

    def speak(self, language: Language) -> None:
        self.states = {n: GAMES[n].in_language(s, language) for n, s in self.states.items()}

    def speaks(self, language: Language) -> bool:
        return all(GAMES[n].in_language(s, language) == s for n, s in self.states.items())
