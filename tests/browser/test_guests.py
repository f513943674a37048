"""What a curious guest can and cannot do, and how the host hands out keys and names."""

from playwright.sync_api import expect

from tests.browser.checks import scan
from tests.browser.inspector import Inspector
from tests.browser.player import (
    button,
    close_sheet,
    confirm,
    eventually,
    hand,
    is_told,
    open_menu,
    seated,
)
from tests.browser.saved import FOUR_FIVES, phone_of, save_round
from tests.kit.browser.chromium import TABLET, wait_for_phase


def has_controls(page):
    wait_for_phase(page, "lobby")
    return page.get_by_test_id("game-codenames").count() == 1


def test_a_removed_player_is_told_and_at_a_locked_table_its_code_leads_to_the_host(party):
    party.come("Ada")
    table, eli, inspector = party.table(), party.phone("Eli"), Inspector("en-GB")
    menu = open_menu(table)
    confirm(button(menu, "Remove").last)
    is_told(eli, "The host removed you from the table.")
    lock = menu.get_by_role("switch", name="Lock the table")
    lock.tap()
    expect(lock).to_be_checked()
    close_sheet(table)
    assert scan(table) == [party.server.join_link]

    eli.get_by_test_id("join").tap()
    is_told(eli, "The table is locked, so the host has been asked.")
    button(eli, "Cancel").tap()
    eli.get_by_test_id("join").tap()
    is_told(eli, "the host has been asked")
    television = party.open(party.server.host_link.partition("#")[0], TABLET)
    is_told(television, "The table is locked")
    television.get_by_test_id("ask-to-watch").tap()
    expect(button(table, "2 are waiting. Answer")).to_be_visible()
    assert "Ada" not in television.content() and "Eli" not in table.content()
    button(table, "2 are waiting. Answer").tap()
    inspector.look("requests", table)
    inspector.look("locked out", television, eli)
    table.get_by_test_id("request").filter(has_text="Eli").get_by_test_id("approve").tap()
    eventually(lambda: seated(eli), ["Ada", "Eli"])
    assert not inspector.findings, "\n".join(inspector.findings)


def test_the_controls_are_passed_on_by_a_code_that_takes_a_tap_to_show_and_works_once(party):
    table, inspector = party.table(), Inspector("en-GB")
    assert "#" not in table.url
    button(open_menu(table), "Pass on the controls").tap()
    expect(table.get_by_test_id("pass-host")).to_be_visible()
    assert table.get_by_role("dialog").get_by_role("img").count() == 0
    table.get_by_test_id("pass-host").tap()
    code = table.get_by_test_id("pass").inner_text()
    expect(table.get_by_role("img", name="Pass on the controls")).to_be_in_viewport(ratio=0.99)
    (link,) = [text for text in scan(table) if "#" in text]
    assert party.server.key not in link
    inspector.look("a pass", table)

    television = party.open(party.server.join_link.partition("/join")[0], TABLET)
    television.get_by_test_id("code").fill(code.lower())
    button(television, "Go").tap()
    assert has_controls(television) and party.server.key not in television.url + table.content()
    is_told(table, "That code has been used")
    late = party.open(link)
    is_told(late, "wrong, used or too old")
    assert not inspector.findings, "\n".join(inspector.findings)


def test_neither_the_back_button_nor_another_tab_keeps_forgotten_controls(party):
    page = party.table()
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    assert has_controls(other_tab)
    page.goto(f"{page.url}?later")
    confirm(open_menu(page).get_by_test_id("forget"))
    expect(page.get_by_test_id("be-the-table")).to_be_visible()
    page.go_back()
    assert not has_controls(page)
    expect(other_tab.get_by_test_id("be-the-table")).to_be_visible()


def test_new_links_take_the_host_along_and_leave_the_old_code_behind(party):
    table, ada = party.table(), party.phone("Ada")
    with table.expect_navigation():
        confirm(open_menu(table).get_by_test_id("new-links"))
    is_told(ada, "made new links")
    assert has_controls(table)
    (link,) = scan(table)
    assert link != party.server.join_link and link in party.server.output
    ada.goto(link)
    expect(ada.get_by_test_id("greeting")).to_contain_text("Ada")


def test_the_host_keeps_the_lead_approves_names_and_makes_one_up(party):
    party.come("Ada")
    table, ada = party.table(), party.guest("Ada")
    menu = open_menu(table)
    assert "run_match" in ada.view.device.powers
    menu.get_by_test_id("keep-lead").tap()
    party.until(lambda: "run_match" not in ada.view.device.powers)
    menu.get_by_label("Names").select_option(label="Approve names")
    close_sheet(table)

    pupil = party.visitor()
    pupil.get_by_test_id("name").fill("Rude")
    pupil.get_by_test_id("join").tap()
    is_told(pupil, "The host must say yes")
    expect(table.get_by_test_id("requests")).to_be_visible()
    assert "Rude" not in table.content()
    table.get_by_test_id("requests").tap()
    button(table, "Made-up name").tap()
    wait_for_phase(pupil, "lobby")
    assert "Rude" not in pupil.content() + repr(ada.views) and len(seated(pupil)) == 2


def test_the_pause_offers_a_seat_to_whoever_waits_and_its_owner_can_take_it_back(party):
    save_round(party, ["Ada", "Bo"])
    party.come("Ada")
    eli = party.phone("Eli")
    button(eli, "Take Bo's seat").tap()
    eventually(lambda: hand(eli), FOUR_FIVES)
    bo = phone_of(party, "Bo")
    button(bo, "Eli has your seat. Take it back").tap()
    eventually(lambda: (hand(bo), hand(eli)), (FOUR_FIVES, []))
