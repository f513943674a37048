"""A family over three days, and a teacher with two classes. The server's clock is moved by days."""

import csv
import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.inspector import Inspector
from tests.browser.player import button, close_sheet, confirm, hand, is_told, open_menu
from tests.browser.saved import (
    FOUR_FIVES,
    STILL,
    THREE_SEVENS,
    phone_of,
    remembering,
    save_lobby,
    save_round,
)
from tests.kit.browser.chromium import HOST_NAME, join, wait_for_phase
from tests.kit.relay import Relay

WAIT_A_MINUTE = """() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
}"""

SKINS = {(246, 213, 184), (201, 143, 95), (232, 185, 138), (156, 102, 68), (251, 227, 207)}


def start_again_on_day(party, day):
    party.server.days_ahead = day
    party.restart()


def deal(party, page):
    party.deal()
    party.grip(page)


def lose(party, name):
    party.does(party.guest(name), "kems", "call", call="double")
    for action in ("finish", "stop"):
        party.does(party.host, "kems", action)


def shows_wins(page, test_id, **wins):
    for name, count in wins.items():
        row = page.locator(f"[data-testid={test_id}][data-name={name}]")
        expect(row).to_have_attribute("data-wins", str(count))


def saved_by(control):
    with control.page.expect_download() as saving:
        control.tap()
    return saving.value.path().read_bytes()


def test_a_family_plays_on_monday_thursday_and_the_wednesday_after(party):
    save_lobby(party, **STILL)
    party.come("Ada", "Bo", "Cleo", "Dina")
    party.deal()
    party.grip()
    lose(party, "Ada")

    # On Thursday a phone joins with one tap, and a match is left unfinished.
    party.go("Cleo")
    start_again_on_day(party, 3)
    party.come("Ada", "Bo")
    table, cleo = party.table(), party.visitor(script=remembering("Cleo"))
    inspector = Inspector("en-GB")
    expect(cleo.get_by_test_id("greeting")).to_have_text("Welcome back, Cleo!")
    cleo.get_by_test_id("join").tap()
    wait_for_phase(cleo, "lobby")
    party.come("Dina")
    shows_wins(table, "standing", Cleo=0)
    deal(party, cleo)
    lose(party, "Ada")
    shows_wins(table, "standing", Cleo=1, Ada=0)
    deal(party, cleo)
    cards = hand(cleo)

    # The Wednesday after, they finish that match.
    start_again_on_day(party, 9)
    expect(table.get_by_test_id("unfinished")).to_contain_text("Kems was left unfinished")
    inspector.look("an unfinished match on offer", table)
    inspector.look("welcome back", cleo)
    table.get_by_test_id("go-on").tap()
    party.grip(cleo)
    assert hand(cleo) == cards
    lose(party, "Dina")
    shows_wins(table, "standing", Cleo=0, Ada=1)

    cleo.get_by_test_id("history").tap()
    shows_wins(cleo, "standing-in-sheet", Cleo=1, Ada=1)
    button(cleo, "All time").tap()
    shows_wins(cleo, "standing-in-sheet", Cleo=2, Ada=1)
    inspector.look("all time", cleo)
    button(cleo.get_by_role("dialog"), "Cleo").tap()
    expect(cleo.get_by_test_id("person-page")).to_contain_text("2 of 3Best partnerDina (2 wins)")
    inspector.look("a person's page", cleo)

    table.get_by_test_id("history").tap()
    button(table, "Evenings").tap()
    evenings = table.get_by_test_id("past-evening")
    expect(evenings).to_contain_text(["1stAda, Bo1 win", "1stCleo, Dina", "1stCleo, Dina"])
    inspector.look("evenings", table)
    picture = Image.open(io.BytesIO(saved_by(button(evenings.last, "Save picture"))))
    colours = {*picture.convert("RGB").get_flattened_data()}
    assert picture.size == (1500, 1000) and len(colours & SKINS) >= 2
    close_sheet(table)
    open_menu(table).get_by_test_id("groups").tap()
    rows = csv.DictReader(io.StringIO(saved_by(table.get_by_test_id("save-results")).decode()))
    assert [row["won"] for row in rows if row["name"] == "Cleo"] == ["1", "1", "0"]
    assert not inspector.findings, "\n".join(inspector.findings)


def test_a_teacher_deletes_a_pupil_undoes_it_and_keeps_two_classes_apart(party):
    save_round(party, ["Ada"], target=1)
    party.come("Ada")
    table, inspector = party.table(), Inspector("en-GB")
    party.grip(table)
    party.does(party.guest("Ada"), "kems", "call", call="games")
    table.get_by_test_id("to-lobby").tap()
    wait_for_phase(table, "lobby")  # The ending has a menu too, and is about to be replaced.
    sheet = open_menu(table)
    sheet.get_by_test_id("groups").tap()
    button(sheet, "Bo").tap()
    expect(sheet.get_by_test_id("delete-person")).to_be_visible()
    inspector.look("a person's page for the host", table)
    confirm(sheet.get_by_test_id("delete-person"))
    expect(table.get_by_test_id("standing")).to_have_count(3)
    expect(sheet.get_by_test_id("undo")).to_be_visible()
    inspector.look("groups", table)
    sheet.get_by_test_id("undo").tap()
    expect(button(sheet, "Bo")).to_be_visible()

    sheet.get_by_label("A new group's name").fill("7B")
    button(sheet, "Start").tap()
    expect(table.get_by_role("main")).to_contain_text("7B")
    open_menu(table).get_by_test_id("groups").tap()
    table.get_by_test_id("switch-group").tap()
    shows_wins(table, "standing", Ada=1, Bo=1)
    assert not inspector.findings, "\n".join(inspector.findings)


def test_at_a_new_address_stranded_phones_say_so_and_the_host_lets_all_back_in_with_one_tap(party):
    save_round(party, ["Ada"])
    with Relay(party.server.port) as old_address:
        stranded = phone_of(party, "Ada", via=old_address)
    is_told(stranded, "Connection lost")
    stranded.evaluate(WAIT_A_MINUTE)
    is_told(stranded, "scan its code again")
    stranded.close()

    table, ada, bo = party.table(), party.screen(), party.screen()
    for name, phone in (("Ada", ada), ("Bo", bo)):
        party.does(phone, "party", "ask_for_seat", player=party.id_of(name))
    button(table, "2 are waiting. Answer").tap()
    table.get_by_test_id("approve-all").tap()
    party.until(lambda: all(phone.view.game and phone.view.game.own for phone in (ada, bo)))
    assert [list(phone.view.game.own.hand) for phone in (ada, bo)] == [THREE_SEVENS, FOUR_FIVES]


def test_a_page_from_another_build_reloads_into_its_seat(party):
    ada = join(party.visitor(), "Ada")
    ada.evaluate("window.isTheOldPage = true")
    ada.evaluate("document.querySelector('script').setAttribute('src', '/assets/main-OLD.js')")
    with ada.expect_navigation():
        party.server.restart()
    wait_for_phase(ada, "lobby")
    assert ada.evaluate("window.isTheOldPage") is None and HOST_NAME in ada.url
