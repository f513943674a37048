"""For small children and slow hands: the relaxed pace, a head start, and a slip taken back."""

from playwright.sync_api import expect

from tests.browser.player import (
    Glimpses,
    button,
    call,
    close_sheet,
    confirm,
    eventually,
    hand_card,
    open_menu,
    scores,
    table_card,
)
from tests.browser.saved import phone_of, save_round
from tests.kit.browser.chromium import wait_for_phase
from tests.kit.browser.finger import Finger

NOTE_GRIP = """new MutationObserver(() => {
    if (document.body?.dataset.phase === "playing") window.grippedMs ??= Date.now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] })"""


def test_at_the_relaxed_pace_a_counter_call_takes_a_second_touch_on_the_same_face(party):
    save_round(party, ["Cleo"], pace="relaxed")
    cleo = phone_of(party, "Cleo")
    party.grip(cleo)
    faces = cleo.get_by_test_id("call-counter")
    ada, bo = (Finger(faces.filter(has_text=name)) for name in ("Ada", "Bo"))
    news = Glimpses(cleo)

    ada.land()
    news.wait_for("Touch Ada again to call counter-games.")
    first_ms = bo.land()
    news.wait_for("Touch Bo again to call counter-games.")
    assert scores(cleo) == [0, 0]
    bo.land(first_ms + 700)

    expect(cleo.get_by_test_id("verdict")).to_contain_text("Bo was caught with four alike: +1")
    assert scores(cleo) == [0, 1]


def test_a_head_start_opens_the_cards_sooner_and_shows_in_the_lobby(party):
    save_round(party, ["Ada", "Bo"])
    ada = phone_of(party, "Ada", NOTE_GRIP)
    menu = open_menu(ada)
    menu.get_by_label("Head start for").select_option(label="Bo")
    button(menu, "1.0 s").tap()
    close_sheet(ada)
    bo = phone_of(party, "Bo", NOTE_GRIP)
    finger = Finger(table_card(bo, "KS"))

    ada.get_by_test_id("grip").tap()
    wait_for_phase(bo, "playing")
    touched_ms = finger.land(bo.evaluate("grippedMs") + 300)

    expect(hand_card(bo, "KS")).to_be_visible()
    wait_for_phase(ada, "playing")
    assert touched_ms < ada.evaluate("grippedMs")
    confirm(button(open_menu(ada), "End the match"))
    button(ada, "Back to the lobby").tap()
    expect(bo.get_by_text("1.0 s head start for Bo")).to_be_visible()


def test_the_leader_takes_back_a_slip_and_everyone_sees_it(party):
    save_round(party, ["Ada", "Cleo"])
    table, ada, cleo = screens = party.table(), phone_of(party, "Ada"), phone_of(party, "Cleo")
    party.grip(*screens)
    call(cleo, "double")
    eventually(lambda: scores(table), [0, -2])
    expect(open_menu(cleo).get_by_test_id("take-back-slip")).to_have_count(0)
    close_sheet(cleo)
    lines = [Glimpses(screen) for screen in screens]

    button(open_menu(ada), "Take back Cleo's slip (-2)").tap()

    for screen, news in zip(screens, lines, strict=True):
        news.wait_for("Cleo's wrong call is taken back: +2")
        assert scores(screen) == [0, 0]
    expect(open_menu(ada).get_by_test_id("take-back-slip")).to_have_count(0)
