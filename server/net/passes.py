"""A pass hands a key to another screen. It can be typed, works once, and soon runs out."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from kems.server.tables.tables import CODE_LETTERS

PASS_LETTERS = 8
PASS_LASTS_S = 120


class Pass(Struct, frozen=True):
    code: str
    lasts_s: int


class Passes:
    """Only the newest one works."""

    def __init__(
        self, entropy: Random, steady_ms: Callable[[], float], wall_s: Callable[[], float]
    ) -> None:
        self._entropy, self._steady_ms, self._wall_s = entropy, steady_ms, wall_s
        self._code, self._path, self._made_ms, self._made_s = "", "", 0.0, 0.0

    def make(self, path: str) -> Pass:
        self._code = "".join(self._entropy.choices(CODE_LETTERS, k=PASS_LETTERS))
        self._path, self._made_ms, self._made_s = path, self._steady_ms(), self._wall_s()
        return Pass(self._code, PASS_LASTS_S)

    def redeem(self, code: str) -> str | None:
        """The path of the page, with its key."""
        # The steady clock stands still in a laptop's sleep, and the wall clock can be set back.
        age_s = max((self._steady_ms() - self._made_ms) / 1000, self._wall_s() - self._made_s)
        is_right = self._code and code.strip().upper() == self._code and age_s < PASS_LASTS_S
        if not is_right:
            return None
        self._code = ""
        return self._path

    def end(self, code: str) -> None:
        if code == self._code:
            self._code = ""
