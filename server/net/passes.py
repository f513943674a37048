"""A pass is a short code that gives a key to another screen. It works once, and soon expires."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from kems.server.tables.tables import CODE_LETTERS

PASS_LETTERS = 8
PASS_LASTS_S = 120
UNSHOWN_LASTS_S = 8


class Pass(Struct, frozen=True):
    code: str


class Passes:
    """Only the newest pass works, and only while its page keeps reporting that it is on screen."""

    def __init__(
        self, entropy: Random, steady_ms: Callable[[], float], wall_s: Callable[[], float]
    ) -> None:
        self._entropy, self._steady_ms, self._wall_s = entropy, steady_ms, wall_s
        self._code = self._path = ""
        self._made_ms = self._made_s = self._shown_ms = 0.0

    def make(self, path: str) -> Pass:
        self._code = "".join(self._entropy.choices(CODE_LETTERS, k=PASS_LETTERS))
        self._path, self._made_s = path, self._wall_s()
        self._made_ms = self._shown_ms = self._steady_ms()
        return Pass(self._code)

    def is_still_shown(self, code: str) -> bool:
        """Note that the pass is still on screen. False if it is used, replaced or expired."""
        if works := self._works(code):
            self._shown_ms = self._steady_ms()
        return works

    def redeem(self, code: str) -> str | None:
        """Use up the pass, and return a page's path with the key in it. None if it is not valid."""
        path = self._path if self._works(code.strip().upper()) else None
        self.end(code.strip().upper())
        return path

    def end(self, code: str) -> None:
        if code == self._code:
            self._code = ""

    def _works(self, code: str) -> bool:
        now_ms = self._steady_ms()
        # We check both clocks: the steady one stops while the laptop sleeps, and the wall clock can
        # be set back.
        age_s = max((now_ms - self._made_ms) / 1000, self._wall_s() - self._made_s)
        is_fresh = age_s < PASS_LASTS_S and now_ms - self._shown_ms < UNSHOWN_LASTS_S * 1000
        return is_fresh and bool(self._code) and code == self._code
