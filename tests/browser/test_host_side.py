"""The host's controls, tables and codes, and what people can change about themselves."""

from playwright.sync_api import expect

from tests.browser.checks import scan
from tests.browser.inspector import Inspector
from tests.browser.player import (
    button,
    confirm,
    eventually,
    is_told,
    open_menu,
    seated,
)
from tests.kit.browser.chromium import join

CORRECTIONS = """fields => fields.map((field) =>
    ["autocorrect", "autocapitalize", "spellcheck"].map((name) => field.getAttribute(name)))"""
ANY_TRANSLATED = "[...document.querySelectorAll('body *')].some((each) => each.translate)"


def origin(party):
    return party.server.join_link.partition("/join/")[0]


def test_a_browser_keeps_the_controls_until_it_is_told_to_forget_them(party):
    party.come("Ada")
    table = party.table()
    device = table.context
    table.close()

    page = device.new_page()
    page.goto(party.server.join_link)
    join(page, "Bo")
    expect(page.get_by_test_id("add-bot")).to_be_visible()
    confirm(open_menu(page).get_by_test_id("forget"))
    expect(page.get_by_test_id("me")).to_be_visible()
    expect(page.get_by_test_id("add-bot")).to_have_count(0)
    page.goto(f"{origin(party)}/host")
    expect(page.get_by_text("This browser has no table's controls")).to_be_visible()


def test_the_wifi_code_shows_on_the_tables_chosen_screen_whichever_screen_entered_it(party):
    table = party.table(host=False)
    phone = join(party.open(f"{party.server.join_link}#{party.server.key}"), "Ada")
    button(open_menu(phone), "QR code for the Wi-Fi").tap()
    fields = phone.get_by_role("textbox")
    expect(fields).to_have_count(2)
    assert fields.evaluate_all(CORRECTIONS) == [["off", "off", "false"]] * 2
    assert not phone.evaluate(ANY_TRANSLATED)
    for name, password in (("", "long enough"), ("Hytta; 2", "short")):
        phone.get_by_label("Network name").fill(name)
        phone.get_by_label("Password").fill(password)
        button(phone, "Show it in the lobby").tap()
        expect(phone.locator("input:invalid")).to_be_focused()
    phone.get_by_label("Password").fill('b:lå"bær ')  # As pasted from a message.
    phone.get_by_text("If the code does not work").tap()
    expect(phone.get_by_role("switch", name="Keep the spaces")).not_to_be_checked()
    phone.get_by_role("switch", name="The network is hidden").tap()
    button(phone, "Show it in the lobby").tap()
    table.get_by_test_id("be-the-table").tap()
    phone.get_by_test_id("requests").tap()
    assert "Hytta" not in table.content() + phone.evaluate("JSON.stringify(localStorage)")
    phone.get_by_test_id("approve").tap()

    expect(table.get_by_role("img", name="QR code for the Wi-Fi")).to_be_visible()
    wifi = r"WIFI:S:Hytta\; 2;T:WPA;P:b\:lå\"bær;H:true;;"
    assert set(scan(table)) == {wifi, party.server.join_link}


def test_the_addresses_that_people_type_lead_to_the_table_or_the_code_form(party):
    code = party.server.code
    page = party.open(f"{origin(party)}/{code.lower()}/")
    expect(page.get_by_test_id("name")).to_be_visible()
    leads_to = {f"/join/{code}./": "name", "/join/": "code", "/table": "code", "/Join/X": "code"}
    for path, field in leads_to.items():
        page.goto(origin(party) + path)
        expect(page.get_by_test_id(field)).to_be_visible()


def test_people_choose_name_and_face_and_the_host_names_the_leader_and_keeps_a_phone_out(party):
    party.come("Ada")
    table, bo, inspector = party.table(), party.phone("Bo"), Inspector("en-GB")
    bo.get_by_test_id("me").tap()
    button(bo, "Face 7").tap()
    expect(button(bo, "Face 7")).to_have_attribute("aria-pressed", "true")
    inspector.look("name and face", bo)
    bo.get_by_label("Name", exact=True).fill("Bob")
    bo.get_by_test_id("rename").tap()
    eventually(lambda: seated(table), ["Ada", "Bob"])

    button(open_menu(table), "Change Bob").tap()
    button(table, "Let Bob lead").tap()
    expect(bo.get_by_test_id("add-bot")).to_be_visible()

    button(open_menu(table), "Change Bob").tap()
    confirm(table.get_by_test_id("keep-out"))
    is_told(bo, "is keeping this phone out")
    bo.goto(party.server.host_link.partition("#")[0])
    is_told(bo, "The host is keeping this phone out of the table.")
    assert not inspector.findings, "\n".join(inspector.findings)
