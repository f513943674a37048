"""The modelled person at a real page: each decision becomes a late, clumsy touch on the glass."""

from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Any

import msgspec

from kems.engine.game import PlayOn
from kems.engine.kems import actions as do
from tests.kit.browser.driver import BrowserDriver
from tests.kit.browser.finger import now_ms, touch
from tests.kit.people.deeds import Deed
from tests.kit.people.diary import SCRIPT, Diary, Look
from tests.kit.person import SECOND_TAP_MS, Person, Temper

# The page's clock and the stamp can differ by a millisecond or two, so 500 is not quite reached.
FINGER_MS = (250, 495)
HELD_SHARE, HELD_MS = 0.07, (300, 1_500)
# Partner and rival look up at each other while they call, and then the finger is much later.
LATE_CALL_SHARE, LATE_CALL_MS = 0.5, (500, 2_000)
BUTTONS = {do.Pass: "pass", do.Grip: "grip", do.Ready: "ready", PlayOn: "play-on"}


@dataclass(frozen=True)
class Touch:
    meant: Deed
    seen: Look
    aimed_at: str
    point: tuple[float, float]
    at_ms: float
    second_tap: bool = False
    link_held: bool = False


class Player:
    """Its link is a little slow always, and now and then held in one direction or both."""

    def __init__(
        self, party: BrowserDriver, name: str, temper: Temper, one_way_ms: float, seed: str
    ) -> None:
        self.name, self.touches = name, list[Touch]()
        self._rng, self._held_until_ms = Random(f"{seed}/{name}"), [0.0, 0.0]
        self.wifi = party.relay(
            up_ms=lambda: one_way_ms + max(0, self._held_until_ms[0] - now_ms()),
            down_ms=lambda: one_way_ms + max(0, self._held_until_ms[1] - now_ms()),
        )
        page = party.phone(name, via=self.wifi, script=SCRIPT)
        self._glass = page.context.new_cdp_session(page)
        # The finger's way is added here, between the look that aims it and its landing.
        self._person = Person(replace(temper, finger_ms=(0, 0)), f"{seed}/{name}")
        self._offset_ms, self._slots = -inf, dict[int, int]()
        self._on_its_way: list[Touch] = []
        self._decided: object = None
        self._is_unfinished = False

    def wake_ms(self) -> float:
        if self._on_its_way:
            return self._on_its_way[0].at_ms
        is_ready = self._is_unfinished or self._offset_ms == -inf
        return 0 if is_ready else self._person.wake_ms() - self._offset_ms

    def act(self) -> None:
        if self._on_its_way:
            self._land(self._on_its_way.pop(0))
            return
        seen = self._look()
        if not self._is_unfinished:
            decided = self._person.act(seen.at_ms + self._offset_ms)
            # A double tap comes as the same decision again, and is made together with the first.
            if decided is None or decided is self._decided:
                return
            self._decided = decided
        name, meant, self._is_unfinished = self._next_touch(self._decided, seen)
        if control := seen.find(name):
            x = control.x + control.width * self._rng.uniform(0.25, 0.75)
            y = control.y + control.height * self._rng.uniform(0.25, 0.75)
            self._set_out(Touch(meant, seen, name, (x, y), seen.at_ms))
        else:
            self._is_unfinished = False

    def read_diary(self) -> Diary:
        return msgspec.json.decode(self._read("diary"), type=Diary)

    def _look(self) -> Look:
        seen = msgspec.json.decode(self._read("look()"), type=Look)
        for view in seen.new_views:
            self._offset_ms = max(self._offset_ms, view.offset_ms)
            self._person.see(view.game, view.events, seen.at_ms + self._offset_ms)
            if play := view.game.match and view.game.match.play:
                self._slots = {each.id: slot for slot, each in enumerate(play.slots) if each}
        return seen

    def _next_touch(self, action: object, seen: Look) -> tuple[str, Deed, bool]:
        """The control, what the touch is meant to do, and whether it only prepares the action."""
        faces_are_open = seen.find("gesture-wink") is not None
        match action:
            case do.Gesture(gesture) if faces_are_open:
                return f"gesture-{gesture}", Deed("gesture", gesture), False
            case do.Gesture() | do.Take() | do.Discard() if (
                isinstance(action, do.Gesture) or faces_are_open
            ):
                return "gestures", Deed("close" if faces_are_open else "open", "gestures"), True
            case do.Take(_, give) if give and give != seen.marked and not seen.pending:
                return f"hand-card {give}", Deed("mark", give), not self._has_just_marked(give)
            case do.Take(placement) if not seen.pending:
                place = seen.find(name := f"place {self._slots.get(placement)}")
                if place and place.card:
                    return name, Deed("take", place.card, seen.marked), False
            case do.Discard(_, card) if self._is_holding_five():
                return f"hand-card {card}", Deed("discard", card), False
            case do.Call(call, accused):
                what = call if accused is None else f"{call} {accused}"
                return f"call-{what}", Deed("call", what), False
        name = BUTTONS.get(type(action), "")
        return name, Deed(name.replace("-", "_")), False

    def _has_just_marked(self, card: str) -> bool:
        return bool(self.touches) and self.touches[-1].meant == Deed("mark", card)

    def _is_holding_five(self) -> bool:
        """As far as they know: their last touch was for a card, with none marked."""
        last = self.touches[-1].meant if self.touches else None
        return last is not None and last.verb == "take" and last.give is None

    def _set_out(self, aimed: Touch) -> None:
        is_late = aimed.meant.verb == "call" and self._rng.random() < LATE_CALL_SHARE
        way_ms = self._rng.uniform(*(LATE_CALL_MS if is_late else FINGER_MS))
        first = replace(aimed, at_ms=aimed.at_ms + way_ms)
        self._on_its_way = [first]
        if self._rng.random() < Temper.double_taps:
            again_ms = first.at_ms + self._rng.uniform(*SECOND_TAP_MS)
            self._on_its_way.append(replace(first, at_ms=again_ms, second_tap=True))
        if self._rng.random() < HELD_SHARE:
            until_ms = now_ms() + self._rng.uniform(*HELD_MS)
            self._held_until_ms = self._rng.choice([[until_ms, 0], [0, until_ms], [until_ms] * 2])

    def _land(self, landing: Touch) -> None:
        touch(self._glass, *landing.point, landing.at_ms)
        self.touches.append(replace(landing, link_held=max(self._held_until_ms) > landing.at_ms))

    def _read(self, expression: str) -> Any:
        asked = {"expression": f"JSON.stringify({expression})"}
        return self._glass.send("Runtime.evaluate", asked)["result"]["value"]
