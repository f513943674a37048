"""Races over real sockets. One that a stall of this machine has spoilt is run again.

Whether it was spoilt is judged by the test's own clock and the link's own complaints, never by
who won.
"""

import asyncio
import time
from contextlib import AsyncExitStack

from scripts.live.evening import LiveEvening, kems_play
from scripts.live.relay import Relay
from scripts.live.server import Server

ATTEMPTS = 15
SETTLE_S = 1.5
STALLS = {"slow_link", "stale", "paused", "false_start", "not_now"}


async def race(delays_ms, touches, *, transports=("polling", "websocket")):
    """`touches` holds (phone, slot, ms after the first). Gives each one's refusal and its card."""
    with Server() as server:
        async with AsyncExitStack() as stack:
            relays = [Relay(server.port, lambda ms=ms: ms, lambda ms=ms: ms) for ms in delays_ms]
            origins = [(await stack.enter_async_context(relay)).origin for relay in relays]
            evening = LiveEvening(server, origins, transports=transports)
            await stack.enter_async_context(evening)
            await evening.play_kems()
            for _ in range(ATTEMPTS):
                await asyncio.sleep(SETTLE_S)
                await evening.await_grip()
                if outcomes := await heat(evening.phones, touches):
                    return outcomes
    raise AssertionError("The machine stalled in every attempt.")


async def heat(phones, touches):
    slots, start_ms = kems_play(phones[0])["slots"], time.perf_counter() * 1000

    async def touch(number, slot, after_ms):
        phone, placement = phones[number], slots[slot]
        if after_ms:
            await asyncio.sleep(after_ms / 1000)
        touched_ms = time.perf_counter() * 1000
        args = {"placement": placement["id"], "give": phone.view.game["own"]["hand"][0]}
        refusal = (await phone.order("kems", "take", args)).refusal
        holds = placement["card"] in phone.view.game["own"]["hand"]
        return touched_ms, (refusal and refusal.code, holds)

    results = await asyncio.gather(*(touch(*each) for each in touches))
    first_ms = results[0][0]
    apart = all(ms - first_ms >= t[2] - 2 for (ms, _), t in zip(results, touches, strict=True))
    outcomes = [outcome for _, outcome in results]
    quick = time.perf_counter() * 1000 - start_ms < 1_000
    return apart and quick and not STALLS & {code for code, _ in outcomes} and outcomes


def test_a_phone_on_a_100_ms_link_that_touches_30_ms_sooner_gets_the_card():
    outcomes = asyncio.run(race([100, 0, 0, 0], [(0, 0, 0), (1, 0, 30)]))
    assert outcomes == [(None, True), ("beaten", False)]


def test_ten_take_one_card_and_one_gets_it():
    outcomes = asyncio.run(race([0] * 10, [(phone, 0, 0) for phone in range(10)]))
    assert outcomes.count((None, True)) == 1 and outcomes.count(("beaten", False)) == 9


def test_two_take_different_cards_at_once_and_both_succeed():
    assert asyncio.run(race([0] * 4, [(0, 0, 0), (1, 1, 0)])) == [(None, True)] * 2


def test_the_game_plays_over_polling_alone():
    outcomes = asyncio.run(race([0] * 4, [(0, 0, 0), (1, 0, 100)], transports=("polling",)))
    assert outcomes == [(None, True), ("beaten", False)]
