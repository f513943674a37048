"""From the code on the table to a seat."""

from playwright.sync_api import expect

from tests.browser.checks import scan
from tests.browser.player import (
    Glimpses,
    button,
    eventually,
    let_nobody_come,
    open_menu,
    seated,
)
from tests.browser.saved import save_lobby
from tests.kit.browser.chromium import TABLET, join, wait_for_phase
from tests.kit.languages import said


def test_the_table_helps_until_somebody_types_the_address_and_after_a_slip_the_code(party):
    table = party.table()
    table.get_by_test_id("qr").wait_for()
    assert scan(table) == [party.server.join_link]
    causes = table.get_by_role("status").filter(has_text="Can't get in?")
    expect(causes).to_have_count(0)
    let_nobody_come(table)
    expect(causes.get_by_role("listitem")).to_contain_text(
        ["same Wi-Fi", "Guest networks", "mobile data", "firewall"]
    )

    address, code = (table.locator(f".invite .{part}").inner_text() for part in ("address", "code"))
    phone = party.open(f"http://{address}")
    phone.get_by_test_id("code").fill("AAAA")
    button(phone, "Go").tap()
    expect(phone.get_by_role("status")).to_contain_text("There is no table with this code")

    phone.get_by_role("link", name="Type a code").tap()
    phone.get_by_test_id("code").fill(f" {code.lower()}")
    button(phone, "Go").tap()
    join(phone, "Ada")

    eventually(lambda: seated(table), ["Ada"])
    expect(causes).to_have_count(0)
    assert not phone.evaluate("isSecureContext")
    expect(phone.get_by_text("too old")).to_have_count(0)


def test_a_tablet_scans_the_same_code_and_becomes_a_table_with_no_controls(party):
    party.come("Ada")
    tablet = party.visitor(size=TABLET)
    tablet.get_by_role("link", name="Use this screen as the table").tap()

    expect(tablet.get_by_test_id("qr")).to_be_visible()
    assert seated(tablet) == ["Ada"]
    expect(tablet.get_by_test_id("start")).to_have_count(0)


def test_each_device_speaks_its_own_language_and_remembers_a_switch(party):
    asked = {"nn-NO": "nn", "sv-SE": "nb", "es-MX": "es", "fi-FI": "en"}
    nynorsk, _, _, finnish = phones = [party.visitor(locale=locale) for locale in asked]
    for phone, language in zip(phones, asked.values(), strict=True):
        expect(phone.locator("html")).to_have_attribute("lang", language)
        expect(phone.get_by_test_id("join")).to_have_text(said(language, "common.join"))

    finnish.get_by_label("Language").select_option(label="Deutsch")
    expect(finnish.get_by_test_id("join")).to_have_text("Mitspielen")
    finnish.reload()
    expect(finnish.get_by_test_id("join")).to_have_text("Mitspielen")

    join(nynorsk, "Åse")
    open_menu(nynorsk, "Meny").get_by_label("Språk").select_option(label="English")
    expect(nynorsk.get_by_role("dialog", name="Menu")).to_be_visible()


def test_names_show_as_typed_and_a_namesake_or_an_essay_is_refused_kindly(party):
    save_lobby(party, ["Bo"])
    names = ["Bo", "Ola", "<b>Blåbær</b> 🎉", "مريم"]
    party.come(*names[1:])
    table = party.table()
    eventually(lambda: seated(table), names)
    expect(table.locator(".seating .name")).to_contain_text(["Ola", "<b>Blå", "مريم"])

    phone = party.visitor()
    for typed, answer in [
        ("ola", "Someone here is already called Ola"),
        ("x" * 200, "Keep it to 20 letters"),
        (" ", "Type a name first"),
        ("bo ", "Bo has a seat here, and is away"),
    ]:
        phone.get_by_test_id("name").fill(typed)
        phone.get_by_test_id("join").tap()
        expect(phone.get_by_role("status")).to_contain_text(answer)
        expect(phone.get_by_test_id("name")).to_have_value(typed)
    expect(phone.get_by_role("button", name="I am")).to_have_text(["I am Bo"])
    assert seated(table) == names


def test_a_first_time_player_swaps_sees_a_sign_and_calls_and_is_not_taught_twice(party):
    phone = party.phone("Ada")
    lesson = phone.get_by_role("region", name="New to Kems?")
    button(lesson, "king of spades").tap()
    expect(lesson).to_contain_text("Not that one")
    button(lesson, "7 of hearts").tap()
    button(lesson, "queen of hearts").tap()
    Glimpses(phone, ".intro-partner [role=status]").wait_for("Wink")
    button(lesson, "Games").tap()
    expect(lesson).to_contain_text("That's it!")
    button(lesson, "Got it").tap()
    expect(lesson).to_have_count(0)

    phone.reload()
    wait_for_phase(phone, "lobby")
    expect(lesson).to_have_count(0)
