"""What a race between real pages tells the players. The benchmarks count races in real time."""

import re

from playwright.sync_api import expect

from kems.engine.arbiter.link import CAP_MS
from kems.engine.arbiter.queue import REACTION_MS
from tests.browser.player import Glimpses, eventually, hand, hand_card, mark, marked, table_card
from tests.browser.saved import phone_of, save_round
from tests.kit.browser.chromium import wait_for_phase
from tests.kit.browser.finger import Finger
from tests.kit.clock import WAITS_FOR_EVERY_PHONE

CLOSE_MS, TOO_LATE_TO_STOP_MS, FOLLOW_UP_MS = 90, 205, 300
CLOCK_ERROR_MS = 50
HOLD_THE_UPLINK = """() => {
    const { send } = WebSocket.prototype;
    window.held = [];
    WebSocket.prototype.send = function (message) { held.push(() => send.call(this, message)); };
    window.release = () => {
        WebSocket.prototype.send = send;
        for (const sendNow of held) sendNow();
    };
}"""
COUNT_PULSES = """window.pulses = 0;
    JSON.parse = new Proxy(JSON.parse, {
        apply(parse, _, text) {
            const message = parse(...text);
            if (message?.[0] === "pulse") pulses += 1;
            return message;
        },
    })"""


def ada_and_cleo_look_at_the_cards(party):
    """For so long that no touch counts as a reaction, which is timed from each page's own frame."""
    ada, cleo = (phone_of(party, name, COUNT_PULSES) for name in ("Ada", "Cleo"))
    ada.get_by_test_id("grip").tap()
    for phone in (ada, cleo):
        wait_for_phase(phone, "playing")
    ada.wait_for_timeout(REACTION_MS + CAP_MS)
    mark(ada, "QH")
    return ada, cleo


def margin_told(news):
    news.wait_for("ms ahead")
    return int(re.findall(r"Ada was (\d+) ms ahead", " ".join(news.all()))[-1])


def test_the_first_finger_wins_though_its_message_comes_last_and_all_see_by_how_much(party):
    party.prelude = WAITS_FOR_EVERY_PHONE
    save_round(party, ["Ada", "Cleo"])
    table = party.table()
    ada, cleo = ada_and_cleo_look_at_the_cards(party)
    held = hand(cleo)
    mark(cleo, held[0])
    news, photos = Glimpses(cleo), Glimpses(table, "[data-testid=photo-finish]")
    first, second = (Finger(table_card(phone, "7H")) for phone in (ada, cleo))
    ada.evaluate(HOLD_THE_UPLINK)
    ada.wait_for_function("() => held.length")

    second.land(first.land() + CLOSE_MS)
    # A few pulses later, the server has surely read Cleo's touch.
    cleo.wait_for_function("(then) => pulses > then + 2", arg=cleo.evaluate("pulses"))
    ada.evaluate("release()")

    margin_ms = margin_told(news)
    assert abs(margin_ms - CLOSE_MS) <= CLOCK_ERROR_MS
    photos.wait_for(f"+{margin_ms} msAda's message arrived later")
    expect(hand_card(ada, "7H")).to_be_visible()
    eventually(lambda: (hand(cleo), marked(cleo)), (held, held[:1]))


def test_a_finger_too_late_to_stop_is_told_who_won_and_changes_nothing(party):
    party.animates, party.prelude = True, WAITS_FOR_EVERY_PHONE
    save_round(party, ["Ada", "Cleo"])
    ada, cleo = ada_and_cleo_look_at_the_cards(party)
    held = hand(cleo)

    def race_for(card, then=None):
        expect(cleo.get_by_test_id("news")).not_to_contain_text("ms ahead")
        news = Glimpses(cleo)
        first, second = (Finger(table_card(phone, card)) for phone in (ada, cleo))
        touched_ms = second.land(first.land() + TOO_LATE_TO_STOP_MS)
        if then:
            then.land(touched_ms + FOLLOW_UP_MS)
        assert abs(margin_told(news) - TOO_LATE_TO_STOP_MS) <= CLOCK_ERROR_MS
        expect(hand_card(ada, card)).to_be_visible()
        expect(cleo.locator("[data-pending]")).to_have_count(0)

    # The touch that was to put a card down marks nothing.
    race_for("7H", then=Finger(hand_card(cleo, held[0])))
    assert (hand(cleo), marked(cleo)) == (held, [])

    # A card that was marked beforehand stays marked.
    mark(ada, "7S")
    mark(cleo, held[0])
    race_for("KS")
    assert (hand(cleo), marked(cleo)) == (held, held[:1])
