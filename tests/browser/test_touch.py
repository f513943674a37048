"""How a swap looks and feels, and what a race tells the players."""

from playwright.sync_api import expect

from tests.browser.player import (
    Glimpses,
    button,
    close_sheet,
    eventually,
    guest_swaps,
    hand,
    hand_card,
    mark,
    marked,
    open_menu,
    scores,
    table_card,
    table_cards,
)
from tests.browser.saved import (
    NAMES,
    STILL,
    TABLE,
    phone_of,
    save_lobby,
    save_round,
)
from tests.kit.browser.chromium import wait_for_phase

ENDLESSLY_CHANGING = """() => document.getAnimations()
    .filter(({ effect }) => effect.getTiming().iterations === Infinity)
    .flatMap(({ effect }) => effect.getKeyframes())
    .flatMap(({ offset, computedOffset, easing, composite, ...styles }) => Object.keys(styles))"""
NOTE_TONES = """window.tones = [];
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
        apply(start, tone, when) {
            tones.push([tone.context.state, document.body.dataset.phase]);
            return start.apply(tone, when);
        },
    })"""


def test_a_touched_card_lifts_before_the_server_answers_and_one_is_then_put_down(party):
    party.animates = True
    save_round(party, ["Ada"])
    ada = phone_of(party, "Ada", via=party.relay(down_ms=lambda: 200))
    party.grip(ada)
    lifted = Glimpses(ada, ".play:not(:has(.hand [data-card='7H'])) [data-card='7H'][data-pending]")

    table_card(ada, "7H").tap()
    expect(hand_card(ada, "7H")).to_be_visible()
    hand_card(ada, "QH").tap()

    eventually(lambda: table_cards(ada), ["QH", *TABLE[1:]])
    assert hand(ada) == ["7S", "7D", "7C", "7H"]
    assert lifted.all()
    expect(ada.locator("[data-pending]")).to_have_count(0)


def test_a_mark_is_undone_by_a_second_tap_and_survives_other_peoples_moves(party):
    save_round(party, ["Ada", "Bo"])
    party.come("Bo")
    ada = phone_of(party, "Ada")
    mark(ada, "7S")
    hand_card(ada, "7S").tap()
    eventually(lambda: marked(ada), [])
    mark(ada, "QH")
    party.grip(ada)

    guest_swaps(party, "Bo", TABLE.index("KS"))
    expect(table_card(ada, "5S")).to_be_visible()
    assert marked(ada) == ["QH"]

    table_card(ada, "7H").tap()
    eventually(lambda: (hand(ada), marked(ada)), (["7S", "7D", "7C", "7H"], []))


def test_a_double_tap_adds_one_bot_and_costs_one_point(party):
    save_round(party, ["Cleo"])
    cleo = phone_of(party, "Cleo")
    party.grip(cleo)
    double_tap(cleo.get_by_test_id("call-games"))
    cleo.get_by_test_id("pass").tap()
    eventually(lambda: table_cards(cleo) != TABLE)
    assert scores(cleo) == [0, -1]

    party.does(party.host, "kems", "stop")
    double_tap(cleo.get_by_test_id("add-bot"))
    expect(cleo.get_by_test_id("seat")).to_have_count(len(NAMES) + 1)
    cleo.reload()
    expect(cleo.get_by_test_id("seat")).to_have_count(len(NAMES) + 1)


def double_tap(control):
    """Both taps are made in the page: from outside, a busy machine would pull them apart."""
    expect(control).to_be_enabled()
    control.evaluate("""async (control) => {
        const nextFrame = () => new Promise(requestAnimationFrame);
        do await nextFrame(); while (control.ariaDisabled);
        // An event bears the time at which it was made.
        const taps = [1, 2].map((detail) => [
            new PointerEvent("pointerdown", { bubbles: true }),
            new MouseEvent("click", { bubbles: true, detail }),
        ]);
        for (const tap of taps) {
            for (const event of tap) control.dispatchEvent(event);
            await new Promise((resolve) => setTimeout(resolve));
        }
    }""")


def test_a_hidden_hand_shows_only_for_a_moment_after_a_touch(party):
    save_round(party, ["Ada"])
    ada = phone_of(party, "Ada")
    open_menu(ada).get_by_role("switch", name="Hide my cards").tap()
    close_sheet(ada)
    backs = ada.locator(".hand .card.back")
    expect(backs).to_have_count(4)

    faces = Glimpses(ada, ".hand")
    hand_card(ada, "QH").tap()
    faces.wait_for("777Q")
    assert marked(ada) == []
    expect(backs).to_have_count(4)


def test_grip_is_heard_as_it_shows_unless_the_sound_is_off(party):
    save_round(party, ["Ada"])
    table = party.table(script=NOTE_TONES)
    sound = button(table, "Sound")
    sound.tap()
    expect(sound).to_have_attribute("aria-pressed", "true")
    party.come("Ada")
    party.does(party.guest("Ada"), "kems", "grip")
    wait_for_phase(table, "playing")
    heard = table.evaluate("tones")
    assert {tuple(tone) for tone in heard} == {("running", "playing")}

    sound.tap()
    open_menu(table).get_by_test_id("pause").tap()
    table.get_by_test_id("play-on").tap()
    wait_for_phase(table, "waiting")
    party.does(party.guest("Ada"), "kems", "grip")
    wait_for_phase(table, "playing")
    assert table.evaluate("tones") == heard


def test_the_host_is_told_whose_link_makes_the_table_wait(party):
    save_round(party, ["Ada", "Cleo"])
    table = party.table()
    news = Glimpses(table)

    party.come("Ada")
    party.come_slowly("Cleo", one_way_ms=280)

    news.wait_for("Cleo's slow link is making the table wait.")
    expect(table.get_by_role("img", name="bad link").first).to_be_visible()


def test_what_beckons_without_end_is_not_painted_anew_in_every_frame(party):
    party.animates = True
    save_lobby(party, NAMES, **STILL)
    ada = phone_of(party, "Ada")
    party.come(*NAMES[1:])
    party.deal()
    expect(ada.locator(".round.beckons")).to_be_visible()
    assert set(ada.evaluate(ENDLESSLY_CHANGING)) == {"opacity"}
