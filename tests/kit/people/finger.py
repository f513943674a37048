"""A late, clumsy finger on a real phone page. It notes what each touch was meant to do."""

import asyncio
from dataclasses import dataclass, replace
from random import Random

import msgspec

from tests.kit.browser.device import Device
from tests.kit.people.deeds import Deed
from tests.kit.people.diary import Diary
from tests.kit.people.screen import Control, Screen
from tests.kit.people.wifi import DIRECTIONS, Direction, Wifi, now_ms

# The page's clock and the stamp can differ by a millisecond or two, so 500 is not quite reached.
REACTION_MS = (250, 495)
ON_THE_GLASS_MS = 50
DOUBLE_TAP_MS = (100, 250)
DOUBLE_TAPS = 0.12
HOLD_MS = (300, 1500)
HOLDS = 0.07


@dataclass(frozen=True)
class Touch:
    meant: Deed
    seen: Screen
    aimed_at: str
    at_ms: float
    note: str = ""
    """The hard case that the person knows this to be."""
    second_tap: bool = False
    held: Direction | None = None
    took_ms: float = 0
    """Until the browser had dealt with it."""


class Finger:
    def __init__(self, device: Device, wifi: Wifi, rng: Random) -> None:
        self.touches: list[Touch] = []
        self._device, self._wifi, self._rng = device, wifi, rng

    async def look(self) -> Screen:
        return msgspec.json.decode(await self._read("look()"), type=Screen)

    async def read_diary(self) -> Diary:
        return msgspec.json.decode(await self._read("diary"), type=Diary)

    def landing_ms(self, seen: Screen) -> float:
        return seen.at_ms + self._rng.uniform(*REACTION_MS)

    async def press(
        self,
        seen: Screen,
        control: Control,
        meant: Deed,
        note: str = "",
        at_ms: float | None = None,
        *,
        once: bool = False,
    ) -> None:
        """It lands where the control was when seen, whatever is there by then."""
        rng = self._rng
        touch = Touch(meant, seen, control.name, at_ms or self.landing_ms(seen), note)
        point = {
            "x": control.x + control.width * rng.uniform(0.25, 0.75),
            "y": control.y + control.height * rng.uniform(0.25, 0.75),
        }
        if rng.random() < HOLDS:
            self._wifi.hold(rng.choice(DIRECTIONS), rng.uniform(*HOLD_MS))
        await self._tap(touch, point)
        if rng.random() < DOUBLE_TAPS and not once:
            again_ms = touch.at_ms + rng.uniform(*DOUBLE_TAP_MS)
            await self._tap(replace(touch, at_ms=again_ms, note="", second_tap=True), point)

    async def _tap(self, touch: Touch, point: dict[str, float]) -> None:
        await sleep_until(touch.at_ms)
        held = self._wifi.held
        await asyncio.gather(
            self._dispatch("touchStart", [point], touch.at_ms),
            self._dispatch("touchEnd", [], touch.at_ms + ON_THE_GLASS_MS),
        )
        self.touches.append(replace(touch, held=held, took_ms=now_ms() - touch.at_ms))

    async def _dispatch(self, kind: str, points: list[dict[str, float]], at_ms: float) -> None:
        """With its own stamp, so that a busy machine delays the event but not the finger."""
        await sleep_until(at_ms)
        event = {"type": kind, "touchPoints": points, "timestamp": at_ms / 1000}
        await self._device.cdp.send("Input.dispatchTouchEvent", event)

    async def _read(self, expression: str) -> str:
        asked = {"expression": f"JSON.stringify({expression})"}
        answer = await self._device.cdp.send("Runtime.evaluate", asked)
        assert "exceptionDetails" not in answer, answer
        return str(answer["result"]["value"])


async def sleep_until(at_ms: float) -> None:
    await asyncio.sleep(max(at_ms - now_ms(), 0) / 1000)
