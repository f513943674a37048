"""A bot's calls: games and dobbelgames on its partner's sign, motgames on suspicion."""

from random import Random

from kems.engine.kems.actions import Call
from kems.engine.kems.bots.codebreaker import Codebreaker, Faces
from kems.engine.kems.bots.levels import Skill
from kems.engine.kems.bots.memory import CardMemory, revealed
from kems.engine.kems.cards import has_four_alike
from kems.engine.kems.round_state import JudgedCall, Seat, Team
from kems.engine.kems.state import GestureName
from kems.engine.kems.view import OwnView, PlayView

CALL_AGAIN_MS = 2_000  # A verdict comes far sooner, so only a void call is ever repeated.
# People mostly take a rank that they already hold, so three takes suggest four alike.
TELLING_RUN = 3
REPEATED_WITHIN_MS = 8_000


class Caller:
    def __init__(
        self, skill: Skill, rng: Random, memory: CardMemory, codes: Codebreaker, teams: int
    ) -> None:
        self._skill, self._rng, self._memory, self._codes = skill, rng, memory, codes
        self._teams = teams
        self.faces = Faces()
        self._since_take: dict[int, dict[GestureName, float]] = {}
        self._seen_signing: set[int] = set()
        self._partner_ms: float | None = None
        self._suspects: dict[tuple[Seat, int], float] = {}
        """When to accuse a seat, provided that it still seems to hold a run of that length."""
        self._free_ms = 0.0

    @property
    def due_ms(self) -> float | None:
        times = [*self._suspects.values(), *filter(None, [self._partner_ms])]
        return max(min(times), self._free_ms) if times else None

    def saw_take(self, seat: Seat, own: OwnView, now_ms: float) -> None:
        if self._is_opponent(seat, own):
            self._since_take[seat] = {}
            if self._memory.longest_run(seat, own.hand) >= TELLING_RUN:
                self._suspect(seat, TELLING_RUN, now_ms)

    def saw_gesture(self, seat: Seat, gesture: GestureName, own: OwnView, shown_ms: float) -> None:
        if self._is_opponent(seat, own):
            if self._rng.random() < self._skill.watches:
                self._weigh_gesture(seat, gesture, shown_ms)
        elif seat != own.seat and own.sign.gestures in self.faces.saw(seat, gesture, shown_ms):
            pace, spotted = self._skill.pace, self._rng.random() < self._skill.spots_sign
            call_ms = shown_ms + self._rng.uniform(*(pace.call_ms if spotted else pace.sink_in_ms))
            self._partner_ms = min(call_ms, self._partner_ms or call_ms)

    def heard(self, verdict: JudgedCall, own: OwnView) -> None:
        """A call counted. If play goes on it was wrong, and says who does not hold four."""
        if verdict.accused is not None:
            if verdict.accused in self._seen_signing:
                self._codes.start_over(Team(verdict.accused % self._teams))
            self._since_take.pop(verdict.accused, None)
            self._suspects = {
                case: ms for case, ms in self._suspects.items() if case[0] != verdict.accused
            }
        if verdict.seat == own.seat and verdict.accused is None:
            self._partner_ms = None

    def act(self, play: PlayView, own: OwnView, now_ms: float) -> Call | None:
        if self._partner_ms is not None and self._partner_ms <= now_ms:
            self._free_ms = now_ms + CALL_AGAIN_MS
            return Call("double" if has_four_alike(own.hand) else "games")
        seat, run = case = min(self._suspects, key=self._suspects.__getitem__)
        del self._suspects[case]
        in_sight = (*own.hand, *(each.card for each in revealed(play.slots, now_ms)))
        if self._memory.longest_run(seat, in_sight) < run:
            return None
        self._free_ms = now_ms + CALL_AGAIN_MS
        return Call("counter", seat)

    def _is_opponent(self, seat: Seat, own: OwnView) -> bool:
        return seat % self._teams != own.seat % self._teams

    def _weigh_gesture(self, seat: Seat, gesture: GestureName, shown_ms: float) -> None:
        if self._codes.sign_of(Team(seat % self._teams)) in self.faces.saw(seat, gesture, shown_ms):
            self._seen_signing.add(seat)
            self._suspect(seat, 0, shown_ms)
        made = self._since_take.get(seat, {})
        insistent = gesture in made and shown_ms - made[gesture] <= REPEATED_WITHIN_MS
        made[gesture] = shown_ms
        if insistent and self._rng.random() < self._skill.hunch:
            self._suspect(seat, 1, shown_ms)

    def _suspect(self, seat: Seat, run: int, since_ms: float) -> None:
        accuse_ms = since_ms + self._rng.uniform(*self._skill.pace.accuse_ms)
        self._suspects.setdefault((seat, run), accuse_ms)
