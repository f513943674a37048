"""Races between real Chromium pages. They run on an event loop, so two fingers can land at once."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Page, async_playwright

from kems.engine.kems.grip import LAYOUT_SIZE
from scripts.benchmarks.report import progress
from tests.kit.browser.chromium import FLAGS, PHONE, TABLET
from tests.kit.browser.finger import now_ms
from tests.kit.browser.programs import chromium_on_path
from tests.kit.driver import ENDLESS_AND_STILL, NAMES
from tests.kit.server import Server
from tests.kit.sockets.driver import SocketDriver

GAP_TOLERANCE_MS = 5
MOST_TRIES_PER_RACE = 3
REACTION_MS = 350
SETTLE_S = 0.5
STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text("utf-8")
IS_REPLACED = "([slot, card]) => (stopwatch.shown[slot]?.card ?? card) != card && stopwatch"


@dataclass(frozen=True)
class RacingPage:
    page: Page
    glass: CDPSession

    async def aim(self, slot: int) -> dict[str, float]:
        """A card is marked first, so that the take is a whole swap."""
        marked = self.page.locator('[data-testid="hand-card"][aria-pressed="true"]')
        if not await marked.count():
            await self.page.get_by_test_id("hand-card").first.tap()
            await marked.wait_for()
        box = await self.page.locator(f'[data-slot="{slot}"]').bounding_box()
        assert box
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    async def tap(self, point: dict[str, float], in_ms: float = 0) -> None:
        await asyncio.sleep(in_ms / 1000)
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            await self.glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    async def read(self, expression: str, argument: object = None) -> Any:
        """Once the page has it."""
        handle = await self.page.wait_for_function(expression, arg=argument, polling=50)
        return await handle.json_value()

    async def slow_down(self, times: int) -> None:
        await self.glass.send("Emulation.setCPUThrottlingRate", {"rate": times})


@dataclass(frozen=True)
class PageRace:
    """The first two pages raced. A finger's time counts from `from_ms`."""

    from_ms: list[float]
    stopwatches: list[Any]
    slot: int
    winner: int | None

    @property
    def fingers_ms(self) -> list[float]:
        return [self.stopwatches[n]["touch"]["at_ms"] - self.from_ms[n] for n in range(2)]

    @property
    def is_right(self) -> bool:
        return self.winner == self.fingers_ms.index(min(self.fingers_ms))

    @property
    def reveal_spread_ms(self) -> float:
        """From the first page that drew the winner's discard to the last."""
        shown_ms = [each["shown"][str(self.slot)]["at_ms"] for each in self.stopwatches]
        return float(max(shown_ms) - min(shown_ms))

    def has_gap(self, gap_ms: float) -> bool:
        return abs(max(self.fingers_ms) - min(self.fingers_ms) - gap_ms) <= GAP_TOLERANCE_MS


@asynccontextmanager
async def pages_at_play(
    server: Server, ports: list[int], with_table: bool = False
) -> AsyncIterator[list[RacingPage]]:
    """A phone's page through each port. Bare sockets make the players up to four."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_on_path(), args=FLAGS)

        async def open_page(url: str, size: tuple[int, int]) -> RacingPage:
            device = await browser.new_context(
                viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True
            )
            await device.add_init_script(STOPWATCH)
            page = await device.new_page()
            await page.goto(url)
            return RacingPage(page, await device.new_cdp_session(page))

        pages = []
        for port, name in zip(ports, reversed(NAMES), strict=False):
            link = server.join_link.replace(f":{server.port}/", f":{port}/")
            pages.append(phone := await open_page(link, PHONE))
            await phone.page.get_by_test_id("name").fill(name)
            await phone.page.get_by_test_id("join").click()
            await phone.page.wait_for_selector("body[data-phase]")
        if with_table:
            pages.append(await open_page(server.host_link, TABLET))
        with SocketDriver(server, people=4 - len(ports)) as driver:
            driver.does(driver.host, "kems", "configure", settings=ENDLESS_AND_STILL)
            driver.deal()
            for each in pages:
                await each.page.wait_for_selector('body[data-phase="playing"]')
            await asyncio.sleep(3 * SETTLE_S)  # After this, no touch is a reaction to the grip.
            yield pages


async def repeat(
    wanted: int, gap_ms: int, race: Callable[[int, list[int]], Awaitable[PageRace]]
) -> list[PageRace]:
    """Until that many had their planned gap, whoever won. The two take turns at being first."""
    races: list[PageRace] = []
    counted = 0
    while counted < wanted and (number := len(races)) < MOST_TRIES_PER_RACE * wanted:
        is_turned = (number + number // LAYOUT_SIZE) % 2
        races.append(await race(number % LAYOUT_SIZE, [gap_ms, 0] if is_turned else [0, gap_ms]))
        if races[-1].has_gap(gap_ms):
            counted += 1
            progress("races in pages", counted, wanted)
    return races


async def grab(
    pages: list[RacingPage],
    slot: int,
    afters_ms: list[int],
    meanwhile: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0),
) -> PageRace:
    """The first two pages race for a card that lies still."""
    card = await _card_in(pages[0], slot)
    points = await asyncio.gather(*(page.aim(slot) for page in pages[:2]))
    await asyncio.gather(meanwhile(), *(pages[n].tap(points[n], afters_ms[n]) for n in range(2)))
    return await _outcome(pages, slot, card, [0, 0])


async def react(pages: list[RacingPage], slot: int, afters_ms: list[int]) -> PageRace:
    """The third page puts a card down. Two react, each from the frame that drew it there."""
    old = await _card_in(pages[0], slot)
    points = await asyncio.gather(*(page.aim(slot) for page in pages[:3]))
    await pages[2].tap(points[2])

    async def reach(n: int) -> Any:
        shown = (await pages[n].read(IS_REPLACED, [slot, old]))["shown"][str(slot)]
        await pages[n].tap(points[n], shown["at_ms"] + REACTION_MS + afters_ms[n] - now_ms())
        return shown

    shown = await asyncio.gather(reach(0), reach(1))
    return await _outcome(pages[:2], slot, shown[0]["card"], [each["at_ms"] for each in shown])


async def _card_in(page: RacingPage, slot: int) -> str | None:
    return await page.page.locator(f'[data-slot="{slot}"]').get_attribute("data-card")


async def _outcome(
    pages: list[RacingPage], slot: int, card: str | None, from_ms: list[float]
) -> PageRace:
    await asyncio.sleep(SETTLE_S)  # Asking a page anything sooner would delay its reveal.
    await asyncio.gather(*(page.read("() => stopwatch.touch.lift_ms") for page in pages[:2]))
    stopwatches = await asyncio.gather(*(page.read(IS_REPLACED, [slot, card]) for page in pages))
    in_hand = f'[data-testid="hand-card"][data-card="{card}"]'
    holders = [n for n in range(2) if await pages[n].page.locator(in_hand).count()]
    return PageRace(from_ms, stopwatches, slot, holders[0] if holders else None)
