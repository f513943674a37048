"""Real Chromium pages in a rough room: one of them slow, or the host's Wi-Fi stalling."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from statistics import median
from typing import Any

from kems.engine.kems.grip import LAYOUT_SIZE
from scripts.benchmarks.live_party import LiveRacer
from scripts.benchmarks.pages import GAP_TOLERANCE_MS, MOST_TRIES_PER_RACE, SETTLE_S, STOPWATCH
from scripts.benchmarks.report import Figures, Options, Row, Value, percent, progress
from tests.kit.browser.chromium import HOST_NAME
from tests.kit.browser.device import Device, chromium, open_device
from tests.kit.racing import CARD_RESTS_MS
from tests.kit.relay import Relay
from tests.kit.server import Server

THROTTLE = 6
REACTION_MS, REACTIONS_GAP_MS, REACTIONS_RIGHT = 350, 30, 95
STALL_MS, STALL_GAP_MS = 850, 20
INTO_STALL_MS = 50
REPLACED = "([slot, card]) => (stopwatch.shown[slot]?.card ?? card) != card && stopwatch"


@dataclass(frozen=True)
class Outcome:
    gap_ms: float
    right: bool
    drawn_later_ms: float
    """On the first of the two pages."""


def rough(options: Options) -> Figures:
    """Real pages: one slowed six times, and then a host whose Wi-Fi stalls."""
    reactions_wanted, stalls_wanted = options.count(100, 10), options.count(40, 5)
    with Server(address=HOST_NAME) as server, Relay(server.port) as wifi:
        reactions, stalls = asyncio.run(_play(server, wifi, reactions_wanted, stalls_wanted))
    slowed = _row(f"one page slowed {THROTTLE} times", reactions, REACTIONS_GAP_MS)
    slowed["slow page drew later, median ms"] = round(median(r.drawn_later_ms for r in reactions))
    counted = [each.right for each in reactions if _is_on(each, REACTIONS_GAP_MS)]
    met = len(counted) >= reactions_wanted and 100 * sum(counted) >= REACTIONS_RIGHT * len(counted)
    stalled = _row(f"every link held for {STALL_MS} ms", stalls, STALL_GAP_MS)
    return Figures([[Row(slowed, f"{REACTIONS_RIGHT}% of {reactions_wanted}", met), Row(stalled)]])


def _is_on(outcome: Outcome, gap_ms: int) -> bool:
    return abs(outcome.gap_ms - gap_ms) <= GAP_TOLERANCE_MS


def _row(room: str, outcomes: list[Outcome], gap_ms: int) -> dict[str, Value]:
    counted = [each.right for each in outcomes if _is_on(each, gap_ms)]
    return {
        "room": room,
        "gap, ms": f"{gap_ms} ± {GAP_TOLERANCE_MS}",
        "races": len(counted),
        "wrong": len(counted) - sum(counted),
        "right %": percent(sum(counted), len(counted) or 1),
        "set aside for another gap": len(outcomes) - len(counted),
    }


async def _play(
    server: Server, wifi: Relay, reactions: int, stalls: int
) -> tuple[list[Outcome], list[Outcome]]:
    async with chromium() as browser, LiveRacer(server.origin, server.code, server.key) as host:
        phones = [await open_device(browser, STOPWATCH) for _ in range(4)]
        for number, phone in enumerate(phones):
            await phone.page.goto(server.join_link.replace(f":{server.port}/", f":{wifi.port}/"))
            await phone.join(f"Phone {number}")
        await host.play_without_end()
        await host.insist("kems", "start")
        await host.insist("kems", "deal_now")
        for phone in phones:
            await phone.page.wait_for_selector('body[data-phase="playing"]')
        await asyncio.sleep(SETTLE_S)
        stalled = await _repeat(stalls, STALL_GAP_MS, lambda n: _race_in_a_stall(phones, wifi, n))
        await phones[0].cdp.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        return await _repeat(reactions, REACTIONS_GAP_MS, lambda n: _react(phones, n)), stalled


async def _repeat(
    wanted: int, gap_ms: int, race: Callable[[int], Awaitable[Outcome]]
) -> list[Outcome]:
    """Only the gap between the touches decides whether a race is counted."""
    outcomes: list[Outcome] = []
    counted = 0
    while counted < wanted and len(outcomes) < MOST_TRIES_PER_RACE * wanted:
        outcomes.append(await race(len(outcomes)))
        if _is_on(outcomes[-1], gap_ms):
            counted += 1
            progress("rough, races", counted, wanted)
    return outcomes


async def _react(phones: list[Device], number: int) -> Outcome:
    """The third phone puts a card down. Two react, each from the frame that drew it there."""
    slot, first = number % LAYOUT_SIZE, (number + number // LAYOUT_SIZE) % 2
    old, points = await _aim(phones[:3], slot)
    await phones[2].tap(points[2])

    async def react(index: int) -> Any:
        shown = (await phones[index].read(REPLACED, [slot, old]))["shown"][str(slot)]
        due_ms = shown["at_ms"] + REACTION_MS + REACTIONS_GAP_MS * (index != first)
        await phones[index].tap(points[index], due_ms - time.time() * 1000)
        return shown

    shown = await asyncio.gather(react(0), react(1))
    return await _outcome(phones[:2], slot, shown[0]["card"], [each["at_ms"] for each in shown])


async def _race_in_a_stall(phones: list[Device], wifi: Relay, number: int) -> Outcome:
    slot, first = number % LAYOUT_SIZE, (number + number // LAYOUT_SIZE) % 2
    card, points = await _aim(phones[:2], slot)
    await asyncio.sleep(CARD_RESTS_MS / 1000 * (number < LAYOUT_SIZE))
    wifi.go_silent()
    taps = (phones[n].tap(points[n], INTO_STALL_MS + STALL_GAP_MS * (n != first)) for n in range(2))
    await asyncio.gather(asyncio.sleep(STALL_MS / 1000), *taps)
    wifi.recover()
    return await _outcome(phones[:2], slot, card, [0, 0])


async def _aim(phones: list[Device], slot: int) -> tuple[str | None, list[dict[str, float]]]:
    selector = f'[data-testid="table-card"][data-slot="{slot}"]'
    await asyncio.gather(*(phone.mark_a_card() for phone in phones))
    points = await asyncio.gather(*(phone.centre(selector) for phone in phones))
    return await phones[0].page.locator(selector).get_attribute("data-card"), points


async def _outcome(
    racers: list[Device], slot: int, card: str | None, from_ms: list[float]
) -> Outcome:
    await asyncio.sleep(SETTLE_S / 2)  # asking a page anything sooner would slow it
    seen = await asyncio.gather(*(racer.read(REPLACED, [slot, card]) for racer in racers))
    one, other = (each["touch"]["at_ms"] - ms for each, ms in zip(seen, from_ms, strict=True))
    in_hand = f'[data-testid="hand-card"][data-card="{card}"]'
    won = await racers[one > other].page.locator(in_hand).count()
    return Outcome(abs(one - other), bool(won), from_ms[0] - from_ms[1])
