"""A sitting: one group's party at one table on one evening, with the state of each game."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from kems.engine.crowd.tournament import Tournament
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
    """The number of this sitting's evening. It is set when that evening ends."""
    played_s: float | None = None
    """When somebody last played, by the wall clock and to the minute."""
    began_by_clock: bool = False
    """True if the evening before ended because nobody played, and not because the host ended it."""
    recorded: MatchResult | None = None
    """The finished match that is on the screens, as it was last stored in the group's results."""
    tournament: Tournament | None = None
    all_paused: bool = False
    """The host has paused every table. Only the first table uses this and `tournament`."""
    states: dict[str, Any] = field(default_factory=dict)
    """Each game's state, by the game's name. Each is saved as a separate part."""

    @staticmethod
    def after(earlier: "Sitting | None", language: Language, entropy: Random) -> "Sitting":
        """A new sitting with no players. Each game may carry things over, such as its settings."""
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

    @property
    def in_tournament(self) -> bool:
        return self.tournament is not None and self.tournament.stage != "over"

    @property
    def is_unfinished(self) -> bool:
        return self.in_match or self.in_tournament

    def speak(self, language: Language) -> None:
        self.states = {n: GAMES[n].words.in_language(s, language) for n, s in self.states.items()}

    def speaks(self, language: Language) -> bool:
        return all(GAMES[n].words.in_language(s, language) == s for n, s in self.states.items())
