"""The sections that run in real Chromium pages."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from scripts.benchmarks.page_races import (
    GAP_TOLERANCE_MS,
    PageRace,
    grab,
    pages_at_play,
    react,
    repeat,
)
from scripts.benchmarks.report import Figures, Options, Row, Value, percent, percentile
from tests.kit.browser.chromium import HOST_NAME, chromium, join
from tests.kit.browser.driver import BrowserDriver
from tests.kit.relay import Relay
from tests.kit.server import Server

SLOWER_MS, GAP_MS, THROTTLE = 100.0, 20, 4
REVEAL_WITHIN_MS = 20
ROUGH_THROTTLE, REACTIONS_GAP_MS = 6, 30
STALL_MS, INTO_STALL_MS = 850, 50
# A phone fetches it by itself, and the headless shell does not.
FETCH_ICON = "fetch(document.querySelector('link[rel=icon]').href).then((icon) => icon.text())"


def browsers(options: Options) -> Figures:
    """Races, the lifted card and reveals, with real touch events in real pages."""
    wanted = options.count(200, 20)

    async def play(phones: int, count: int, throttled: int) -> list[list[PageRace]]:
        with (
            Server(address=HOST_NAME) as server,
            Relay(server.port, lambda: SLOWER_MS, lambda: SLOWER_MS) as slow,
        ):
            ports = [slow.port] + [server.port] * (phones - 1)
            async with pages_at_play(server, ports, with_table=phones == 4) as pages:
                races = await repeat(count, GAP_MS, partial(grab, pages))
                await pages[0].slow_down(THROTTLE)
                return [races, [await grab(pages, n % 4, [0, GAP_MS]) for n in range(throttled)]]

    races, throttled = asyncio.run(play(4, wanted, wanted // 5))
    uncrowded, _ = asyncio.run(play(2, wanted // 2, 0))
    return Figures(
        [
            [_accuracy(f"one link {SLOWER_MS:g} ms slower", races, GAP_MS, (99, wanted))],
            [_lifts("full", races), _lifts(f"slowed {THROTTLE} times", throttled)],
            [_reveals("five", races), _reveals("two", uncrowded)],
        ]
    )


def rough(options: Options) -> Figures:
    """Real pages: a host whose Wi-Fi stalls, and then one page slowed six times."""
    wanted = options.count(100, 10)

    async def play(server: Server, wifi: Relay) -> tuple[list[PageRace], list[PageRace]]:
        async def stall() -> None:
            wifi.go_silent()
            await asyncio.sleep(STALL_MS / 1000)
            wifi.recover()

        def grab_in_a_stall(slot: int, afters_ms: list[int]) -> Awaitable[PageRace]:
            return grab(pages, slot, [INTO_STALL_MS + ms for ms in afters_ms], stall)

        async with pages_at_play(server, [wifi.port] * 4) as pages:
            stalled = await repeat(options.count(40, 5), GAP_MS, grab_in_a_stall)
            await pages[0].slow_down(ROUGH_THROTTLE)
            return stalled, await repeat(wanted, REACTIONS_GAP_MS, partial(react, pages))

    with Server(address=HOST_NAME) as server, Relay(server.port) as wifi:
        stalled, reactions = asyncio.run(play(server, wifi))
    room = f"one page slowed {ROUGH_THROTTLE} times"
    slowed = _accuracy(room, reactions, REACTIONS_GAP_MS, (95, wanted))
    later_ms = median(race.from_ms[0] - race.from_ms[1] for race in reactions)
    slowed.values["drew later, ms"] = round(later_ms)
    return Figures([[slowed, _accuracy(f"every link held for {STALL_MS} ms", stalled, GAP_MS)]])


def load(_options: Options) -> Figures:
    """What a phone downloads on its first visit, and on its second."""
    urls: dict[str, str] = {}
    sizes: list[tuple[str, int]] = []

    def note_size(event: Any) -> None:
        if "/socket.io/" not in (url := urls[event["requestId"]]):
            sizes.append((url, event["encodedDataLength"]))

    rows = []
    with (
        TemporaryDirectory(prefix="kems-") as folder,
        chromium() as browser,
        BrowserDriver(browser, Path(folder)) as party,
    ):
        party.animates, page = True, party.open("about:blank")
        network = page.context.new_cdp_session(page)
        network.on(
            "Network.requestWillBeSent",
            lambda event: urls.update({event["requestId"]: event["request"]["url"]}),
        )
        network.on("Network.loadingFinished", note_size)
        network.send("Network.enable")
        for visit in ("first", "second"):
            sizes.clear()
            page.goto(party.server.join_link)
            if visit == "first":
                join(page, "Ada")
            page.wait_for_selector("body[data-phase]")
            page.evaluate(FETCH_ICON)
            page.wait_for_timeout(1_000)
            assets = sum(size > 0 for url, size in sizes if "/assets/" in url)
            kb = sum(size for _, size in sizes) / 1000
            values: dict[str, Value] = {"visit": visit, "KB": kb, "assets": assets}
            rows.append(Row(values) if visit == "first" else Row(values, "cached", not assets))
            page.goto("about:blank")
    return Figures([rows])


def _accuracy(
    room: str, races: list[PageRace], gap_ms: int, target: tuple[int, int] | None = None
) -> Row:
    """A target is how many percent must be right, and of at least how many races."""
    counted = [race.is_right for race in races if race.has_gap(gap_ms)]
    right = percent(sum(counted), len(counted) or 1)
    values: dict[str, Value] = {"room": room, "gap, ms": f"{gap_ms}±{GAP_TOLERANCE_MS}"}
    values |= {"races": len(counted), "right %": right}
    values["set aside"] = len(races) - len(counted)
    if target is None:
        return Row(values)
    least, wanted = target
    return Row(values, f"{least}%", right >= least and len(counted) >= wanted)


def _lifts(speed: str, races: list[PageRace]) -> Row:
    lifts = [race.stopwatches[0]["touch"] for race in races]
    in_time = sum(lift["frames"] == 1 for lift in lifts)
    times_ms = [lift["lift_ms"] for lift in lifts]
    values: dict[str, Value] = {"processor": speed, "touches": len(lifts)}
    values["lifted in a frame"] = in_time
    values["p50 ms"] = percentile(times_ms, 0.5)
    values["p95 ms"] = percentile(times_ms, 0.95)
    return Row(values, "all", in_time == len(lifts))


def _reveals(pages: str, races: list[PageRace]) -> Row:
    spreads_ms = [race.reveal_spread_ms for race in races]
    spread_ms = percentile(spreads_ms, 0.95)
    values: dict[str, Value] = {"pages": pages, "reveals": len(races)}
    values |= {"spread, p50 ms": percentile(spreads_ms, 0.5), "p95 ms": spread_ms}
    return Row(values, f"{REVEAL_WITHIN_MS} ms", spread_ms <= REVEAL_WITHIN_MS)
