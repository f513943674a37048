"""Races over real sockets. Each test counts a fixed number, and every one must come out right.

A race is left out only for a stall in the pulses, or for fingers that missed their planned gap.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass

from kems.engine.arbiter.link import CAP_MS
from tests.kit.driver import kems_play
from tests.kit.racing import BY_ORDER_OF_ARRIVAL, CARD_RESTS_MS, Tally, stalled
from tests.kit.relay import Relay
from tests.kit.server import Server
from tests.kit.sockets.evening import LiveEvening

GAP_TOLERANCE_MS = 30
WON, BEATEN = (None, True), ("beaten", False)
ONE_SLOW_LINK = [100, 0, 0, 0]
SLOW_PHONE_FIRST, QUICK_PHONE_FIRST = [(0, 0, 0), (1, 0, 30)], [(1, 0, 0), (0, 0, 30)]


@dataclass
class Race:
    outcomes: tuple
    """For each touch, its refusal and whether that phone now holds the card."""
    spoilt: bool


def run(count, delays_ms, touches, *, prelude="", **link):
    """`touches` holds (phone, place, ms after the first). Counts the races by their outcomes."""
    tally = Tally(count)

    async def races(server):
        async with AsyncExitStack() as stack:
            relays = [Relay(server.port, lambda ms=ms: ms, lambda ms=ms: ms) for ms in delays_ms]
            origins = [(await stack.enter_async_context(relay)).origin for relay in relays]
            evening = await stack.enter_async_context(LiveEvening(server, origins, **link))
            await evening.play_kems()
            while tally.wants_more():
                tally.add(await race(evening, touches, tally.started))

    with Server(prelude=prelude) as server:
        asyncio.run(races(server))
    return Counter(each.outcomes for each in tally.races)


async def race(evening, touches, number):
    phones, clock = evening.phones, evening.host.timeline
    cards = await rested_cards(evening, [(place + number) % 4 for _, place, _ in touches])
    touched_ms, asks = [], []
    for (phone, _, after_ms), card in zip(touches, cards, strict=True):
        if after_ms:
            await asyncio.sleep((touched_ms[0] + after_ms - clock.now_ms) / 1000)
        touched_ms.append(clock.now_ms)
        args = {"placement": card["id"], "give": hand(phones[phone])[0]}
        asks.append(phones[phone].ask("kems", "take", args, touched_ms[-1]))

    outcomes, spoilt = [], False
    for (phone, _, after_ms), card, ask, at_ms in zip(
        touches, cards, asks, touched_ms, strict=True
    ):
        refusal = (await phones[phone].reply_to(ask)).refusal
        outcomes.append((refusal and refusal.code, card["card"] in hand(phones[phone])))
        spoilt |= abs(at_ms - touched_ms[0] - after_ms) > GAP_TOLERANCE_MS
        spoilt |= await stalled_around(phones[phone], at_ms)
    return Race(tuple(outcomes), spoilt)


def hand(phone):
    return phone.view.game["own"]["hand"]


async def rested_cards(evening, places):
    await evening.await_grip()
    phone = evening.phones[0]

    def rested():
        play = kems_play(phone)
        if not play or play["grip_ms"] is None:
            return False
        shown_ms = max(play["grip_ms"], *(play["slots"][place]["reveal_ms"] for place in places))
        return phone.timeline.now_ms > phone.world_ms(shown_ms + CARD_RESTS_MS)

    await phone.until(rested)
    return [kems_play(phone)["slots"][place] for place in places]


async def stalled_around(phone, touched_ms):
    await phone.until(lambda: phone.pulses_ms[-1] > touched_ms + CAP_MS)
    return stalled(phone.pulses_ms, touched_ms)


def test_a_phone_on_a_100_ms_link_that_touches_30_ms_sooner_always_gets_the_card():
    assert set(run(20, ONE_SLOW_LINK, SLOW_PHONE_FIRST)) == {(WON, BEATEN)}


def test_that_phone_never_gets_it_when_it_touches_30_ms_later():
    assert set(run(8, ONE_SLOW_LINK, QUICK_PHONE_FIRST)) == {(WON, BEATEN)}


def test_a_server_that_goes_by_order_of_arrival_gives_those_cards_to_the_second_finger():
    outcomes = run(8, ONE_SLOW_LINK, SLOW_PHONE_FIRST, prelude=BY_ORDER_OF_ARRIVAL)
    assert outcomes[BEATEN, WON] > outcomes.total() / 2


def test_ten_take_one_card_and_one_gets_it():
    for outcomes in run(4, [0] * 10, [(phone, 0, 0) for phone in range(10)]):
        assert Counter(outcomes) == {WON: 1, BEATEN: 9}


def test_two_take_different_cards_at_once_and_both_succeed():
    assert set(run(4, [0] * 4, [(0, 0, 0), (1, 2, 0)])) == {(WON, WON)}


def test_the_game_plays_over_polling_alone():
    outcomes = run(4, [0] * 4, [(0, 0, 0), (1, 0, 100)], transports=("polling",))
    assert set(outcomes) == {(WON, BEATEN)}
