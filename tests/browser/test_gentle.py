"""For small children and slow hands: the relaxed pace, a head start, and a slip taken back."""

from playwright.sync_api import expect

from tests.browser.page_timers import SECOND_TOUCH_MS, timer_held
from tests.browser.player import (
    Glimpses,
    button,
    close_sheet,
    eventually,
    hand_card,
    open_menu,
    scores,
    table_card,
)
from tests.browser.saved import phone_of, save_round
from tests.kit.browser.chromium import wait_for_phase
from tests.kit.browser.finger import Finger
from tests.kit.clock import WAITS_FOR_EVERY_PHONE

NOTE_GRIP = """new MutationObserver(() => {
    if (document.body?.dataset.phase === "playing") window.grippedMs ??= Date.now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] })"""


def test_at_the_relaxed_pace_a_counter_call_takes_a_second_touch_on_the_same_face(party):
    save_round(party, ["Cleo"], pace="relaxed")
    cleo = phone_of(party, "Cleo")
    party.grip(cleo, pace="relaxed")
    faces = cleo.get_by_test_id("call-counter")
    ada, bo = (Finger(faces.filter(has_text=name)) for name in ("Ada", "Bo"))
    news = Glimpses(cleo)

    ada.land()
    news.wait_for("Touch Ada again to call counter-games.")
    assert scores(cleo) == [0, 0]
    with timer_held(cleo, SECOND_TOUCH_MS):
        first_ms = bo.land()
    bo.land(first_ms + 700)
    news.wait_for("Touch Bo again to call counter-games.")

    verdict = cleo.get_by_test_id("verdict")
    expect(verdict).to_contain_text("Bo was caught with four alike: +1 for Cleo")
    assert scores(cleo) == [0, 1]


def test_the_leader_gives_a_head_start_and_takes_back_a_slip(party):
    party.prelude = WAITS_FOR_EVERY_PHONE
    save_round(party, ["Bo", "Ada", "Cleo"])
    party.come("Ada", "Cleo")
    bo = phone_of(party, "Bo", NOTE_GRIP)
    menu = open_menu(bo)
    button(menu, "Settings").tap()
    menu.get_by_label("Head start for").select_option(label="Bo")
    button(menu, "1.0 s").tap()
    expect(button(menu, "1.0 s")).to_have_attribute("aria-pressed", "true")
    menu.get_by_label("Head start for").select_option(label="Dina")
    expect(button(menu, "0.5 s")).to_have_count(2)
    close_sheet(bo)
    finger = Finger(table_card(bo, "KS"))

    # The finger lands while the others still wait for grip.
    party.does(party.guest("Ada"), "kems", "grip")
    wait_for_phase(bo, "playing")
    finger.land(bo.evaluate("grippedMs") + 300)
    expect(hand_card(bo, "KS")).to_be_visible()

    party.grip(bo)
    party.does(party.guest("Cleo"), "kems", "call", call="double")
    eventually(lambda: scores(bo), [0, -2])
    news = Glimpses(bo)
    button(open_menu(bo), "Take back Cleo's slip (-2)").tap()
    news.wait_for("Cleo's wrong call is taken back: +2")
    assert scores(bo) == [0, 0]
    expect(open_menu(bo).get_by_test_id("take-back-slip")).to_have_count(0)

    party.does(party.host, "kems", "stop")
    expect(bo.get_by_text("1.0 s head start for Bo")).to_be_visible()
    expect(bo.get_by_text("0.5 s head start for Dina")).to_be_visible()
