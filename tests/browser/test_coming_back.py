"""Bad Wi-Fi, locked phones, reloads and a crashed host."""

import pytest
from playwright.sync_api import expect

from kems.engine.arbiter.link import CAP_MS
from kems.engine.arbiter.queue import STALE_MS
from kems.engine.kems.timing import HOLD_MS
from tests.browser.player import (
    Glimpses,
    button,
    call,
    confirm,
    eventually,
    hand,
    hand_card,
    open_menu,
    scores,
    seated,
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

LOST = "Connection lost"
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


def test_a_link_that_dies_without_a_word_is_noticed_and_mended_with_no_tap(party):
    save_round(party, ["Ada", "Bo"])
    wifi = party.relay()
    ada, bo = phone_of(party, "Ada", via=wifi), phone_of(party, "Bo")
    party.grip(ada, bo)

    wifi.go_silent()
    is_lost(ada)
    swap(bo, "5S", "KS")
    wifi.recover(old_connections=False)

    expect(table_card(ada, "5S")).to_be_visible()
    is_back(ada)
    party.grip(ada, bo)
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
    save_round(party, ["Ada"])
    wifi = party.relay()
    table, ada = party.table(), phone_of(party, "Ada", via=wifi)
    party.grip(table, ada)

    wifi.go_silent()
    ada.get_by_test_id("call-double").tap()  # sent, and held up on the way
    is_lost(ada)
    ada.get_by_test_id("call-games").tap()
    table_card(ada, "2C").tap()
    ada.wait_for_timeout(STALE_MS)
    wifi.recover()

    is_back(ada)
    party.grip(table, ada)
    swap(ada, "QH", "7H")
    eventually(lambda: table_cards(table), ["QH", *TABLE[1:]])
    assert scores(table) == [0, 0]


def test_a_phone_in_the_background_is_away_and_catches_up_when_it_returns(party):
    save_round(party, ["Ada", "Bo"])
    wifi = party.relay()
    table, ada, bo = party.table(), phone_of(party, "Ada", via=wifi), phone_of(party, "Bo")
    party.grip(ada, bo)

    ada.evaluate(SET_HIDDEN, True)
    expect(health(table, "Ada")).to_have_attribute("data-health", "away")
    wifi.go_silent()
    swap(bo, "5S", "KS")
    wifi.recover(old_connections=False)
    assert table_cards(ada) == TABLE
    ada.evaluate(SET_HIDDEN, False)

    expect(table_card(ada, "5S")).to_be_visible()
    expect(table.locator("[data-health=away]")).to_have_count(2)  # Cleo and Dina never came


def test_a_reload_in_any_phase_comes_back_to_that_phase(party):
    save_round(party, ["Ada", "Cleo"], target=3)
    table, ada, cleo = party.table(), phone_of(party, "Ada"), phone_of(party, "Cleo")

    def reloading_keeps(phase):
        for page in (ada, table):
            wait_for_phase(page, phase)
            before = hand(page), table_cards(page), scores(page), seated(page)
            page.reload()
            wait_for_phase(page, phase)
            eventually(lambda p=page: (hand(p), table_cards(p), scores(p), seated(p)), before)

    reloading_keeps("waiting")
    party.grip(ada, cleo)
    swap(ada, "QH", "7H")
    expect(table_card(table, "QH")).to_be_visible()
    reloading_keeps("playing")
    open_menu(table).get_by_test_id("pause").tap()
    reloading_keeps("paused")
    table.get_by_test_id("play-on").tap()
    party.grip(ada, cleo)
    call(ada, "double")
    reloading_keeps("round-over")
    confirm(button(open_menu(table), "End the match"))
    reloading_keeps("match-over")
    button(table, "Back to the lobby").tap()
    reloading_keeps("lobby")
    table.get_by_test_id("start").tap()
    sign = ada.get_by_test_id("sign").inner_text()
    reloading_keeps("signs")
    expect(ada.get_by_test_id("sign")).to_have_text(sign)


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


def test_after_a_killed_server_restarts_everyone_is_back_by_themselves_for_a_new_grip(party):
    save_round(party, ["Ada", "Cleo"])
    table, ada, cleo = screens = party.table(), phone_of(party, "Ada"), phone_of(party, "Cleo")
    party.grip(*screens)
    swap(ada, "QH", "7H")
    call(cleo, "games")
    eventually(lambda: scores(table), [0, -1])
    hands, news = [hand(ada), hand(cleo)], Glimpses(cleo)

    party.server.kill()
    for screen in screens:
        is_lost(screen)
    party.server.start()

    news.wait_for("Wait for grip")
    for screen in screens:
        is_back(screen)
    party.grip(*screens)
    assert [hand(ada), hand(cleo)] == hands
    assert table_cards(table) == ["QH", *TABLE[1:]]
    call(ada, "double")
    eventually(lambda: scores(table), [2, -1])


def test_a_websocket_that_opens_and_then_carries_nothing_is_given_up_for_polling(party):
    phone = party.visitor(via=party.relay(websockets="mute"), script=NOTE_WELCOMES)
    phone.wait_for_function("() => window.sessions > 1 && window.isWelcome")

    join(phone, "Ada")
    expect(phone.get_by_test_id("seat")).to_have_text(["Ada"])


def test_a_phone_that_was_offline_while_its_fifth_card_went_back_is_told(party):
    save_round(party, ["Ada", "Bo"])
    wifi = party.relay()
    ada, bo = phone_of(party, "Ada", via=wifi), phone_of(party, "Bo")
    party.grip(ada, bo)
    news = Glimpses(ada)
    table_card(ada, "7H").tap()
    expect(hand_card(ada, "7H")).to_be_visible()

    wifi.go_silent()
    is_lost(ada)
    party.pass_time(HOLD_MS + CAP_MS)
    expect(table_card(bo, "7H")).to_be_visible()
    wifi.recover(old_connections=False)

    news.wait_for("Time was up, so the card went back.")
