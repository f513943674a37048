"""What people share without a screen: bodily signs, and the urge to act when the others do."""

from dataclasses import dataclass, field
from random import Random

from tests.kit.people.finger import sleep_until
from tests.kit.people.wifi import now_ms

SEATS = 4
BEAT_MS = 1400
CARELESS_TEAM = 1
"""It takes a fidget for a sign. If both did, no match would reach its target."""


@dataclass
class Room:
    seed: str
    signing: set[int] = field(default_factory=set)
    """The seats that hold four alike, and show it."""
    frenzy: bool = False
    """Everyone scrambles for card after card, and nobody notices a sign."""
    _began_ms: float = field(default_factory=now_ms)

    async def next_beat(self) -> Random:
        """Everyone who waits wakes together, and draws the same whims."""
        beat = int((now_ms() - self._began_ms) // BEAT_MS) + 1
        await sleep_until(self._began_ms + beat * BEAT_MS)
        return Random(f"{self.seed}/beat {beat}")

    def shows_sign(self, seat: int) -> bool:
        return seat in self.signing and not self.frenzy


def partner_of(seat: int) -> int:
    return (seat + SEATS // 2) % SEATS
