"""A button that arrives under a finger is not pressed by it."""

from playwright.sync_api import expect

from tests.browser.player import (
    Glimpses,
    button,
    hand,
    hand_card,
    marked,
    open_menu,
    scores,
    table_card,
)
from tests.browser.saved import NAMES, phone_of, save_round
from tests.kit.browser.finger import Finger, now_ms
from tests.kit.people.diary import SCRIPT as DIARY

NOTE_RETURN = """new MutationObserver(() => {
    if (document.body?.dataset.phase === "waiting") window.returnedMs = Date.now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] })"""

NOTE_ENDING = """new MutationObserver(() => {
    if (document.body?.dataset.phase !== "match-over") return;
    window.endedMs = Date.now();
    queueMicrotask(() => {
        const isShown = (button) => getComputedStyle(button).visibility !== "hidden";
        const buttons = [...document.querySelectorAll(".page > .actions button")];
        window.buttonsAtTheEnding = buttons.filter(isShown);
    });
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] })"""


def asked(phone):
    """What it sent, since a call before the grip would be refused and leave no other trace."""
    return phone.evaluate("diary.asks.map((ask) => ask.name)")


def test_a_finger_on_its_way_to_play_on_calls_nothing_when_another_was_400_ms_sooner(party):
    save_round(party, NAMES)
    party.come("Ada", "Bo")
    cleo = phone_of(party, "Cleo", DIARY)
    expect(cleo.get_by_text("Waiting for Dina")).to_be_visible()
    finger, news = Finger(cleo.get_by_test_id("play-on")), Glimpses(cleo)

    first_ms = now_ms()
    party.does(party.guest("Ada"), "kems", "play_on")
    cleo.get_by_test_id("call-games").wait_for()
    finger.land(first_ms + 400)

    assert finger.met == "call-games"
    news.wait_for("The screen had just changed, so that touch did nothing.")
    party.grip(cleo)
    assert (asked(cleo), scores(cleo)) == ([], [0, 0])


def test_a_call_that_is_two_seconds_late_for_the_end_of_the_match_presses_nothing(party):
    save_round(party, NAMES)
    party.come("Bo", "Cleo", "Dina")
    ada = phone_of(party, "Ada", f"{DIARY};{NOTE_ENDING}")
    party.grip(ada)
    fingers = [Finger(ada.get_by_test_id(name)) for name in ("call-games", "call-double")]

    party.does(party.host, "kems", "finish")
    ada.get_by_test_id("start").wait_for(state="attached")
    for finger, late_ms in zip(fingers, (800, 2_000), strict=True):
        finger.land(ada.evaluate("endedMs") + late_ms)

    assert ada.evaluate("buttonsAtTheEnding") == []
    expect(ada.get_by_test_id("start")).to_be_enabled()
    assert asked(ada) == []


def test_a_double_tap_on_take_my_seat_back_calls_nothing(party):
    save_round(party, ["Ada", "Cleo"])
    party.come("Ada")
    party.does(party.guest("Ada"), "party", "stand_in", player=party.id_of("Cleo"), on=True)
    cleo = phone_of(party, "Cleo", DIARY)
    party.grip(cleo)
    assert hand(cleo) == []
    finger = Finger(button(cleo, "Take my seat back from the bot"))

    first_ms = finger.land()
    cleo.get_by_test_id("call-games").wait_for()
    finger.land(first_ms + 250)

    assert finger.met == "call-games"
    expect(cleo.get_by_test_id("call-games")).to_be_enabled()
    assert (asked(cleo), scores(cleo)) == (["stand_in"], [0, 0])
    assert len(hand(cleo)) >= 4


def test_when_a_take_is_ignored_after_a_pause_the_touch_that_follows_marks_nothing(party):
    save_round(party, ["Ada", "Bo"])
    ada = phone_of(party, "Ada", f"{DIARY};{NOTE_RETURN}")
    ada.get_by_test_id("play-on").tap()
    take, put_down = Finger(table_card(ada, "7H")), Finger(hand_card(ada, "QH"))
    open_menu(ada).get_by_test_id("pause").tap()
    ada.get_by_test_id("play-on").tap()
    table_card(ada, "7H").wait_for()

    put_down.land(take.land(ada.evaluate("returnedMs") + 400) + 300)

    assert (put_down.met, marked(ada)) == ("hand-card", [])
    assert "take" not in asked(ada)
