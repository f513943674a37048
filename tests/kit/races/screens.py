"""The screens of a virtual race: their frames, their timers, and the wires that they poll over."""

from collections.abc import Callable
from math import ceil
from typing import Any

from kems.engine.kems.round_state import Placement
from kems.server.tables.messages import View
from tests.kit.races.racer import USUAL_FPS, Racer
from tests.kit.virtual.phone import DozingPhone, Wire
from tests.kit.virtual.world import World

TIMER_LAG_MS = 1.0
"""The most that a page's timer fires late."""
POWER_SAVING_FPS = 30
POWER_SAVING_TIMERS_MS = 30.0


class PollingWire(Wire):
    """One request at a time: what comes while one is out waits, and leaves with the next."""

    def __init__(self, world: World, there: Wire, back: Wire) -> None:
        super().__init__(world, there.delay_ms)
        self._back_ms = back.delay_ms
        self._leaves_ms = self._free_ms = -1.0

    def _arrival_ms(self, now_ms: float) -> float:
        if now_ms <= self._leaves_ms:
            return self.busy_until_ms
        self._leaves_ms = max(now_ms, self._free_ms)
        arrival_ms = super()._arrival_ms(self._leaves_ms)
        self._free_ms = arrival_ms + self._back_ms()
        return arrival_ms


class PageTimers:
    """The world's time, with timers that fire a little late, or on a grid to save power."""

    def __init__(self, world: World, grid_ms: float) -> None:
        self._world, self.rng, self._grid_ms = world, world.rng, grid_ms

    @property
    def now_ms(self) -> float:
        return self._world.now_ms

    def at(self, when_ms: float, act: Callable[..., None], *args: Any) -> None:
        if self._grid_ms:
            when_ms = ceil(when_ms / self._grid_ms) * self._grid_ms
        self._world.at(when_ms + TIMER_LAG_MS * self.rng.random(), act, *args)


class VirtualRacer(Racer, DozingPhone):
    """With no frame rate, it shows a card the instant that it is due."""

    def __init__(self, world: World, fps: int | None) -> None:
        super().__init__(world, key=world.tables.host_key)
        self.timeline = PageTimers(world, POWER_SAVING_TIMERS_MS * (fps == POWER_SAVING_FPS))
        self.frame_ms = round(1000 / (fps or USUAL_FPS))
        self._fps, self._first_frame_ms = fps, 100 * world.rng.random()

    def poll(self) -> None:
        up, down = self.up, self.down
        self.up, self.down = PollingWire(self.world, up, down), PollingWire(self.world, down, up)

    def is_polling(self) -> bool:
        return isinstance(self.up, PollingWire)

    def _on_sent(self, connection: str, event: str, message: Any) -> None:
        """A race counts as decided when the server sends the verdict."""
        if event == "reply" and message.id in self.unanswered:
            self.on_reply(message)
        else:
            super()._on_sent(connection, event, message)

    def _next_frame(self, act: Callable[..., None], *args: Any) -> None:
        now_ms = self.world.now_ms
        wait_ms = (self._first_frame_ms - now_ms) % (1000 / self._fps) if self._fps else 0.0
        self.world.at(now_ms + wait_ms, act, *args)


class SharedScreen(VirtualRacer):
    """A table screen that reports what it shows, for a match with eyes up."""

    _play: Any = None
    _reported: object = None

    def connect(self) -> None:
        self.table = "upright"
        super().connect()

    def on_view(self, view: View) -> None:
        super().on_view(view)
        self._play = view.game.match and view.game.match.play
        self._next_frame(self._report)

    def _show(self, card: Placement, reveal_ms: float, held_back_ms: float) -> None:
        super()._show(card, reveal_ms, held_back_ms)
        self._report()

    def _report(self) -> None:
        if not (self._play and self._play.slots):
            return
        shown = [card.id if card and card.id in self.shown else None for card in self._play.slots]
        report = {"placements": shown, "grip_ms": self._play.grip_ms if any(shown) else None}
        if report != self._reported:
            self._reported = report
            self.ask("kems", "show", report)
