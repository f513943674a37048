"""The arena in virtual time, where the truth about every touch and frame is known."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from kems.engine.arbiter.queue import REACTION_MS
from tests.kit.races.arena import Arena
from tests.kit.races.conditions import PLAIN, Conditions, read_recording
from tests.kit.races.links import PHONES, Way, links
from tests.kit.races.race import Race, Touch
from tests.kit.races.racer import Racer
from tests.kit.races.screens import SharedScreen, VirtualRacer
from tests.kit.virtual.driver import VirtualDriver

LOBBY_MS = 10_000


class VirtualArena(Arena):
    phones: list[VirtualRacer]
    planned_ahead_ms = 0.0

    def __init__(self, driver: VirtualDriver, profile: str, conditions: Conditions) -> None:
        self.driver, self.world, self.conditions = driver, driver.world, conditions
        rng = self.rng = self.world.rng
        self._hosts_share, ways = rng.random(), links(profile, rng)
        rates = rng.sample(list(islice(cycle(conditions.frames_per_s or [None]), PHONES)), PHONES)
        self.phones = [
            self._racer(VirtualRacer, *link, fps) for link, fps in zip(ways, rates, strict=True)
        ]
        for phone in self.phones[PHONES - conditions.polling :]:
            phone.poll()
        self._shared = None
        if conditions.eyes_up:
            self._shared = self._racer(SharedScreen, *ways[PHONES // 2], rates[0])
            self._shared.connect()
        self.seat()
        driver.wait(max(0.0, LOBBY_MS - self.now_ms))

    def game(self, phone: Racer | None = None) -> Any:
        table = self.world.table
        return table.game.view(table.state, phone.view.device.player if phone else None)

    def connect(self, phone: VirtualRacer) -> None:
        phone.connect()

    def new_race(self, afters_ms: dict[int, float]) -> Race:
        race = super().new_race(afters_ms)
        race.floor_ms = max(phone.up.delay_ms() for phone in self.phones)
        return race

    def react(self, race: Race, slot: int) -> None:
        """Each finger lands its `after_ms` after the card has lit up on the screen it watches."""
        card, lags_ms = self.game().match.play.slots[slot], self.conditions.lags_ms
        shared_light_ms, _ = lags_ms(self.rng)

        def reach(touches: list[Touch], frame_ms: float, held_back_ms: float) -> None:
            for touch in touches:
                light_ms, stamp_ms = lags_ms(self.rng)
                if self._shared:
                    light_ms = shared_light_ms
                else:
                    touch.held_back_ms = held_back_ms
                at_ms = frame_ms + light_ms + touch.after_ms + stamp_ms
                assert at_ms >= self.now_ms, "The arena was too late to make this touch."
                self._take(race, touch, slot, card.id, at_ms)

        if self._shared:
            self._shared.when_shown(card, partial(reach, race.touches))
        else:
            for touch in race.touches:
                self.phones[touch.phone].when_shown(card, partial(reach, [touch]))

    def _send(self, race: Race, touch: Touch, name: str, args: object) -> None:
        super()._send(race, touch, name, args)
        phone = self.phones[touch.phone]
        touch.arrived_ms = phone.up.busy_until_ms
        if link := self.world.table.timeline.links.get(str(phone.connection)):
            touch.stamp_ms = link.clock.to_server(phone.clock_ms(touch.touched_ms))

    def _racer(self, kind: type[VirtualRacer], up: Way, down: Way, fps: int | None) -> VirtualRacer:
        racer, path = kind(self.world, fps), self.conditions.recording
        recording = read_recording(path) if path else None
        racer.half_trip_ms = (up.usual_ms + down.usual_ms) / 2
        racer.half_trip_ms += median(recording.delays_ms) if recording else 0.0
        share = self._hosts_share if self.conditions.hosts_recording else self.rng.random()

        def delays(way: Way) -> Callable[[], float]:
            own_ms = way.delays(self.rng)
            if recording is None:
                return own_ms
            return lambda: own_ms() + recording.delay_ms(self.now_ms + share * recording.length_ms)

        racer.up.delay_ms, racer.down.delay_ms = delays(up), delays(down)
        return racer


@contextmanager
def virtual_arena(
    profile: str, seed: object, conditions: Conditions = PLAIN
) -> Iterator[VirtualArena]:
    """One party, with new links and new clocks."""
    with TemporaryDirectory(prefix="kems-") as folder:
        driver = VirtualDriver(Path(folder), people=None, seed=seed)
        yield VirtualArena(driver, profile, conditions)
        driver.wait(3 * REACTION_MS)  # The last losers' touches are still on their way.
        driver.world.stop_server()
