"""Three minutes alone: the coached match."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import scan
from tests.browser.inspector import LAPTOP, PHONES, TABLES, Inspector
from tests.browser.player import (
    button,
    close_sheet,
    hand_card,
    open_menu,
    scores,
    table_card,
)
from tests.kit.browser.chromium import wait_for_phase

CONTROLS = ("gestures", "call-games", "call-counter", "call-double", "pass")


def controls(page):
    return {name for name in CONTROLS if page.get_by_test_id(name).count()}


def is_taught(page, topic, inspector=None):
    expect(page.get_by_test_id("coach")).to_have_attribute("data-topic", topic)
    wait_for_phase(page, "paused")
    if inspector:
        inspector.look(f"teaching the {topic}", page)
    page.get_by_test_id("play-on").tap()


def test_a_newcomer_is_taught_each_thing_as_it_comes_and_ends_by_inviting_friends(party):
    inspector, phone = Inspector("en-GB"), party.visitor()
    phone.get_by_test_id("name").fill("Ada")
    phone.get_by_test_id("try-alone").tap()
    expect(phone.get_by_test_id("coach").locator(".card")).to_have_count(4)
    inspector.look("the coach's welcome", phone)
    phone.get_by_test_id("ready").tap()
    phone.get_by_test_id("grip").tap()
    party.grip(phone)
    assert controls(phone) == set()
    expect(phone.get_by_test_id("news")).to_contain_text("four sevens")
    inspector.look("coached play", phone, in_play=True)

    open_menu(phone, "Rules")
    wait_for_phase(phone, "paused")
    close_sheet(phone)
    party.grip(phone)

    hand_card(phone, "QH").tap()
    table_card(phone, "7H").tap()
    expect(phone.get_by_test_id("photo-finish")).to_contain_text("+38 ms")
    is_taught(phone, "race", inspector)
    sign = phone.get_by_test_id("coach").locator("[data-gesture]").get_attribute("data-gesture")
    is_taught(phone, "sign", inspector)
    party.grip(phone)
    assert controls(phone) == {"gestures"}
    phone.get_by_test_id("gestures").tap()
    phone.get_by_test_id(f"gesture-{sign}").tap()
    expect(phone.get_by_test_id("outcome")).to_have_attribute("data-outcome", "won")

    taught = {"gestures"}
    for topic, answer in (("call", "call-games"), ("counter", "call-counter")):
        phone.get_by_test_id("ready").tap()
        is_taught(phone, topic)
        wait_for_phase(phone, "playing")
        taught.add(answer)
        assert controls(phone) == taught
        if topic == "counter":
            inspector.look("the last lesson", phone, in_play=True, sizes=PHONES)
        phone.get_by_test_id(answer).first.tap()
        wait_for_phase(phone, "round-over", "match-over")
        expect(phone.get_by_test_id("match-point")).to_have_count(int(topic == "call"))
    assert scores(phone) == [3, 0]

    phone.get_by_test_id("qr").wait_for()
    assert scan(phone) == [party.server.join_link]
    inspector.look("inviting friends", phone)
    assert not party.host.view.party.players

    button(phone, "Take on the bots").tap()
    expect(phone.get_by_test_id("sign")).to_be_visible()
    expect(phone.get_by_test_id("news")).not_to_contain_text("already")
    phone.get_by_test_id("ready").tap()
    party.grip(phone)
    assert controls(phone) == set(CONTROLS)
    open_menu(phone).get_by_test_id("to-real-table").tap()
    expect(phone.get_by_test_id("name")).to_have_value("Ada")
    assert phone.url == party.server.join_link
    assert not inspector.findings, "\n".join(inspector.findings)


def test_on_a_wide_screen_the_partner_is_opposite_and_the_hand_below_the_table(party):
    party.animates = True
    laptop = party.table(LAPTOP, touch=False)
    laptop.get_by_test_id("try-alone").click()
    laptop.get_by_test_id("ready").click()
    wait_for_phase(laptop, "waiting", "playing")
    inspector = Inspector("en-GB")
    inspector.look("coached play", laptop, in_play=True, sizes=TABLES)
    assert not inspector.findings, "\n".join(inspector.findings)

    def middle(selector):
        box = laptop.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    partner, cards, hand = map(middle, (".partner", ".slots", "fieldset.hand"))
    assert partner[1] < cards[1] < hand[1]
    assert partner[0] == pytest.approx(cards[0], abs=5) == hand[0]

    laptop.get_by_test_id("menu").click()
    laptop.get_by_test_id("to-real-table").click()
    expect(laptop.get_by_test_id("try-alone")).to_be_visible()
