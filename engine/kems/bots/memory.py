"""Where a bot believes that cards have gone in this round. It misses some and forgets others."""

from collections.abc import Iterable
from random import Random

from kems.engine.kems.bots.levels import Skill
from kems.engine.kems.cards import RANKS, Card, rank
from kems.engine.kems.round_state import Placement, Seat

SWEPT = Seat(-1)


def revealed(slots: Iterable[Placement | None], now_ms: float) -> list[Placement]:
    """A view names a card before the screens show it, and a bot must not look that early."""
    return [each for each in slots if each and each.reveal_ms <= now_ms]


class CardMemory:
    def __init__(self, skill: Skill, rng: Random) -> None:
        self._skill, self._rng = skill, rng
        self._places: dict[str, dict[Card, int]] = {each: {} for each in RANKS}

    def saw_go(self, card: Card, place: Seat) -> None:
        """The card went from the table to a seat, or was `SWEPT`."""
        self.forget(card)
        if self._rng.random() < self._skill.watches:
            self._places[rank(card)][card] = place

    def saw_sweep(self, cards: Iterable[Card]) -> None:
        for card in [card for places in self._places.values() for card in places]:
            if self._rng.random() >= self._skill.recalls:
                self.forget(card)
        for card in cards:
            self.saw_go(card, SWEPT)

    def forget(self, card: Card) -> None:
        self._places[rank(card)].pop(card, None)

    def places_of(self, wanted: str) -> list[int]:
        """One entry for each remembered card of that rank."""
        return list(self._places[wanted].values())

    def longest_run(self, seat: Seat, ruled_out: Iterable[Card]) -> int:
        """The most cards of one rank that the seat took, among ranks it could hold all four of."""
        dead = set(map(rank, ruled_out))
        return max(
            (
                len(places)
                for each, places in self._places.items()
                if each not in dead and set(places.values()) == {seat}
            ),
            default=0,
        )
