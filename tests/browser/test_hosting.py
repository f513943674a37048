"""Who sits where, who is in charge, and who is let in."""

from playwright.sync_api import expect

from kems.engine.kems.timing import AWAY_DEALER_MS
from kems.engine.party.snapshot import LEADER_AWAY_IN_A_MATCH_MS
from tests.browser.checks import scan
from tests.browser.player import (
    Glimpses,
    button,
    eventually,
    get_ready,
    hand,
    is_told,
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
from tests.kit.browser.chromium import wait_for_phase


def seat(page, name):
    return page.get_by_test_id("seat").filter(has_text=name)


def pairs(page):
    names = seated(page)
    return {frozenset(names[place : place + 2]) for place in range(0, len(names), 2)}


def test_a_player_picks_a_partner_and_the_host_arranges_the_seats(party):
    save_lobby(party, NAMES)
    party.come("Ada")
    table, dina = party.table(), phone_of(party, "Dina")
    expect(dina.get_by_test_id("start")).to_have_count(0)

    seat(dina, "Ada").tap()
    button(dina, "Partner Ada").tap()
    eventually(lambda: pairs(table), {frozenset({"Ada", "Dina"}), frozenset({"Bo", "Cleo"})})

    traded = {"Ada": "Bo", "Bo": "Ada"}
    arranged = [traded.get(name, name) for name in seated(table)]
    seat(table, "Ada").tap()
    seat(table, "Bo").tap()
    eventually(lambda: seated(dina), arranged)

    party.does(party.host, "kems", "start")
    expect(dina.get_by_role("heading", name="Your sign with Bo")).to_be_visible()


def test_partners_draw_or_write_a_sign_that_only_they_see_and_can_peek_at(party):
    save_lobby(party, NAMES)
    party.does(party.host, "kems", "start")
    ada, bo = phone_of(party, "Ada"), phone_of(party, "Bo")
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

    get_ready([ada, bo])
    party.does(party.host, "kems", "deal_now")
    news = Glimpses(bo)
    button(bo, "Peek at our sign").tap()
    news.wait_for("Hum <i>a tune</i>")


def test_a_pause_hides_the_cards_and_play_goes_on_also_when_the_dealer_has_left(party):
    save_round(party, ["Ada", "Bo"])
    party.come("Ada")
    ada, bo = party.guest("Ada"), phone_of(party, "Bo")
    party.grip(bo)

    party.does(ada, "kems", "pause")
    wait_for_phase(bo, "paused")
    assert table_cards(bo) == []
    expect(bo.get_by_test_id("play-on")).to_have_count(0)
    news = Glimpses(bo)
    party.does(ada, "kems", "play_on")
    news.wait_for("Wait for grip. Ada is the dealer.")
    party.grip(bo)

    party.go_home("Ada")
    expect(bo.get_by_text("Waiting for Ada")).to_be_visible()
    party.come("Eli")
    party.pass_time(LEADER_AWAY_IN_A_MATCH_MS)
    expect(button(bo, "Give Ada's seat to Eli")).to_be_visible()
    bo.get_by_test_id("play-on").tap()
    wait_for_phase(bo, "waiting")
    party.pass_time(AWAY_DEALER_MS)
    wait_for_phase(bo, "playing")
    swap(bo, "5S", "KS")


def test_a_latecomer_scans_the_small_code_watches_and_plays_the_next_match(party):
    save_round(party, ["Ada"], target=1)
    party.come("Ada")
    table = party.table()
    party.grip(table)
    assert scan(table) == [party.server.join_link]

    eli = party.phone("Eli")
    expect(eli.get_by_test_id("news")).to_contain_text("You are watching, and play in the next")
    assert (table_cards(eli), hand(eli)) == (TABLE, [])
    expect(eli.get_by_test_id("call-games")).to_have_count(0)
    guess = eli.get_by_test_id("guess").filter(has_text="Bo")
    guess.tap()
    expect(guess).to_have_attribute("aria-pressed", "true")

    party.does(party.guest("Ada"), "kems", "call", call="games")
    expect(table.get_by_test_id("next-match")).to_contain_text("Away: Dina.")
    table.get_by_test_id("start").tap()
    expect(eli.get_by_role("heading", name="Your sign with Cleo")).to_be_visible()


def test_a_new_phone_gets_a_lost_seat_only_when_the_host_says_yes(party):
    save_round(party, ["Bo"])
    table, borrowed = party.table(), party.visitor()

    def ask_and_hear(answer):
        button(borrowed, "I am Bo").tap()
        button(table, "Bo wants in. Answer").tap()
        assert hand(borrowed) == []
        button(table, answer).tap()
        expect(table.get_by_role("dialog")).to_have_count(0)

    ask_and_hear("No")
    is_told(borrowed, "The answer was no.")
    ask_and_hear("Let them in")
    eventually(lambda: hand(borrowed), FOUR_FIVES)

    old_phone = party.visitor(script=remembering("Bo"))
    is_told(old_phone, "Another phone asked for your seat")
