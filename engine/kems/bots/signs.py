"""A bot's gestures: its sign when it holds four alike, and bluffs when it does not."""

from random import Random

from kems.engine.kems.actions import Gesture
from kems.engine.kems.bots.levels import Skill
from kems.engine.kems.cards import has_four_alike
from kems.engine.kems.sign_draws import GESTURES
from kems.engine.kems.view import OwnView, PlayView

BETWEEN_GESTURES_MS = 900  # This is long enough for a person to tell two gestures apart.


class Signaller:
    def __init__(self, skill: Skill, rng: Random) -> None:
        self._skill, self._rng = skill, rng
        self._signing = False
        self._made = 0
        """How many of the sign's gestures it has made so far."""
        self._warned = False
        self._free_ms = 0.0
        self.due_ms: float | None = None

    def see(self, play: PlayView, own: OwnView, now_ms: float) -> None:
        if play.calls_open_ms is None:
            return
        signing = has_four_alike(own.hand)
        if signing != self._signing or self.due_ms is None:
            self._signing, self._made = signing, 0
            wait_ms = self._rng.uniform(
                *(self._skill.pace.sign_ms if signing else self._skill.bluff_ms)
            )
            self.due_ms = max(max(now_ms, play.calls_open_ms) + wait_ms, self._free_ms)
        if signing and play.last_call_ms is not None and not self._warned:
            self._warned = True
            self.due_ms = max(min(self.due_ms, now_ms + self._skill.pace.sign_ms[0]), self._free_ms)

    def act(self, own: OwnView, now_ms: float) -> Gesture:
        sign = own.sign.gestures
        self._free_ms = now_ms + BETWEEN_GESTURES_MS
        if not (self._signing and sign):
            self.due_ms = now_ms + self._rng.uniform(*self._skill.bluff_ms)
            return Gesture(self._rng.choice([each for each in GESTURES if each not in sign]))
        gesture = sign[self._made % len(sign)]
        self._made += 1
        if self._made % len(sign):
            self.due_ms = self._free_ms
        else:
            self.due_ms = now_ms + self._rng.uniform(*self._skill.pace.repeat_ms)
        return Gesture(gesture)
