"""Phones racing at a Kems table, in virtual time or over sockets.

The arena looks at the table only to know which cards exist. A winner is whoever the server answers
without a refusal.
"""

from collections.abc import Iterable, Sequence
from math import inf
from random import Random
from typing import Any

from kems.engine.arbiter.queue import REACTION_MS
from kems.engine.kems.timing import SAME_TIME_MS
from tests.kit.driver import ENDLESS_AND_STILL, STEP_MS, Driver
from tests.kit.races.conditions import PLAIN, Conditions
from tests.kit.races.race import Race, Touch
from tests.kit.races.racer import Racer


class Arena:
    conditions: Conditions = PLAIN
    leader = 0
    """The phone that gives a leader's actions. It must hold the host key."""
    planned_ahead_ms = 50.0
    """In real time, a hiccup in this process would otherwise let a beat overtake a touch."""
    _called_ms = 0.0

    def __init__(self, driver: Driver[Any], phones: Sequence[Racer], rng: Random) -> None:
        """The phones are in order of their links, with the slowest last."""
        self.driver, self.phones, self.rng = driver, phones, rng

    def game(self, phone: Racer | None = None) -> Any:
        """The newest view of the game: that phone's, or else one that shows the table."""
        return (phone or max(self.phones, key=lambda each: each.view.now_ms)).view.game

    def connect(self, phone: Any) -> None:
        self.driver.reconnect(phone)

    @property
    def now_ms(self) -> float:
        return self.driver.timers.now_ms

    def seat(self) -> None:
        # Seats are dealt by order of joining, and must not follow the links' order.
        for phone in self.rng.sample(self.phones, len(self.phones)):
            self.connect(phone)
            name = f"Phone {self.phones.index(phone)} at {phone.code}"
            self.driver.does(phone, "party", "join", name=name)
        self.lead("configure", settings={**ENDLESS_AND_STILL, "eyes_up": self.conditions.eyes_up})

    def lead(self, action: str, **args: object) -> None:
        self.driver.does(self.phones[self.leader], "kems", action, **args)

    def new_race(self, afters_ms: dict[int, float]) -> Race:
        """`afters_ms` says, by phone, how long after the start its finger lands."""
        return Race([Touch(n, ms, self.phones[n].half_trip_ms) for n, ms in afters_ms.items()])

    def lay_out(self) -> None:
        """Four new cards, and a grip that has just been announced."""
        self.driver.until(lambda: not any(phone.unanswered for phone in self.phones))
        if self.game().stage == "play" and self.game().match.play.stock:
            self.lead("force_sweep")
        else:
            if self.game().stage == "play":
                self.lead("stop")
            if self.game().stage in ("lobby", "match_over"):
                self.lead("start")
            self.lead("deal_now")
        match = self.game().match
        dealer = match.seats[match.dealer].player
        next(each for each in self.phones if each.view.device.player == dealer).ask("kems", "grip")
        self.driver.until(lambda: self.game().match.play.grip_ms is not None)

    def await_stillness(self, slots: Iterable[int], phones: set[int], call: bool = False) -> None:
        """Until no phone among these is owed any credit for those cards, and a call may count."""
        if self.game().stage != "play":
            self.lay_out()
        cards = self.game().match.play.slots
        seen = [(self.phones[number], cards[slot].id) for slot in slots for number in phones]
        self.driver.until(lambda: all(card in phone.shown for phone, card in seen))
        until_ms = max(phone.shown[card][0] for phone, card in seen) + REACTION_MS
        if call:
            until_ms = max(until_ms, self._called_ms + SAME_TIME_MS)
        # The random part keeps touches out of step with beats and pulses.
        self.driver.wait(max(0.0, until_ms + STEP_MS - self.now_ms) + self.rng.uniform(0, 100))

    def is_still(self, slot: int) -> bool:
        """Whether every phone has shown that card for so long that no touch is a reaction to it."""
        card = self.game().match.play.slots[slot]
        shown = (phone.shown.get(card.id, (inf,))[0] if card else inf for phone in self.phones)
        return max(shown) + REACTION_MS < self.now_ms

    def duel(self, slot: int, gap_ms: float) -> Race:
        """Two phones, drawn by lot, reach for that card."""
        first, second = self.rng.sample(range(len(self.phones)), 2)
        race = self.new_race({first: 0, second: gap_ms})
        self.grab(race, slot, self.rng.uniform(0, STEP_MS))
        return race

    def grab(self, race: Race, slot: int, in_ms: float = 0.0) -> None:
        card, start_ms = self.game().match.play.slots[slot], self._start_ms(in_ms)
        for touch in race.touches:
            self._take(race, touch, slot, card.id, start_ms + touch.after_ms)

    def call(self, race: Race, in_ms: float = 0.0) -> None:
        start_ms = self._start_ms(in_ms)
        for touch in race.touches:
            self._called_ms = max(self._called_ms, start_ms + touch.after_ms)
            self._land(race, touch, start_ms + touch.after_ms, "call", {"call": "games"})

    def settle(self, *races: Race) -> None:
        self.driver.until(lambda: all(race.settled for race in races))

    def _start_ms(self, in_ms: float) -> float:
        return self.now_ms + self.planned_ahead_ms + in_ms

    def _take(self, race: Race, touch: Touch, slot: int, placement: int, at_ms: float) -> None:
        give = self.game(self.phones[touch.phone]).own.hand[slot]
        if self.conditions.eyes_up:
            self._land(race, touch, at_ms, "reach", {"slot": slot, "give": give})
        else:
            self._land(race, touch, at_ms, "take", {"placement": placement, "give": give})

    def _land(self, race: Race, touch: Touch, at_ms: float, name: str, args: object) -> None:
        touch.touched_ms = at_ms
        heard_ms = at_ms + self.rng.uniform(*self.conditions.heard_late_ms)
        self.driver.timers.at(heard_ms, self._send, race, touch, name, args)

    def _send(self, race: Race, touch: Touch, name: str, args: object) -> None:
        phone = self.phones[touch.phone]
        phone.unanswered[phone.ask("kems", name, args, touch.touched_ms)] = race, touch
