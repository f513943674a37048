"""The simulated party's screens: phones with a modelled person, and table screens that draw."""

from dataclasses import replace
from random import Random

import msgspec

from kems.engine.arbiter.queue import STALE_MS
from kems.engine.games import GAMES
from kems.engine.kems.view import KemsView
from kems.server.tables.messages import Pulse, View
from tests.kit.person import QUICK, Person
from tests.kit.simulation import eyes_up
from tests.kit.simulation.watchman import Watchman
from tests.kit.virtual.phone import DozingPhone

LOOK_AGAIN_MS = 300
FRAME_MS = 50
BEAT_MS = 200
# Far rasher than people are, so that the rare cases come up within a short party.
RASH = replace(QUICK, hunches=0.15, fumbles=0.1, false_starts=0.15, passes=0.3, spots_sign=0.4)
HELD_SHARE = 0.2
"""Of all touches, how many find the link held, for up to `STALE_MS`."""
ACTION_NAMES = {kind: name for name, kind in GAMES["kems"].actions.items()}


class Guest(DozingPhone):
    """Beats slowly between probes, which spares most of the processor time of a party."""

    def __init__(self, world: Watchman, rng: Random, key: str | None = None) -> None:
        base_ms = rng.choices([1, 5, 15, 40, 120], weights=[6, 6, 4, 2, 1])[0]
        super().__init__(
            world,
            lambda: base_ms * (1 + rng.random()),
            lambda: base_ms * (1 + rng.random()),
            key=key,
        )
        world.secrets.append(self.token)
        self.sent: list[object] = []
        self.person: Person | None = None
        self._corners = eyes_up.Corners()
        self._rng, self._touched_ms = rng, world.touched_ms
        self.back_ms = 0.0
        self._viewed_on: str | None = None

    def emit(self, event: str, payload: object) -> None:
        if event == "ask":
            self.sent.append(payload)
            self._touched_ms.setdefault(id(payload), self.world.now_ms)
        super().emit(event, payload)

    def on_view(self, view: View) -> None:
        self.views, self._viewed_on = [view], self.connection
        if not isinstance(view.game, KemsView) or view.device.player is None:
            return
        if self.person is None:
            self.person = Person(RASH, self.token)
            self.world.at(self.world.now_ms, self._play, self.person)
        self._corners.see(view.game)
        self.person.see(view.game, view.events, self._screen_ms())

    def ask_if_online(self, name: str, args: object) -> None:
        if self._is_online():
            self.ask("kems", name, args)

    def _is_online(self) -> bool:
        """A page asks nothing on a connection that has yet to bring a view."""
        return self._viewed_on == self.connection and self.back_ms <= self.world.now_ms

    def _screen_ms(self) -> float:
        """The server's time, as this phone believes it to be."""
        return self.world.now_ms - self.world_ms(self.view.now_ms) + self.view.now_ms

    def _play(self, person: Person) -> None:
        now_ms = self._screen_ms()
        action = person.act(now_ms) if person.wake_ms() <= now_ms else None
        if action and self.view.party.game == "kems" and self._is_online():
            if self._rng.random() < HELD_SHARE:
                held_ms = self.world.now_ms + self._rng.uniform(0, STALE_MS)
                self.up.busy_until_ms = max(self.up.busy_until_ms, held_ms)
            action = self._corners.touched(action)
            self.ask("kems", ACTION_NAMES[type(action)], msgspec.to_builtins(action))
        wait_ms = min(max(person.wake_ms() - now_ms + 0.01, 0), LOOK_AGAIN_MS)
        self.world.at(self.world.now_ms + wait_ms, self._play, person)

    def _on_pulse(self, pulse: Pulse) -> None:
        super()._on_pulse(msgspec.structs.replace(pulse, beat_ms=BEAT_MS))


class TableScreen(Guest):
    """Draws the cards, and reports them while it is the screen that counts."""

    def __init__(self, world: Watchman, rng: Random, stands: str) -> None:
        super().__init__(world, rng, world.tables.host_key)
        self.table, self._drawn_ms = stands, world.judge.drawn_ms
        self._reported: object = None
        self._report_id: int | None = None
        world.at(world.now_ms, self._draw_frame)

    def _draw_frame(self) -> None:
        self.world.at(self.world.now_ms + FRAME_MS, self._draw_frame)
        match = getattr(self.view.game, "match", None) if self.views else None
        play = match.play if match and not match.pause else None
        if not (play and play.eyes_up and self._is_online() and self.view.device.shared):
            self._reported = None
            return
        frame = eyes_up.drawn(play, self._screen_ms())
        for placement in frame.placements:
            self._drawn_ms.setdefault(placement, self.world.now_ms)
        reply = self.replies.get(self._report_id)
        if (self.connection, frame) != self._reported or (reply and reply.refusal):
            self._reported = (self.connection, frame)
            self._report_id = self.ask("kems", "show", msgspec.to_builtins(frame))
