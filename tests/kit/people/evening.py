"""Four people with phones round a real server, and what befalls them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from typing import Any

from playwright.async_api import Browser

from tests.kit.browser.device import chromium, open_device
from tests.kit.people import diary
from tests.kit.people.finger import Finger
from tests.kit.people.judge import REASON_WITHIN_MS, Verdict, judge
from tests.kit.people.person import Person
from tests.kit.people.report import Report
from tests.kit.people.room import Room
from tests.kit.people.wifi import Wifi
from tests.kit.server import Server
from tests.kit.sockets.evening import LiveEvening

SEATS = {"Ada": 0, "Bo": 2, "Cleo": 1, "Dina": 3}
"""In order of joining."""
ONE_WAY_MS = (2, 10, 25, 50)
PATIENCE_S = 60.0


class Evening:
    """The host is a bare socket. The harness follows the match on it, and the people do not."""

    def __init__(self, server: Server, driver: LiveEvening, seed: str) -> None:
        self.host, self.does, self.room = driver.host, driver.does, Room(seed)
        self.people: dict[str, Person] = {}
        self._server = server
        self._wifis: dict[str, Wifi] = {}
        self._errors: list[str] = []

    @property
    def game(self) -> Any:
        return self.host.view.game

    @property
    def paused(self) -> bool:
        return bool(self.game["match"]["pause"])

    @property
    def touches(self) -> int:
        return sum(len(person.finger.touches) for person in self.people.values())

    async def arrive(self, browser: Browser, name: str, wifi: Wifi, script: str | None) -> None:
        """`script` gives the phone a seat that it already has. Without one it joins."""
        device = await open_device(browser, f"{diary.SCRIPT};{script or ''}")
        device.page.on("pageerror", lambda error: self._errors.append(f"{name}'s page: {error}"))
        link = self._server.join_link
        await device.page.goto(link.replace(f":{self._server.port}/", f":{wifi.relay.port}/"))
        await (device.page.wait_for_selector("body[data-phase]") if script else device.join(name))
        finger = Finger(device, wifi, Random(f"{self.room.seed}/{name}'s finger"))
        self.people[name], self._wifis[name] = Person(name, SEATS[name], finger, self.room), wifi

    async def start(self, target: int) -> None:
        settings = {**self.game["settings"], "target": target, "gestures": True}
        await self.does(self.host, "kems", "configure", settings=settings)
        await self.does(self.host, "kems", "start")

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as group:
            for person in self.people.values():
                group.create_task(person.play())
            yield
            for person in self.people.values():
                person.leaving = True

    async def until(self, condition: Callable[[], object]) -> None:
        await self.host.until(condition, PATIENCE_S)

    async def step_out(self, name: str) -> None:
        """Out of the Wi-Fi's reach, until the game has paused and the others have played on."""
        self.people[name].away = True
        self._wifis[name].relay.go_silent()
        await self._sit_out_a_pause()
        self._wifis[name].relay.recover()
        self.people[name].away = False

    async def call_a_pause(self) -> None:
        """From the menu on the leader's phone."""
        leader = self.people[self._names()[self.host.view.party.leader or 0]]
        leader.wants_a_pause = True
        await self.until(lambda: self.paused or self.game["stage"] == "match_over")
        leader.wants_a_pause = False
        await self.until(lambda: not self.paused)

    async def report(self) -> Report:
        await asyncio.sleep(REASON_WITHIN_MS / 1000)
        verdicts: list[Verdict] = []
        views = []
        for name, person in self.people.items():
            written = await person.finger.read_diary()
            verdicts += judge(name, person.finger.touches, written, self._names())
            views.append(written.views)
        output = self._server.output
        errors = self._errors + [f"The server printed:\n{output}"] * ("Traceback" in output)
        return Report(sorted(verdicts, key=lambda verdict: verdict.touch.at_ms), views, errors)

    async def _sit_out_a_pause(self) -> None:
        await self.until(lambda: self.paused or self.game["stage"] in ("signs", "match_over"))
        await self.until(lambda: not self.paused)

    def _names(self) -> dict[int, str]:
        return {player.id: player.name for player in self.host.view.party.players}


@asynccontextmanager
async def gather_round(
    server: Server, seed: str, scripts: Mapping[str, str] | None = None
) -> AsyncIterator[Evening]:
    async with AsyncExitStack() as stack:
        driver = await stack.enter_async_context(LiveEvening(server, origins=[]))
        wifis = [Wifi(server.port, one_way_ms) for one_way_ms in ONE_WAY_MS]
        for wifi in wifis:
            await stack.enter_async_context(wifi.relay)
        browser = await stack.enter_async_context(chromium())
        evening = Evening(server, driver, seed)
        for name, wifi in zip(SEATS, wifis, strict=True):
            await evening.arrive(browser, name, wifi, (scripts or {}).get(name))
        yield evening
