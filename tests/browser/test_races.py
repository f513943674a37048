"""Races between real pages, and what they tell the players.

Each test counts a fixed number. A race is left out only for a stall in the pulses that the pages
heard, or for fingers that missed their planned gap.
"""

import re
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from kems.engine.arbiter.link import CAP_MS
from tests.browser.finger import Finger, now_ms
from tests.browser.player import (
    Glimpses,
    eventually,
    grip,
    hand,
    hand_card,
    mark,
    marked,
    table_card,
    table_cards,
)
from tests.browser.saved import phone_of, save_round
from tests.kit.racing import BY_ORDER_OF_ARRIVAL, CARD_RESTS_MS, Tally, stalled

SLOW_LINK_MS = 130
GAP_MS = 70
GAP_TOLERANCE_MS = 40
MARGIN_TOLERANCE_MS = 25
PLANNED_AHEAD_MS = 700
TOO_LATE_TO_STOP_MS = (150, 205, 260)
FOLLOW_UP_MS = 300
DELIVERED_WITHIN_MS = 200
TOUCH_AT = """(card, wallMs) => {
    window.touched = new Promise((resolve) => setTimeout(() => {
        const touch = new PointerEvent("pointerdown", { bubbles: true });
        card.dispatchEvent(touch);
        resolve(performance.timeOrigin + touch.timeStamp);
    }, wallMs - Date.now()));
}"""
NOTE_PULSES = """window.pulses = [];
    JSON.parse = new Proxy(JSON.parse, {
        apply(parse, _, text) {
            const message = parse(...text);
            if (message?.[0] === "pulse") pulses.push(performance.timeOrigin + performance.now());
            return message;
        },
    })"""


@dataclass
class Race:
    gap_ms: float
    spoilt: bool
    holders: list
    marks_left: list
    """The names of those whose hand and mark are as they were."""
    news: str
    photos: str


def races(party, count):
    """Ada, on a slow link, touches each card just before Cleo. Both have a card marked."""
    save_round(party, ["Ada", "Cleo"])
    table = party.table()
    slow = party.relay(up_ms=lambda: SLOW_LINK_MS, down_ms=lambda: SLOW_LINK_MS)
    ada = phone_of(party, "Ada", NOTE_PULSES, via=slow)
    cleo = phone_of(party, "Cleo", NOTE_PULSES, via=party.relay())
    grip(ada, cleo)
    # From then on the places take turns, which gives each new card its rest.
    ada.wait_for_timeout(CARD_RESTS_MS)
    tally = Tally(count)
    while tally.wants_more():
        tally.add(race({"Ada": ada, "Cleo": cleo}, table, tally.started % 4))
    return tally.races


def race(phones, table, place):
    first, second = phones.values()
    eventually(lambda: len(table_cards(first)) == 4 and table_cards(first) == table_cards(second))
    card = table_cards(first)[place]
    hands = {name: hand(phone) for name, phone in phones.items()}
    for name, phone in phones.items():
        mark(phone, hands[name][0])
    news, photos = Glimpses(second), Glimpses(table, "[data-testid=photo-finish]")

    start_ms = now_ms() + PLANNED_AHEAD_MS
    table_card(first, card).evaluate(TOUCH_AT, start_ms)
    # By its place, since on a stalled machine the card may have gone already.
    second.locator(f"[data-slot='{place}']").evaluate(TOUCH_AT, start_ms + GAP_MS)
    touched_ms = {phone: phone.evaluate("touched") for phone in phones.values()}
    stalls = [stalled_around(phone, at_ms) for phone, at_ms in touched_ms.items()]
    for phone in phones.values():
        expect(phone.locator("[data-pending]")).to_have_count(0)

    gap_ms = touched_ms[second] - touched_ms[first]
    return Race(
        gap_ms,
        spoilt=any(stalls) or abs(gap_ms - GAP_MS) > GAP_TOLERANCE_MS,
        holders=[name for name, phone in phones.items() if card in hand(phone)],
        marks_left=[
            name
            for name, phone in phones.items()
            if (hand(phone), marked(phone)) == (hands[name], hands[name][:1])
        ],
        news=" ".join(news.all()),
        photos=" ".join(photos.all()),
    )


def stalled_around(phone, touched_ms):
    eventually(lambda: phone.evaluate("pulses.at(-1)") > touched_ms + CAP_MS)
    return stalled(phone.evaluate("pulses"), touched_ms)


def test_the_first_finger_wins_on_the_slower_link_and_everyone_is_shown_by_how_much(party):
    for each in races(party, 8):
        assert (each.holders, each.marks_left) == (["Ada"], ["Cleo"])
        margin = re.findall(r"Ada was (\d+) ms ahead", each.news)[-1]
        assert abs(int(margin) - each.gap_ms) <= MARGIN_TOLERANCE_MS
        assert f"+{margin} msAda's message arrived later" in each.photos


def test_a_server_that_goes_by_order_of_arrival_gives_those_cards_to_the_second_finger(party):
    party.prelude = BY_ORDER_OF_ARRIVAL
    holders = [each.holders for each in races(party, 3)]
    assert holders.count(["Cleo"]) > len(holders) / 2


def late_race(ada, cleo, place, behind_ms, *, with_a_mark):
    """Ada swaps. Cleo is too late to stop, and with no mark goes on to put a card down."""
    eventually(lambda: len(table_cards(ada)) == 4 and table_cards(ada) == table_cards(cleo))
    card, held = table_cards(ada)[place], hand(cleo)
    mark(ada, hand(ada)[0])
    if with_a_mark:
        mark(cleo, held[0])
    before, news = (held, marked(cleo)), Glimpses(cleo)
    first, second = (Finger(table_card(phone, card)) for phone in (ada, cleo))
    follow_up = Finger(hand_card(cleo, held[0]))

    touched_ms = second.land(first.land() + behind_ms)
    is_delayed = now_ms() - touched_ms > DELIVERED_WITHIN_MS
    if not with_a_mark:
        follow_up.land(touched_ms + FOLLOW_UP_MS)
    stalls = [stalled_around(ada, touched_ms - behind_ms), stalled_around(cleo, touched_ms)]
    expect(cleo.locator("[data-pending]")).to_have_count(0)

    return Race(
        behind_ms,
        spoilt=any(stalls) or is_delayed,
        holders=["Ada"] * (card in hand(ada)) + ["Cleo"] * (card in hand(cleo)),
        marks_left=["Cleo"] * ((hand(cleo), marked(cleo)) == before),
        news=" ".join(news.all()),
        photos="",
    )


@pytest.mark.parametrize("with_a_mark", [True, False])
def test_a_finger_too_late_to_stop_is_told_who_won_and_changes_nothing(party, with_a_mark):
    party.animates = True
    save_round(party, ["Ada", "Cleo"])
    ada, cleo = (phone_of(party, name, NOTE_PULSES) for name in ("Ada", "Cleo"))
    grip(ada, cleo)
    ada.wait_for_timeout(CARD_RESTS_MS)
    tally = Tally(len(TOO_LATE_TO_STOP_MS))
    while tally.wants_more():
        behind_ms = TOO_LATE_TO_STOP_MS[len(tally.races)]
        tally.add(late_race(ada, cleo, tally.started % 4, behind_ms, with_a_mark=with_a_mark))

    for each in tally.races:
        assert (each.holders, each.marks_left) == (["Ada"], ["Cleo"])
        margin = re.findall(r"Ada was (\d+) ms ahead", each.news)[-1]
        assert abs(int(margin) - each.gap_ms) <= MARGIN_TOLERANCE_MS
