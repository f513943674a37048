"""Ten virtual phones racing at a real Kems table.

The harness reads the table's state only to know which cards exist. A winner is whoever the server
answers without a refusal.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from kems.engine.arbiter.queue import REACTION_MS
from kems.engine.kems.round_state import Placement
from kems.engine.kems.state import KemsState
from kems.engine.kems.timing import EMPTY_PLACE_MS, SAME_TIME_MS
from kems.server.messages import Reply, View
from kems.server.table.record import device_of
from scripts.benchmarks import profiles
from scripts.benchmarks.races import ENDLESS, Finger, Race
from tests.kit.virtual.phone import DozingPhone
from tests.kit.virtual.world import World

LOBBY_MS = 10_000
STEP_MS = 10
HUNG_MS = 10_000


class PageTimers:
    """The world's time, with timers that fire a little late."""

    def __init__(self, world: World) -> None:
        self._world, self.rng = world, world.rng

    @property
    def now_ms(self) -> float:
        return self._world.now_ms

    def at(self, when_ms: float, act: Callable[..., None], *args: Any) -> None:
        self._world.at(when_ms + profiles.TIMER_LAG_MS * self.rng.random(), act, *args)


class Racer(DozingPhone):
    """Notes when it is told of each card, and reacts once it has shown it."""

    def __init__(self, world: World, up: profiles.Path, down: profiles.Path, hosts: bool) -> None:
        key = world.table.record.key if hosts else None
        super().__init__(world, up.delays(world.rng), down.delays(world.rng), key=key)
        self.timeline = PageTimers(world)
        self.half_trip_ms = (up.usual_ms + down.usual_ms) / 2
        self._told_ms: dict[int, float] = {}
        self._awaited: dict[int, Callable[[float], None]] = {}

    def told_ms(self, card: Placement) -> float | None:
        return self._told_ms.get(card.id)

    def when_told(self, card: Placement, act: Callable[[float], None]) -> None:
        if card.id in self._told_ms:
            act(self._told_ms[card.id])
        else:
            self._awaited[card.id] = act

    def on_view(self, view: View) -> None:
        play = view.game.match and view.game.match.play
        for card in play.slots if play and play.grip_ms is not None else ():
            if card and card.id not in self._told_ms:
                self._told_ms[card.id] = self.world.now_ms
                if act := self._awaited.pop(card.id, None):
                    act(self.world.now_ms)


class Arena(World):
    def __init__(self, folder: Path, profile: str, seed: object) -> None:
        super().__init__(folder, seed)
        self._claims: dict[tuple[str | None, int | None], tuple[Race, Finger]] = {}
        self._called_ms = 0.0
        self.phones = [
            Racer(self, up, down, hosts=number == 0)
            for number, (up, down) in enumerate(profiles.links(profile, self.rng))
        ]
        self.longest_half_trip_ms = max(phone.half_trip_ms for phone in self.phones)
        # Seats are dealt by order of joining, and must not follow the links' order.
        for phone in self.rng.sample(self.phones, len(self.phones)):
            phone.connect()
            self._order(phone, "party", "join", {"name": f"Phone {self.phones.index(phone)}"})
        self._players = [self.table.record.owners[device_of(phone.token)] for phone in self.phones]
        self._lead("configure", ENDLESS)
        self.run(LOBBY_MS - self.now_ms)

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
        fingers = [Finger(n, ms, self.phones[n].half_trip_ms) for n, ms in afters_ms.items()]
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
        racers = [self.phones[number] for number in phones]
        until_ms = self._called_ms + SAME_TIME_MS + STEP_MS if call else 0.0
        for card in map(self._card, slots):
            reveal_ms, notice_ms = self._reveal_ms(card), self._notice_ms(card)
            self.run(max(0.0, reveal_ms + STEP_MS - self.now_ms))
            late_ms = max((phone.told_ms(card) or self.now_ms) - reveal_ms for phone in racers)
            if late_ms + notice_ms > -STEP_MS:
                self.run_until(lambda card=card: all(p.told_ms(card) for p in racers))  # type: ignore[misc]
                told_ms = max(phone.told_ms(card) or 0.0 for phone in racers) + notice_ms
                until_ms = max(until_ms, max(told_ms, reveal_ms) + REACTION_MS + STEP_MS)
        # The random part keeps touches out of step with beats and pulses.
        self.run(max(0.0, until_ms - self.now_ms) + self.rng.uniform(0, 100))

    def grab(self, race: Race, slot: int, in_ms: float = 0.0) -> None:
        for finger in race.fingers:
            self._take(race, finger, slot, self.now_ms + in_ms + finger.after_ms)

    def call(self, race: Race, in_ms: float = 0.0) -> None:
        for finger in race.fingers:
            touch_ms = self.now_ms + in_ms + finger.after_ms
            self._called_ms = max(self._called_ms, touch_ms)
            self._touch(race, finger, touch_ms, "call", {"call": "games"})

    def react(self, race: Race, slot: int) -> None:
        """Each finger lands its `after_ms` after its own phone has shown the card."""
        card = self._card(slot)
        reveal_ms, notice_ms = self._reveal_ms(card), self._notice_ms(card)
        for finger in race.fingers:

            def show(told_ms: float, finger: Finger = finger) -> None:
                due_ms = self.phones[finger.phone].world_ms(reveal_ms)
                due_ms += profiles.TIMER_LAG_MS * self.rng.random()
                shown_ms = max(told_ms + notice_ms, due_ms)
                finger.held_back_ms = shown_ms - told_ms
                self._take(race, finger, slot, shown_ms + finger.after_ms, card)

            self.phones[finger.phone].when_told(card, show)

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

    def _reveal_ms(self, card: Placement) -> float:
        return max(card.reveal_ms, self.state.layout.grip_ms or 0.0)

    def _notice_ms(self, card: Placement) -> float:
        """A phone leaves the place empty for a while before it shows a discard."""
        return EMPTY_PLACE_MS if card.reveal_ms > (self.state.layout.grip_ms or 0.0) else 0.0

    def _take(
        self, race: Race, finger: Finger, slot: int, touch_ms: float, card: Placement | None = None
    ) -> None:
        hand = self.state.round.hands[self.state.match.players.index(self._players[finger.phone])]
        args = {"placement": (card or self._card(slot)).id, "give": hand[slot]}
        self._touch(race, finger, touch_ms, "take", args)

    def _touch(self, race: Race, finger: Finger, touch_ms: float, name: str, args: Any) -> None:
        phone = self.phones[finger.phone]
        assert touch_ms >= self.now_ms, "the harness was too late to make this touch"

        def hear_of_touch() -> None:
            ask_id = phone.ask("kems", name, args, touch_ms)
            finger.touched_ms, finger.arrived_ms = touch_ms, phone.up.busy_until_ms
            self._claims[phone.connection, ask_id] = (race, finger)
            if link := self.table.timeline.links.get(str(phone.connection)):
                finger.stamp_ms = link.clock.to_server(phone.clock_ms(touch_ms))

        self.at(touch_ms + self.rng.uniform(*profiles.INPUT_LAG_MS), hear_of_touch)

    def _lead(self, name: str, args: object = None) -> None:
        self._order(self.phones[0], "kems", name, args)

    def _order(self, phone: Racer, to: str, name: str, args: object) -> None:
        ask_id = phone.ask(to, name, args)
        self.run_until(lambda: ask_id in phone.replies)
        if refusal := phone.replies.pop(ask_id).refusal:
            raise RuntimeError(f"{name} was refused: {refusal.code}")
