"""The end of a round, as the room sees it, by either rules."""

from playwright.sync_api import expect

from tests.browser.inspector import Inspector
from tests.browser.player import button, call, close_sheet
from tests.browser.saved import FOUR_FIVES, NAMES, STILL, phone_of, save_lobby, save_round
from tests.kit.browser.chromium import SMALL_PHONE
from tests.kit.browser.finger import FINISH_ANIMATIONS

STARTS_MS = """(selector) => [...document.querySelectorAll(selector)].map(
    (each) => parseFloat(getComputedStyle(each).animationDelay) * 1000)"""
NAMES_CUT_AT_THE_TOP = """() => [...document.querySelectorAll(".name > span")].filter((name) => {
    const pen = document.createElement("canvas").getContext("2d");
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(name);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { fontBoundingBoxAscent, actualBoundingBoxAscent } = pen.measureText(name.textContent);
    const baseline = name.getBoundingClientRect().top + fontBoundingBoxAscent;
    const room = baseline - name.parentElement.getBoundingClientRect().top;
    const isClipped = getComputedStyle(name.parentElement).overflow !== "visible";
    return isClipped && actualBoundingBoxAscent > room + 0.5;
}).map((name) => name.textContent)"""


def test_hands_turn_one_by_one_before_the_verdict_and_a_lost_round_can_be_replayed(party):
    save_round(party, ["Ada", "Cleo"], target=2, pace="relaxed")
    party.come("Ada", "Eli")
    table = party.table()
    party.animates = True
    cleo = phone_of(party, "Cleo")
    party.grip(cleo, pace="relaxed")
    party.does(party.guest("Eli"), "kems", "guess", seat=2)  # Bo sits opposite the dealer.
    party.does(party.guest("Ada"), "kems", "call", call="games")

    expect(cleo.get_by_test_id("outcome")).to_have_text("Not your round")
    turns_ms = cleo.evaluate(STARTS_MS, ".turning > :last-child > :first-child")
    assert len(set(turns_ms)) == 4
    assert max(turns_ms) == cleo.evaluate(STARTS_MS, "[data-four] .turning > :last-child > *")[0]
    assert min(cleo.evaluate(STARTS_MS, ".on-the-beat, .score b")) > max(turns_ms)
    expect(table.get_by_test_id("match-point")).to_have_text("Match point for Ada and Bo!")
    expect(table.get_by_test_id("verdict")).to_contain_text("Guessed it: Eli")

    inspector = Inspector("en-GB")
    cleo.get_by_test_id("replay").tap()
    expect(cleo.get_by_test_id("timeline")).to_contain_text("Bo got four alike")
    expect(cleo.get_by_test_id("timeline")).to_contain_text("Ada: Games! Right!")
    inspector.look("a lost round's replay", cleo)
    assert not inspector.findings, "\n".join(inspector.findings)


def test_on_a_small_phone_shown_hands_run_from_low_to_high_beside_whole_names(party):
    names = ("Maximiliane", "Élodie", "Åsmund", "Íñigo")
    hands = {names[0]: ["AS", "TD", "9C", "KH"], names[1]: FOUR_FIVES}
    save_round(party, names[:1], hands, names)
    phone = phone_of(party, names[0], size=SMALL_PHONE)
    party.grip(phone)
    phone.evaluate(FINISH_ANIMATIONS)
    assert phone.evaluate(NAMES_CUT_AT_THE_TOP) == []
    call(phone, "games")

    own = phone.get_by_test_id("shown-hand").filter(has_text=names[0])
    expect(own.locator("svg.card")).to_have_text(["9", "10", "K", "A"])
    assert own.locator(".name > span").evaluate("(name) => name.getClientRects().length") == 1
    assert phone.evaluate(NAMES_CUT_AT_THE_TOP) == []


def test_in_spanish_the_table_shouts_with_both_marks_and_a_small_phone_shows_the_buttons(party):
    save_lobby(party, NAMES)
    party.come(*NAMES[1:])
    table, ada = party.table(locale="es"), phone_of(party, "Ada", locale="es", size=SMALL_PHONE)
    party.does(party.host, "kems", "start")

    expect(table.locator(".shout")).to_have_text("¡Cuadrado!")
    expect(ada.get_by_test_id("sign")).to_contain_text("Cambia el móvil de mano")  # on two lines
    expect(button(ada, "Una propia")).to_be_in_viewport(ratio=1)


def test_kemps_is_chosen_in_the_lobby_and_a_wrong_call_ends_the_round_with_a_letter(party):
    save_lobby(party, NAMES, **STILL)
    ada = phone_of(party, "Ada")
    ada.get_by_test_id("settings").tap()
    button(ada, "Kemps (US)").tap()
    expect(ada.get_by_test_id("chosen")).to_contain_text("Kemps")
    close_sheet(ada)
    party.deal()
    party.grip(ada)
    expect(ada.get_by_test_id("call-counter").first).to_contain_text("Stop Kemps")

    call(ada, "double")
    expect(ada.get_by_test_id("verdict")).to_contain_text("Ada: Double Kemps!")
    expect(ada.get_by_test_id("verdict")).to_contain_text("Ada and Bo take two letters.")
    expect(ada.get_by_test_id("score").locator("b")).to_have_text(["KE", "\N{EN DASH}"])
