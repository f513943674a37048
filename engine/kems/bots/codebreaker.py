"""Working out another pair's on-screen sign, from the hands shown when a round ends."""

from collections import Counter, defaultdict

from kems.engine.kems.bots.levels import VERDICT_MS
from kems.engine.kems.round_state import Seat, Team
from kems.engine.kems.state import GestureName
from kems.engine.kems.view import ResultView

Gestures = tuple[GestureName, ...]

IN_A_ROW_MS = 4_000


class Faces:
    """The gestures seen in one round."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[GestureName, float]] = {}
        self.log: list[tuple[int, Gestures, float]] = []

    def saw(self, seat: Seat, gesture: GestureName, at_ms: float) -> list[Gestures]:
        """The signs that this gesture could complete: itself, and the last two in a row."""
        readings: list[Gestures] = [(gesture,)]
        before = self._last.get(seat)
        if before and before[0] != gesture and at_ms - before[1] <= IN_A_ROW_MS:
            readings.append((before[0], gesture))
        self._last[seat] = (gesture, at_ms)
        self.log += [(seat, reading, at_ms) for reading in readings]
        return readings


class Codebreaker:
    """Over a match, it looks for gestures that a pair makes with four alike and never without."""

    def __init__(self, rounds_needed: int | None) -> None:
        self._rounds_needed = rounds_needed
        self._rounds_seen: defaultdict[int, Counter[Gestures]] = defaultdict(Counter)

    def review(self, faces: Faces, result: ResultView, ended_ms: float) -> None:
        teams = len(result.hands) // 2
        with_four: set[tuple[int, Gestures]] = set()
        without: set[tuple[int, Gestures]] = set()
        for seat, reading, at_ms in faces.log:
            held_ms = result.four_held_ms[seat]
            # The bot hears of the round's end late, so a quick sign could seem to precede the four.
            had_four = held_ms is not None and at_ms >= ended_ms - held_ms - VERDICT_MS
            (with_four if had_four else without).add((seat % teams, reading))
        for team, reading in sorted(with_four):
            self._rounds_seen[team][reading] += 1
        for team, reading in without:
            del self._rounds_seen[team][reading]

    def start_over(self, team: Team) -> None:
        self._rounds_seen[team].clear()

    def sign_of(self, team: Team) -> Gestures | None:
        seen = self._rounds_seen[team]
        best = max(seen, key=lambda reading: (seen[reading], len(reading)), default=None)
        if best is None or self._rounds_needed is None or seen[best] < self._rounds_needed:
            return None
        return best
