"""The screens of a virtual race, and the wires that they talk over."""

from collections.abc import Callable
from math import ceil
from typing import Any

from kems.engine.kems.round_state import Placement
from kems.engine.kems.timing import EMPTY_PLACE_MS
from kems.server.tables.messages import View
from scripts.benchmarks import profiles
from scripts.benchmarks.rooms import POWER_SAVING_FPS, POWER_SAVING_TIMERS_MS
from tests.kit.virtual.phone import DozingPhone, Wire
from tests.kit.virtual.world import World

USUAL_FPS = 60

OnShown = Callable[[float, float], None]
"""Takes the time of the card's frame, and how long the page had held the card back."""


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
        self._world.at(when_ms + profiles.TIMER_LAG_MS * self.rng.random(), act, *args)


class Racer(DozingPhone):
    """Shows each card as the client does. With no frame rate, the instant that it is due."""

    def __init__(self, world: World, half_trip_ms: float, fps: int | None) -> None:
        super().__init__(world, key=world.tables.host_key)
        self.timeline = PageTimers(world, POWER_SAVING_TIMERS_MS * (fps == POWER_SAVING_FPS))
        self.half_trip_ms = half_trip_ms
        self.frame_ms = round(1000 / (fps or USUAL_FPS))
        self._fps, self._first_frame_ms = fps, 100 * world.rng.random()
        self._announced: set[int] = set()
        self._shown: dict[int, tuple[float, float]] = {}
        self._awaited: dict[int, OnShown] = {}

    def poll(self) -> None:
        up, down = self.up, self.down
        self.up, self.down = PollingWire(self.world, up, down), PollingWire(self.world, down, up)

    def is_polling(self) -> bool:
        return isinstance(self.up, PollingWire)

    def shown_ms(self, card: Placement) -> float | None:
        return self._shown[card.id][0] if card.id in self._shown else None

    def when_shown(self, card: Placement, act: OnShown) -> None:
        if card.id in self._shown:
            act(*self._shown[card.id])
        else:
            self._awaited[card.id] = act

    def on_view(self, view: View) -> None:
        play, now_ms = view.game.match and view.game.match.play, self.world.now_ms
        for card in play.slots if play and play.grip_ms is not None else ():
            if card and card.id not in self._announced:
                self._announced.add(card.id)
                reveal_ms = max(card.reveal_ms, play.grip_ms)
                # A phone leaves the place empty for a while before it shows a discard.
                notice_ms = EMPTY_PLACE_MS if reveal_ms > play.grip_ms else 0
                due_ms = max(now_ms + notice_ms, self.world_ms(reveal_ms))
                self.timeline.at(
                    due_ms, self._next_frame, self._show, card, reveal_ms, due_ms - now_ms
                )

    def _next_frame(self, act: Callable[..., None], *args: Any) -> None:
        now_ms = self.world.now_ms
        wait_ms = (self._first_frame_ms - now_ms) % (1000 / self._fps) if self._fps else 0.0
        self.world.at(now_ms + wait_ms, act, *args)

    def _show(self, card: Placement, reveal_ms: float, held_back_ms: float) -> None:
        self.draw(reveal_ms)
        self._shown[card.id] = self.world.now_ms, held_back_ms
        if act := self._awaited.pop(card.id, None):
            act(*self._shown[card.id])


class SharedScreen(Racer):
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
        shown = [card.id if card and card.id in self._shown else None for card in self._play.slots]
        report = {"placements": shown, "grip_ms": self._play.grip_ms if any(shown) else None}
        if report != self._reported:
            self._reported = report
            self.ask("kems", "show", report)
