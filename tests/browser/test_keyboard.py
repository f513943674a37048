"""A laptop's keys are enough."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    button,
    close_sheet,
    eventually,
    hand,
    table_card,
)
from tests.browser.saved import (
    phone_of,
    save_round,
)
from tests.kit.browser.chromium import TABLET, wait_for_phase

MOST_TABS = 60
BADGE = "(control) => getComputedStyle(control, '::after').content"


def tab_to(control):
    expect(control).to_be_enabled()
    for _ in range(MOST_TABS):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        control.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def press(control):
    tab_to(control)
    control.page.keyboard.press("Enter")


def test_a_player_joins_reads_the_rules_and_starts_a_match_by_keyboard(party):
    page = party.visitor(size=TABLET, touch=False)
    tab_to(page.get_by_test_id("name"))
    page.keyboard.type("Ada\n")

    press(button(page, "Rules"))
    expect(page.get_by_role("dialog", name="How to play Kems")).to_be_visible()
    close_sheet(page)
    expect(button(page, "Rules")).to_be_focused()

    press(button(page, "Fill with bots"))
    press(page.get_by_test_id("start"))
    press(button(page, "Agreed"))
    expect(page.get_by_test_id("hand-card")).to_have_count(4)


def test_a_player_grips_swaps_passes_and_calls_by_keyboard(party):
    save_round(party, ["Ada"])
    page = phone_of(party, "Ada", size=TABLET, touch=False)
    wait_for_phase(page, "waiting")
    assert table_card(page, "7H").evaluate(BADGE) == "none"
    page.keyboard.press("s")
    wait_for_phase(page, "playing")
    assert table_card(page, "7H").evaluate(BADGE) == '"1"'

    press(button(page, "queen of hearts"))
    page.keyboard.press("1")
    eventually(lambda: hand(page), ["7S", "7D", "7C", "7H"])
    expect(button(page, "Take queen of hearts")).to_be_visible()
    page.keyboard.press("p")
    expect(table_card(page, "QH")).to_have_count(0)
    page.keyboard.press("d")

    expect(page.get_by_test_id("verdict")).to_contain_text("Ada and Bo both had four alike: +2")
    expect(page.get_by_test_id("outcome")).to_have_text("Your round!")
    press(page.get_by_test_id("ready"))
    wait_for_phase(page, "waiting")
