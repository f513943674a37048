"""The sections that run in real Chromium pages."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from kems.engine.kems.grip import LAYOUT_SIZE
from scripts.benchmarks.live_party import LiveRacer
from scripts.benchmarks.report import Figures, Options, Row, Value, percent, percentile, progress
from tests.kit.browser.chromium import HOST_NAME, TABLET
from tests.kit.browser.device import Device, chromium, open_device
from tests.kit.relay import Relay
from tests.kit.server import Server

SLOWER_MS = 100.0
GAP_MS = 20
GAP_TOLERANCE_MS = 5
MOST_TRIES_PER_RACE = 3
RIGHT_PERCENT = 99
THROTTLE = 4
REVEAL_WITHIN_MS = 20
SETTLE_S = 1.0
# A phone fetches it by itself, and the headless shell does not.
FETCH_ICON = "fetch(document.querySelector('link[rel=icon]').href).then((icon) => icon.text())"
STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text("utf-8")


def browsers(options: Options) -> Figures:
    """Races, the lifted card and reveals, with real touch events in real pages."""
    wanted = options.count(200, 20)
    races, throttled = _play_behind_a_slow_link(wanted, wanted // 5, racers_only=False)
    uncrowded, _ = _play_behind_a_slow_link(wanted // 2, 0, racers_only=True)
    return Figures(
        [
            _accuracy(races, wanted),
            [_lifts("full", races), _lifts(f"slowed {THROTTLE} times", throttled)],
            [_reveals("four phones and the table", races), _reveals("the two racers", uncrowded)],
        ]
    )


def load(_options: Options) -> Figures:
    """What a phone downloads on its first visit, and on its second."""
    with Server(address=HOST_NAME) as server:
        first, second = asyncio.run(_visit_twice(server))
    rows = []
    for name, sizes in (("first", first), ("second", second)):
        kb = sum(sizes.values()) / 1000
        assets = sum(size > 0 for url, size in sizes.items() if "/assets/" in url)
        values: dict[str, Value] = {"visit": name, "KB": kb, "assets fetched": assets}
        target = () if sizes is first else ("cached", not assets)
        rows.append(Row(values, *target))
    return Figures([rows])


@dataclass(frozen=True)
class PageRace:
    gap_ms: float
    right: bool
    slow_lift: dict[str, float]
    spread_ms: float

    @property
    def on_gap(self) -> bool:
        return abs(self.gap_ms - GAP_MS) <= GAP_TOLERANCE_MS


def _accuracy(races: list[PageRace], wanted: int) -> list[Row]:
    rows = []
    for on_gap in (True, False):
        if these := [race for race in races if race.on_gap == on_gap]:
            right = sum(race.right for race in these)
            values: dict[str, Value] = {
                "gap, ms": f"{GAP_MS} ± {GAP_TOLERANCE_MS}" if on_gap else "any other",
                "median": round(median(race.gap_ms for race in these), 1),
                "races": len(these),
                "wrong": len(these) - right,
                "right %": percent(right, len(these)),
            }
            met = len(these) >= wanted and 100 * right >= RIGHT_PERCENT * len(these)
            rows.append(
                Row(values, f"{RIGHT_PERCENT}% of {wanted}", met) if on_gap else Row(values)
            )
    if not any(race.on_gap for race in races):
        rows.append(Row({"gap, ms": GAP_MS, "races": 0}, f"{RIGHT_PERCENT}% of {wanted}", False))
    return rows


def _lifts(speed: str, races: list[PageRace]) -> Row:
    lifts = [race.slow_lift for race in races]
    in_time = sum(lift["frames"] == 1 for lift in lifts)
    times_ms = [lift["lift_ms"] for lift in lifts]
    values: dict[str, Value] = {"processor": speed, "touches": len(lifts)}
    values |= {
        "lifted in the next frame": in_time,
        "touch to painted, p50 ms": percentile(times_ms, 0.5),
        "p95 ms": percentile(times_ms, 0.95),
    }
    return Row(values, "all", in_time == len(lifts))


def _reveals(pages: str, races: list[PageRace]) -> Row:
    spreads_ms = [race.spread_ms for race in races]
    spread_ms = percentile(spreads_ms, 0.95)
    values: dict[str, Value] = {"pages open": pages, "reveals": len(races)}
    values |= {"first to last screen, p50 ms": percentile(spreads_ms, 0.5), "p95 ms": spread_ms}
    return Row(values, f"{REVEAL_WITHIN_MS} ms at p95", spread_ms <= REVEAL_WITHIN_MS)


def _play_behind_a_slow_link(
    wanted: int, throttled_wanted: int, racers_only: bool
) -> tuple[list[PageRace], list[PageRace]]:
    with Server(address=HOST_NAME) as server, Relay(server.port) as relay:
        relay.up_ms = relay.down_ms = lambda: SLOWER_MS
        return asyncio.run(_play(server, relay.port, wanted, throttled_wanted, racers_only))


async def _play(
    server: Server, slow_port: int, wanted: int, throttled_wanted: int, racers_only: bool
) -> tuple[list[PageRace], list[PageRace]]:
    async with AsyncExitStack() as opened:
        browser = await opened.enter_async_context(chromium())
        host = await opened.enter_async_context(LiveRacer(server.origin, server.code, server.key))
        screens = [await open_device(browser, STOPWATCH) for _ in range(2 if racers_only else 4)]
        for number, phone in enumerate(screens):
            port = server.port if number else slow_port
            await phone.page.goto(server.join_link.replace(f":{server.port}/", f":{port}/"))
            await phone.join(f"Phone {number}")
        if racers_only:
            for name in ("Phone 2", "Phone 3"):
                bystander = LiveRacer(server.origin, server.code, server.key)
                await opened.enter_async_context(bystander)
                await bystander.insist("party", "join", {"name": name})
        else:
            screens.append(await open_device(browser, STOPWATCH, TABLET))
            await screens[-1].page.goto(server.host_link)
        await host.play_without_end()
        await host.insist("kems", "start")
        await host.insist("kems", "deal_now")
        for screen in screens:
            await screen.page.wait_for_selector('body[data-phase="playing"]')
        await asyncio.sleep(SETTLE_S)

        races: list[PageRace] = []
        counted = 0
        while counted < wanted and len(races) < MOST_TRIES_PER_RACE * wanted:
            races.append(await _race(screens, len(races)))
            if races[-1].on_gap:
                counted += 1
                progress("browsers, races", counted, wanted)
        await screens[0].cdp.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        return races, [await _race(screens, len(races) + n) for n in range(throttled_wanted)]


async def _race(screens: list[Device], number: int) -> PageRace:
    """The first screen is the slow phone. It and the second take turns to touch first."""
    slot, racers = number % LAYOUT_SIZE, screens[:2]
    selector = f'[data-testid="table-card"][data-slot="{slot}"]'
    card = await racers[0].page.locator(selector).get_attribute("data-card")
    await asyncio.gather(*(racer.mark_a_card() for racer in racers))
    points = await asyncio.gather(*(racer.centre(selector) for racer in racers))
    first = (number + number // LAYOUT_SIZE) % 2
    await asyncio.gather(*(racers[n].tap(points[n], GAP_MS * (n != first)) for n in range(2)))

    # Nothing is asked of the pages until the reveal is over, so as not to delay it.
    await asyncio.sleep(5 * SLOWER_MS / 1000)
    replaced = "([slot, card]) => (stopwatch.shown[slot]?.card ?? card) != card && stopwatch"
    seen = await asyncio.gather(*(screen.read(replaced, [slot, card]) for screen in screens))
    shown_ms = [each["shown"][str(slot)]["at_ms"] for each in seen]
    lifted = "stopwatch.touch.lift_ms !== null && stopwatch.touch"
    slow, quick = await asyncio.gather(*(racer.read(lifted) for racer in racers))
    in_hand = f'[data-testid="hand-card"][data-card="{card}"]'
    won = await racers[slow["at_ms"] > quick["at_ms"]].page.locator(in_hand).count()
    gap_ms = abs(slow["at_ms"] - quick["at_ms"])
    return PageRace(gap_ms, bool(won), slow, max(shown_ms) - min(shown_ms))


async def _visit_twice(server: Server) -> tuple[dict[str, int], dict[str, int]]:
    """Bytes on the wire, headers included, by address."""
    urls: dict[str, str] = {}
    sizes: dict[str, int] = {}

    def asked(event: Any) -> None:
        urls[event["requestId"]] = event["request"]["url"]

    def finished(event: Any) -> None:
        if "/socket.io/" not in (url := urls[event["requestId"]]):
            sizes[url] = sizes.get(url, 0) + event["encodedDataLength"]

    async with chromium() as browser:
        phone = await open_device(browser, STOPWATCH)
        phone.cdp.on("Network.requestWillBeSent", asked)
        phone.cdp.on("Network.loadingFinished", finished)
        await phone.cdp.send("Network.enable")
        await phone.page.goto(server.join_link)
        await phone.join("Phone")
        await phone.page.evaluate(FETCH_ICON)
        await asyncio.sleep(SETTLE_S)
        first, sizes = sizes, {}
        await phone.page.goto("about:blank")
        await phone.page.goto(server.join_link)
        await phone.page.wait_for_selector("body[data-phase]")
        await phone.page.evaluate(FETCH_ICON)
        await asyncio.sleep(SETTLE_S)
    return first, sizes
