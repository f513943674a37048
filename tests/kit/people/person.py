"""One player's habits. Every choice is made on a look at their own screen."""

import asyncio
from random import Random

from kems.engine.kems.cards import HAND_SIZE
from tests.kit.people import cards
from tests.kit.people.deeds import Deed
from tests.kit.people.finger import Finger, sleep_until
from tests.kit.people.room import CARELESS_TEAM, SEATS, Room, partner_of
from tests.kit.people.screen import Control, Screen

GLANCE_S = (0.08, 0.3)
OUT_OF_STEP_S = 0.15
SCRAMBLE_MS = 3_500
"""For this long after a grip, everyone goes for the same cards."""
PATIENCE_MS = 7_000
FOLLOW_UP_LOOK_MS = 120
DAWDLE_MS = (2_400, 3_000)
"""From the take until they look at their hand. The time to put one down is about to run out."""
MOVING_ON = {"play-on": "play_on", "ready": "ready", "start": "start"}

# How often, of the times that it could happen.
MARKS_FIRST = 0.5
FOLLOWS_UP = 0.7
DAWDLES = 0.35
UNMARKS = 0.05
FALSE_STARTS = 0.12
FIDGETS = 0.15
SPOTS_A_RIVAL = 0.1
GESTURES = 0.05
LAYOUTS_PASSED = 0.75


class Person:
    def __init__(self, name: str, seat: int, finger: Finger, room: Room) -> None:
        self.name, self.seat, self.finger = name, seat, finger
        self.away = self.wants_a_pause = self.leaving = False
        self._room, self._rng = room, Random(f"{room.seed}/{name}")
        self._waited_ms = 0.0
        """When they last saw that play had not begun."""

    async def play(self) -> None:
        while not self.leaving:
            await asyncio.sleep(self._rng.uniform(*GLANCE_S))
            if not self.away:
                await self._act(await self.finger.look())

    async def _act(self, seen: Screen) -> None:
        signing = self._room.signing
        (signing.add if cards.has_four(seen.hand) else signing.discard)(self.seat)
        if seen.phase != "playing":
            self._waited_ms = seen.at_ms
        if seen.sheet:
            await self._use_sheet(seen, seen.sheet)
        elif not seen.in_play:
            await self._move_on()
        elif seen.all("gesture-"):
            await self._make_faces(seen)
        elif seen.pending:
            return
        elif len(seen.hand) > HAND_SIZE:
            await self._put_down()
        elif seen.phase == "waiting":
            await self._await_grip(seen)
        elif not await self._call_on_a_sign(seen):
            await self._play_cards(seen)

    async def _press(self, seen: Screen, name: str, meant: Deed, note: str = "") -> bool:
        if control := seen.find(name):
            await self.finger.press(seen, control, meant, note)
        return control is not None

    async def _with_the_others(self) -> tuple[Screen, Random]:
        whims = await self._room.next_beat()
        await asyncio.sleep(self._rng.uniform(0, OUT_OF_STEP_S))
        return await self.finger.look(), whims

    async def _move_on(self) -> None:
        seen, _ = await self._with_the_others()
        for name, verb in MOVING_ON.items():
            await self._press(seen, name, Deed(verb))

    async def _use_sheet(self, seen: Screen, sheet: str) -> None:
        if self.wants_a_pause and await self._press(seen, "pause", Deed("pause")):
            return
        await self._press(seen, "Close", Deed("close", sheet))

    async def _make_faces(self, seen: Screen) -> None:
        if self._chance(0.4):
            await self._press(seen, "gestures", Deed("close", "gestures"))
            return
        face = self._rng.choice(seen.all("gesture-")).name
        await self._press(seen, face, Deed("gesture", face.removeprefix("gesture-")), "gesture")
        await asyncio.sleep(self._rng.uniform(0.2, 1.6))

    async def _await_grip(self, seen: Screen) -> None:
        if await self._press(seen, "grip", Deed("grip")):
            return
        if seen.table and self._chance(FALSE_STARTS) and not cards.has_four(seen.hand):
            await self._take(seen, self._rng.choice(seen.table))

    async def _call_on_a_sign(self, seen: Screen) -> bool:
        if self._room.shows_sign(partner_of(self.seat)):
            call = "double" if cards.has_four(seen.hand) else "games"
            return await self._call(seen, call)
        rivals = [s for s in range(SEATS) if (s - self.seat) % 2 and self._room.shows_sign(s)]
        spotted = rivals and self._chance(SPOTS_A_RIVAL)
        return bool(spotted) and await self._call(seen, f"counter {rivals[0]}")

    async def _misread(self, seen: Screen, fidgeter: int) -> None:
        if fidgeter == self.seat or fidgeter in self._room.signing:
            return
        ours = fidgeter == partner_of(self.seat)
        call = self._rng.choice(("games", "double")) if ours else f"counter {fidgeter}"
        await self._call(seen, call, "wrong call")

    async def _call(self, seen: Screen, call: str, note: str = "") -> bool:
        return await self._press(seen, f"call-{call}", Deed("call", call), note)

    async def _play_cards(self, seen: Screen) -> None:
        live_ms = seen.at_ms - self._waited_ms
        wanted = [place for place in seen.table if cards.improves(seen.hand, str(place.card))]
        passes = Random(f"{self._room.seed}/stock {seen.stock}").random() < LAYOUTS_PASSED
        scrambles = live_ms < SCRAMBLE_MS or self._room.frenzy
        if self.wants_a_pause:
            await self._press(seen, "menu", Deed("open", "Menu"))
        elif wanted and not self._room.frenzy:
            await self._go_for(seen, wanted[0])
        elif scrambles and not cards.has_four(seen.hand):
            await self._scramble(seen)
        elif self._chance(GESTURES):
            await self._press(seen, "gestures", Deed("open", "gestures"))
        elif seen.marked and self._chance(UNMARKS):
            await self._press(seen, f"hand-card {seen.marked}", Deed("unmark", seen.marked))
        elif (passes or live_ms > PATIENCE_MS) and (button := seen.find("pass")) and not button.on:
            await self._press(seen, "pass", Deed("pass"), "pass")

    async def _go_for(self, seen: Screen, place: Control) -> None:
        """A card that they need. A mark on a card that they would miss is moved first."""
        spare = cards.spare(seen.hand, str(place.card))
        if seen.marked != spare and (seen.marked or self._chance(MARKS_FIRST)):
            await self._press(seen, f"hand-card {spare}", Deed("mark", spare))
        else:
            await self._take(seen, place)

    async def _scramble(self, seen: Screen) -> None:
        """A card that they want only because the others do."""
        spare = cards.spare(seen.hand) if seen.hand else None
        if seen.marked != spare and (seen.marked or self._chance(MARKS_FIRST)):
            await self._press(seen, f"hand-card {spare}", Deed("mark", spare))
        seen, whims = await self._with_the_others()
        place = seen.find(f"place {whims.randrange(4)}")
        if whims.random() < FIDGETS and self.seat % 2 == CARELESS_TEAM:
            await self._misread(seen, whims.randrange(SEATS))
        elif place and place.card and len(seen.hand) == HAND_SIZE and not seen.pending:
            await self._take(seen, place)

    async def _take(self, seen: Screen, place: Control) -> None:
        meant, at_ms = Deed("take", place.card, seen.marked), self.finger.landing_ms(seen)
        if seen.marked or not self._chance(FOLLOWS_UP):
            await self.finger.press(seen, place, meant, at_ms=at_ms)
            return
        # The second touch sets out before the first has landed, so it cannot wait for a verdict.
        await sleep_until(at_ms - FOLLOW_UP_LOOK_MS)
        next_seen = await self.finger.look()
        await self.finger.press(seen, place, meant, at_ms=at_ms, once=True)
        if next_seen.at_ms < at_ms and next_seen.hand == seen.hand:
            spare = cards.spare(seen.hand, str(place.card))
            await self._press(next_seen, f"hand-card {spare}", Deed("discard", spare), "follow-up")

    async def _put_down(self) -> None:
        dawdles = self._chance(DAWDLES)
        if dawdles:
            await sleep_until(self.finger.touches[-1].at_ms + self._rng.uniform(*DAWDLE_MS))
        seen = await self.finger.look()
        if len(seen.hand) > HAND_SIZE and not seen.pending:
            spare, note = cards.spare(seen.hand), "slow put-down" * dawdles
            await self._press(seen, f"hand-card {spare}", Deed("discard", spare), note)

    def _chance(self, share: float) -> bool:
        return self._rng.random() < share
