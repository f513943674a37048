"""Ten virtual phones racing at a real Kems table.

The harness reads the table's state only to know which cards exist. A winner is whoever the server
answers without a refusal.
"""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from msgspec import Struct

from kems.engine.arbiter.queue import REACTION_MS
from kems.engine.kems.round_state import Placement
from kems.engine.kems.state import KemsState
from kems.engine.kems.timing import SAME_TIME_MS
from kems.server.tables.messages import Reply
from kems.server.tables.record import device_of
from scripts.benchmarks import profiles
from scripts.benchmarks.profiles import PHONES
from scripts.benchmarks.profiles import Path as LinkPath
from scripts.benchmarks.racers import Racer, SharedScreen
from scripts.benchmarks.races import ENDLESS, Touch, Race
from scripts.benchmarks.rooms import PLAIN_ROOM, Conditions, read_recording
from tests.kit.virtual.world import World

LOBBY_MS = 10_000
STEP_MS = 10
HUNG_MS = 10_000


class Arena(World):
    def __init__(self, folder: Path, profile: str, seed: object, room: Conditions = PLAIN_ROOM) -> None:
        super().__init__(folder, seed)
        self.room = room
        self._claims: dict[tuple[str | None, int | None], tuple[Race, Touch]] = {}
        self._called_ms, self._hosts_share = 0.0, self.rng.random()
        links = profiles.links(profile, self.rng)
        rates = self.rng.sample(list(islice(cycle(room.frames_per_s or [None]), PHONES)), PHONES)
        self.phones = [
            self._racer(Racer, *link, fps) for link, fps in zip(links, rates, strict=True)
        ]
        for phone in self.phones[PHONES - room.polling :]:
            phone.poll()
        self.longest_half_trip_ms = max(phone.half_trip_ms for phone in self.phones)
        self._shared = (
            self._racer(SharedScreen, *links[PHONES // 2], rates[0]) if room.eyes_up else None
        )
        if self._shared:
            self._shared.connect()
        # Seats are dealt by order of joining, and must not follow the links' order.
        for phone in self.rng.sample(self.phones, len(self.phones)):
            phone.connect()
            self._order(phone, "party", "join", {"name": f"Phone {self.phones.index(phone)}"})
        self._players = [
            self.table.sitting.party.owners[device_of(phone.token)] for phone in self.phones
        ]
        self._lead("configure", {"settings": {**ENDLESS["settings"], "eyes_up": room.eyes_up}})
        self.run(max(0.0, LOBBY_MS - self.now_ms))

    @property
    def state(self) -> KemsState:
        state: KemsState = self.table.state
        return state

    def send(self, connection: str, event: str, message: Struct) -> None:
        if isinstance(message, Reply) and (connection, message.id) in self._claims:
            race, finger = self._claims.pop((connection, message.id))
            if message.refusal:
                race.refusals.append(message.refusal.code)
            elif race.winner is None:
                race.winner, race.decided_ms = finger, self.now_ms
        else:
            super().send(connection, event, message)

    def run_until(self, done: Callable[[], object]) -> None:
        give_up_ms = self.now_ms + HUNG_MS
        while not done():
            if self.now_ms > give_up_ms:
                raise RuntimeError("The table hangs.")
            self.run(STEP_MS)

    def new_race(self, afters_ms: dict[int, float]) -> Race:
        fingers = [Touch(n, ms, self.phones[n].half_trip_ms) for n, ms in afters_ms.items()]
        return Race(fingers, max(phone.up.delay_ms() for phone in self.phones))

    def lay_out(self) -> None:
        """Four new cards, and a grip that has just been announced."""
        self.run_until(lambda: not self._claims)
        if self.state.stage == "play" and self.state.round.stock:
            self._lead("force_sweep")
        else:
            if self.state.stage == "play":
                self._lead("stop")
            if self.state.stage == "lobby":
                self._lead("start")
            self._lead("deal_now")
        dealer = self._players.index(self.state.match.players[self.state.round.dealer])
        self.phones[dealer].ask("kems", "grip")
        self.run_until(lambda: self.state.layout.grip_ms is not None)

    def await_stillness(self, slots: range, phones: set[int], call: bool = False) -> None:
        """Until no phone among these is owed any credit for those cards, and a call may count."""
        if self.state.stage != "play":
            self.lay_out()
        seen = [(self.phones[number], self._card(slot)) for number in phones for slot in slots]
        self.run_until(lambda: all(phone.shown_ms(card) for phone, card in seen))
        until_ms = max(phone.shown_ms(card) or 0.0 for phone, card in seen) + REACTION_MS
        if call:
            until_ms = max(until_ms, self._called_ms + SAME_TIME_MS)
        # The random part keeps touches out of step with beats and pulses.
        self.run(max(0.0, until_ms + STEP_MS - self.now_ms) + self.rng.uniform(0, 100))

    def grab(self, race: Race, slot: int, in_ms: float = 0.0) -> None:
        for finger in race.fingers:
            self._take(race, finger, slot, self.now_ms + in_ms + finger.after_ms)

    def call(self, race: Race, in_ms: float = 0.0) -> None:
        for finger in race.fingers:
            touch_ms = self.now_ms + in_ms + finger.after_ms
            self._called_ms = max(self._called_ms, touch_ms)
            self._touch(race, finger, touch_ms, "call", {"call": "games"})

    def react(self, race: Race, slot: int) -> None:
        """Each finger lands its `after_ms` after the card has lit up on the screen it watches."""
        card, lags_ms = self._card(slot), self.room.lags_ms
        shared_light_ms, _ = lags_ms(self.rng)

        def reach(fingers: list[Touch], frame_ms: float, held_back_ms: float) -> None:
            for finger in fingers:
                light_ms, stamp_ms = lags_ms(self.rng)
                if self._shared:
                    light_ms = shared_light_ms
                else:
                    finger.held_back_ms = held_back_ms
                self._take(
                    race, finger, slot, frame_ms + light_ms + finger.after_ms + stamp_ms, card
                )

        if self._shared:
            self._shared.when_shown(card, partial(reach, race.fingers))
        else:
            for finger in race.fingers:
                self.phones[finger.phone].when_shown(card, partial(reach, [finger]))

    def settle(self, *races: Race) -> None:
        self.run_until(lambda: all(race.settled for race in races))

    def finish(self) -> None:
        """Let the last losers' touches arrive."""
        self.run(3 * REACTION_MS)
        self.stop_server()

    def _card(self, slot: int) -> Placement:
        card = self.state.layout.slots[slot]
        assert card, "every take gives a card back at once"
        return card

    def _racer(self, kind: type[Racer], up: LinkPath, down: LinkPath, fps: int | None) -> Racer:
        recording = read_recording(self.room.recording) if self.room.recording else None
        usual_ms = (up.usual_ms + down.usual_ms) / 2
        racer = kind(self, usual_ms + (median(recording.delays_ms) if recording else 0.0), fps)
        share = self._hosts_share if self.room.hosts_recording else self.rng.random()

        def delays(path: LinkPath) -> Callable[[], float]:
            own_ms = path.delays(self.rng)
            if recording is None:
                return own_ms
            return lambda: own_ms() + recording.delay_ms(self.now_ms + share * recording.length_ms)

        racer.up.delay_ms, racer.down.delay_ms = delays(up), delays(down)
        return racer

    def _take(
        self, race: Race, finger: Touch, slot: int, touch_ms: float, card: Placement | None = None
    ) -> None:
        hand = self.state.round.hands[self.state.match.players.index(self._players[finger.phone])]
        if self._shared:
            self._touch(race, finger, touch_ms, "reach", {"slot": slot, "give": hand[slot]})
        else:
            args = {"placement": (card or self._card(slot)).id, "give": hand[slot]}
            self._touch(race, finger, touch_ms, "take", args)

    def _touch(self, race: Race, finger: Touch, touch_ms: float, name: str, args: Any) -> None:
        phone = self.phones[finger.phone]
        assert touch_ms >= self.now_ms, "the harness was too late to make this touch"

        def hear_of_touch() -> None:
            ask_id = phone.ask("kems", name, args, touch_ms)
            finger.touched_ms, finger.arrived_ms = touch_ms, phone.up.busy_until_ms
            self._claims[phone.connection, ask_id] = (race, finger)
            if link := self.table.timeline.links.get(str(phone.connection)):
                finger.stamp_ms = link.clock.to_server(phone.clock_ms(touch_ms))

        self.at(touch_ms + self.rng.uniform(*self.room.heard_late_ms), hear_of_touch)

    def _lead(self, name: str, args: object = None) -> None:
        self._order(self.phones[0], "kems", name, args)

    def _order(self, phone: Racer, to: str, name: str, args: object) -> None:
        ask_id = phone.ask(to, name, args)
        self.run_until(lambda: ask_id in phone.replies)
        if refusal := phone.replies.pop(ask_id).refusal:
            raise RuntimeError(f"{name} was refused: {refusal.code}")
