"""Bad Wi-Fi, locked phones, reloads and a crashed host."""

import re

import pytest
from playwright.sync_api import expect

from kems.engine.arbiter.link import CAP_MS
from kems.engine.arbiter.queue import STALE_MS
from kems.engine.kems.timing import HOLD_MS
from tests.browser.player import (
    Glimpses,
    button,
    call,
    eventually,
    guest_swaps,
    hand,
    hand_card,
    scores,
    swap,
    table_card,
    table_cards,
)
from tests.browser.saved import (
    TABLE,
    phone_of,
    save_round,
)
from tests.kit.browser.chromium import join, wait_for_phase
from tests.kit.clock import REFUSES_STALE_TOUCHES

LOST = re.compile("Connection lost|Can't reach the table")
"""The second takes over when the link has been down for long."""
NOTE_WELCOMES = """window.sessions = 0;
    JSON.parse = new Proxy(JSON.parse, {
        apply(parse, _, text) {
            const message = parse(...text);
            if (message?.upgrades) [sessions, window.isWelcome] = [sessions + 1, false];
            if (message?.[0] === "view") window.isWelcome = true;
            return message;
        },
    })"""
# Playwright keeps every page in front, so the page is told what a browser would tell it.
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def health(table, name):
    return table.locator(".plate").filter(has_text=name).locator("[data-health]")


def is_lost(page):
    expect(page.get_by_test_id("news")).to_contain_text(LOST)


def is_back(page):
    expect(page.get_by_test_id("news")).not_to_contain_text(LOST)


def test_a_link_that_dies_without_a_word_is_mended_with_no_tap_and_says_what_was_missed(party):
    save_round(party, ["Ada", "Bo"])
    party.come("Bo")
    wifi = party.relay()
    ada = phone_of(party, "Ada", via=wifi)
    party.grip(ada)
    news = Glimpses(ada)
    table_card(ada, "2C").tap()
    expect(hand_card(ada, "2C")).to_be_visible()

    wifi.go_silent()
    is_lost(ada)
    party.pass_time(HOLD_MS + CAP_MS)
    guest_swaps(party, "Bo", TABLE.index("KS"))
    wifi.recover(old_connections=False)

    news.wait_for("Time was up, so the card went back.")
    expect(table_card(ada, "5S")).to_be_visible()
    is_back(ada)
    party.grip(ada)
    swap(ada, "QH", "7H")


def test_the_connections_left_dead_by_one_outage_after_another_do_not_shut_a_phone_out(party):
    wifi = party.relay()
    ada = party.phone("Ada", via=wifi)
    for _ in range(3):
        wifi.go_silent()
        is_lost(ada)
        wifi.recover(old_connections=False)
        is_back(ada)


def test_touches_made_while_offline_are_never_played(party):
    party.prelude = REFUSES_STALE_TOUCHES
    save_round(party, ["Ada"])
    wifi = party.relay()
    ada = phone_of(party, "Ada", via=wifi)
    party.grip(ada)

    wifi.go_silent()
    ada.get_by_test_id("call-double").tap()  # sent, and held up on the way
    is_lost(ada)
    ada.get_by_test_id("call-games").tap()
    table_card(ada, "2C").tap()
    ada.wait_for_timeout(STALE_MS)
    wifi.recover()

    is_back(ada)
    party.grip(ada)
    swap(ada, "QH", "7H")
    eventually(lambda: table_cards(ada), ["QH", *TABLE[1:]])
    assert scores(ada) == [0, 0]


def test_a_phone_in_the_background_is_away_and_catches_up_when_it_returns(party):
    save_round(party, ["Ada", "Bo"])
    wifi = party.relay()
    party.come("Bo")
    table, ada = party.table(), phone_of(party, "Ada", via=wifi)
    party.grip(ada)

    ada.evaluate(SET_HIDDEN, True)
    expect(health(table, "Ada")).to_have_attribute("data-health", "away")
    wifi.go_silent()
    guest_swaps(party, "Bo", TABLE.index("KS"))
    wifi.recover(old_connections=False)
    assert table_cards(ada) == TABLE
    ada.evaluate(SET_HIDDEN, False)

    expect(table_card(ada, "5S")).to_be_visible()
    expect(table.locator("[data-health=away]")).to_have_count(2)  # Cleo and Dina never came


def test_of_two_tabs_on_one_seat_the_newer_plays_and_the_older_says_so(party):
    save_round(party, ["Ada"])
    older = phone_of(party, "Ada")
    newer = older.context.new_page()
    newer.goto(older.url)

    expect(older.get_by_text("You are playing in another tab now.")).to_be_visible()
    party.grip(newer)
    swap(newer, "QH", "7H")
    assert hand(older) == []

    button(older, "Play here instead").tap()
    expect(newer.get_by_text("You are playing in another tab now.")).to_be_visible()
    expect(hand_card(older, "7H")).to_be_visible()


@pytest.mark.parametrize("websockets", ["refuse", "hang"])
def test_where_websockets_fail_the_game_plays_over_polling(party, websockets):
    save_round(party, ["Ada"])
    ada = phone_of(party, "Ada", via=party.relay(websockets=websockets))
    party.grip(ada)

    with ada.expect_request(lambda request: '"take"' in (request.post_data or "")) as take:
        swap(ada, "QH", "7H")
    call(ada, "double")

    assert "transport=polling" in take.value.url
    eventually(lambda: scores(ada), [2, 0])


def test_a_phone_comes_back_by_itself_from_a_killed_server_and_then_from_a_reload(party):
    save_round(party, ["Ada", "Cleo"])
    party.come("Cleo")
    ada = phone_of(party, "Ada")
    party.grip(ada)
    swap(ada, "QH", "7H")
    party.does(party.guest("Cleo"), "kems", "call", call="games")

    def shown():
        return hand(ada), table_cards(ada), scores(ada)

    before = ["7S", "7D", "7C", "7H"], ["QH", *TABLE[1:]], [0, -1]
    eventually(shown, before)

    party.server.kill()
    is_lost(ada)
    party.server.start()
    party.come("Cleo")

    wait_for_phase(ada, "waiting")
    is_back(ada)
    party.grip(ada)
    eventually(shown, before)

    ada.reload()
    wait_for_phase(ada, "playing")
    eventually(shown, before)
    call(ada, "double")
    eventually(lambda: scores(ada), [2, -1])


def test_a_websocket_that_opens_and_then_carries_nothing_is_given_up_for_polling(party):
    phone = party.visitor(via=party.relay(websockets="mute"), script=NOTE_WELCOMES)
    phone.wait_for_function("() => window.sessions > 1 && window.isWelcome", polling=100)

    join(phone, "Ada")
    expect(phone.get_by_test_id("seat")).to_have_text(["Ada"])
