"""Who sits where, who is in charge, and who is let in."""

from playwright.sync_api import expect

from kems.engine.kems.timing import AWAY_DEALER_MS
from tests.browser.checks import scan
from tests.browser.player import (
    Glimpses,
    button,
    call,
    confirm,
    eventually,
    everyone_reaches,
    get_ready,
    hand,
    is_told,
    open_menu,
    seated,
    swap,
    table_cards,
)
from tests.browser.saved import (
    FOUR_FIVES,
    NAMES,
    TABLE,
    phone_of,
    remembering,
    save_lobby,
    save_round,
)
from tests.kit.browser.chromium import join, wait_for_phase


def seat(page, name):
    return page.get_by_test_id("seat").filter(has_text=name)


def pairs(page):
    names = seated(page)
    return {frozenset(names[place : place + 2]) for place in range(0, len(names), 2)}


def test_a_player_picks_a_partner_and_the_host_arranges_the_seats(party):
    save_lobby(party, NAMES)
    table, ada, dina = party.table(), phone_of(party, "Ada"), phone_of(party, "Dina")
    expect(dina.get_by_test_id("start")).to_have_count(0)

    seat(dina, "Ada").tap()
    button(dina, "Partner Ada").tap()
    eventually(lambda: pairs(table), {frozenset({"Ada", "Dina"}), frozenset({"Bo", "Cleo"})})

    traded = {"Ada": "Bo", "Bo": "Ada"}
    arranged = [traded.get(name, name) for name in seated(table)]
    seat(table, "Ada").tap()
    seat(table, "Bo").tap()
    eventually(lambda: seated(dina), arranged)

    ada.get_by_test_id("start").tap()
    expect(dina.get_by_role("heading", name="Your sign with Bo")).to_be_visible()


def test_partners_draw_or_write_a_sign_that_only_they_see_and_can_peek_at(party):
    save_lobby(party, NAMES)
    ada, bo, cleo = (phone_of(party, name) for name in NAMES[:3])
    ada.get_by_test_id("start").tap()
    first = bo.get_by_test_id("sign").inner_text()
    bo.get_by_test_id("ready").tap()
    expect(ada.get_by_test_id("news")).to_contain_text("Bo has agreed")

    button(ada, "Another").tap()
    for phone in (ada, bo):  # a longer sign moves the buttons, and a tap just then is ignored
        expect(phone.get_by_test_id("sign")).not_to_have_text(first)
    expect(bo.get_by_test_id("ready")).to_be_visible()
    button(ada, "Our own").tap()
    ada.get_by_label("Write it down").fill("Hum <i>a tune</i>")
    button(ada, "Use our own sign").tap()
    expect(bo.get_by_test_id("sign")).to_have_text("Hum <i>a tune</i>")
    assert "a tune" not in cleo.content()

    get_ready([ada, bo])
    ada.get_by_test_id("deal-now").tap()
    news = Glimpses(bo)
    button(bo, "Peek at our sign").tap()
    news.wait_for("Hum <i>a tune</i>")


def test_a_pause_hides_the_cards_and_ends_with_a_new_grip(party):
    save_round(party, ["Ada", "Bo"])
    table, ada, bo = party.table(), phone_of(party, "Ada"), phone_of(party, "Bo")
    party.grip(ada, bo)

    open_menu(table).get_by_test_id("pause").tap()
    everyone_reaches([table, ada, bo], "paused")
    assert table_cards(bo) == []
    expect(bo.get_by_test_id("play-on")).to_have_count(0)

    news = Glimpses(bo)
    ada.get_by_test_id("play-on").tap()
    news.wait_for("Wait for grip. Ada is the dealer.")
    party.grip(ada, bo)
    swap(ada, "QH", "7H")


def test_a_latecomer_scans_the_small_code_watches_and_plays_the_next_match(party):
    save_round(party, ["Ada"], target=1)
    table, ada = party.table(), phone_of(party, "Ada")
    party.grip(table, ada)
    assert scan(table) == [party.server.join_link]

    eli = party.phone("Eli")
    expect(eli.get_by_test_id("news")).to_contain_text("You are watching, and play in the next")
    assert (table_cards(eli), hand(eli)) == (TABLE, [])
    expect(eli.get_by_test_id("call-games")).to_have_count(0)

    call(ada, "games")
    expect(table.get_by_test_id("next-match")).to_contain_text("Away: Dina.")
    table.get_by_test_id("start").tap()
    expect(eli.get_by_role("heading", name="Your sign with Cleo")).to_be_visible()


def test_a_removed_player_is_told_and_can_join_anew_unless_the_table_is_locked(party):
    table, ada = party.table(), party.phone("Ada")
    menu = open_menu(table)
    confirm(button(menu, "Remove"))
    is_told(ada, "The host removed you from the table.")

    lock = menu.get_by_role("switch", name="Lock the table")
    lock.tap()
    expect(lock).to_be_checked()
    ada.get_by_test_id("join").tap()
    is_told(ada, "The table is locked, so the host has been asked.")
    button(ada, "Cancel").tap()

    lock.tap()
    expect(lock).not_to_be_checked()
    join(ada, "Ada")
    eventually(lambda: seated(table), ["Ada"])


def test_a_new_phone_gets_a_lost_seat_only_when_the_host_says_yes(party):
    save_round(party, ["Bo"])
    table, borrowed = party.table(), party.visitor()

    def ask_and_hear(answer):
        button(borrowed, "I am Bo").tap()
        button(table, "Bo wants in. Answer").tap()
        assert hand(borrowed) == []
        button(table, answer).tap()

    ask_and_hear("No")
    is_told(borrowed, "The answer was no.")
    ask_and_hear("Let them in")
    eventually(lambda: hand(borrowed), FOUR_FIVES)

    old_phone = party.visitor(script=remembering("Bo"))
    is_told(old_phone, "Another phone asked for your seat")


def test_with_no_host_screen_the_partner_lets_a_new_phone_in(party):
    save_round(party, ["Cleo"])
    ada, cleo, borrowed = phone_of(party, "Ada"), phone_of(party, "Cleo"), party.visitor()
    button(borrowed, "I am Dina").tap()

    button(cleo, "Dina wants in. Answer").tap()
    expect(button(ada, "Dina wants in. Answer")).to_have_count(0)
    button(cleo, "Let them in").tap()

    expect(borrowed.get_by_test_id("partner")).to_contain_text("Cleo")


def test_play_goes_on_when_the_dealer_the_host_and_the_table_have_all_left(party):
    save_round(party, ["Ada", "Bo"])
    table, ada, bo = party.table(), phone_of(party, "Ada"), phone_of(party, "Bo")
    party.grip(bo)
    party.go_home(table, ada)

    expect(bo.get_by_text("Waiting for Ada")).to_be_visible()
    bo.get_by_test_id("play-on").tap()
    wait_for_phase(bo, "waiting")
    party.pass_time(AWAY_DEALER_MS)
    wait_for_phase(bo, "playing")
    swap(bo, "5S", "KS")
