"""Eyes up, the room check and a phone that saves power, as people meet them."""

import re

from playwright.sync_api import expect

from tests.browser.inspector import LONGEST, OLD_TABLET, Inspector
from tests.browser.player import (
    Glimpses,
    button,
    confirm,
    eventually,
    hand,
    hand_card,
    mark,
    open_menu,
    table_card,
    table_cards,
)
from tests.browser.saved import (
    CODE,
    NAMES,
    STILL,
    TABLE,
    phone_of,
    save_lobby,
    save_round,
    token_of,
)
from tests.browser.test_table_pages import NAMES as LONG_NAMES
from tests.browser.test_table_pages import TableInspector
from tests.kit.browser.chromium import wait_for_phase
from tests.kit.browser.finger import Finger, now_ms
from tests.kit.clock import WAITS_FOR_EVERY_PHONE

AT_30_FRAMES = """window.requestAnimationFrame = (draw) =>
    setTimeout(() => draw(Math.floor(performance.now() / 33.3) * 33.3), 34)"""
# Chromium may stamp two frames of a loading page alike, but for a rounding error.
ONE_FRAME_TWICE = """window.requestAnimationFrame = (draw) => setTimeout(() => {
    draw.frames = (draw.frames ?? 0) + 1;
    draw(draw.frames === 1 ? 66.599 : draw.frames * 33.3);
}, 34)"""
LYING_FLAT = "if (location.host) localStorage['kems.lyingFlat'] = true"


def corners(phone):
    """The places of the table, from the phone's top left to its bottom right."""
    return phone.get_by_test_id("zone").evaluate_all("all => all.map((z) => +z.dataset.slot)")


def test_with_eyes_up_the_corners_lie_as_each_player_sees_the_table(party):
    save_lobby(party, NAMES, **STILL)
    party.come("Ada", *NAMES[2:])
    bo = phone_of(party, "Bo")
    party.does(party.host, "party", "name_leader", player=party.id_of("Bo"))
    expect(bo.get_by_test_id("add-bot")).to_be_visible()
    expect(bo.get_by_test_id("eyes-up")).to_have_count(0)
    table = party.table()
    table.get_by_test_id("eyes-up").tap()
    expect(bo.get_by_test_id("chosen")).to_contain_text("Eyes up")
    button(table, "Lying flat").tap()
    eventually(lambda: party.host.view.game.table_screen, "flat")
    party.deal()
    expect(bo.get_by_test_id("news")).to_contain_text("turn them")
    expect(bo.get_by_test_id("turn-zones")).to_be_visible()
    party.grip(bo, table)
    waiting = [Glimpses(page, "[data-phase=waiting] [data-testid=news]") for page in (bo, table)]
    party.does(party.host, "kems", "force_sweep")
    eventually(lambda: all(news.all() for news in waiting))
    assert not waiting[0].include("turn them")
    party.grip(bo, table)

    assert (corners(bo), table_cards(bo)) == ([3, 2, 1, 0], [])
    cards, given = table_cards(table), hand(bo)[0]
    bo.get_by_test_id("zone").first.tap()
    expect(hand_card(bo, cards[3])).to_be_visible()
    hand_card(bo, given).tap()
    eventually(lambda: table_cards(table), [*cards[:3], given])

    open_menu(bo).get_by_test_id("turn-zones").tap()
    eventually(lambda: corners(bo), [2, 0, 3, 1])
    expect(bo.get_by_role("dialog")).to_have_count(0)
    bo.reload()
    eventually(lambda: corners(bo), [2, 0, 3, 1])
    bo.get_by_label("Peek at our sign").tap()
    table.close()
    expect(bo.get_by_test_id("news")).to_contain_text("No table screen")
    eventually(lambda: table_cards(bo), [*cards[:3], given])
    party.grip(bo)
    mark(bo, hand(bo)[1])
    table_card(bo, cards[0]).tap()
    expect(hand_card(bo, cards[0])).to_be_visible()


def test_with_eyes_up_a_child_with_a_head_start_watches_the_phone_and_gets_a_grip_there(party):
    save_lobby(party, NAMES, eyes_up=True, **STILL)
    party.come("Ada", *NAMES[2:])
    party.screen(key=party.server.key, table="upright")
    bo = phone_of(party, "Bo")
    head_start = {"player": party.id_of("Bo"), "ms": 1_000}
    party.does(party.host, "kems", "configure", settings={"head_starts": [head_start]})
    party.does(party.host, "kems", "start")
    expect(bo.get_by_test_id("news")).to_contain_text("watch your own phone")
    news = Glimpses(bo)
    party.does(party.host, "kems", "deal_now")
    party.does(party.guest("Ada"), "kems", "grip")
    news.wait_for("GRIP!")
    assert len(table_cards(bo)) == 4


def test_with_eyes_up_a_late_finger_and_a_double_tap_take_nothing_more(party):
    party.prelude = WAITS_FOR_EVERY_PHONE
    save_round(party, ["Ada", "Cleo"], eyes_up=True)
    table = party.table()
    ada, cleo = (phone_of(party, name) for name in ("Ada", "Cleo"))
    party.grip(ada, cleo, table)
    assert corners(ada) == [0, 1, 2, 3]
    held, news = hand(cleo), Glimpses(cleo)
    mark(ada, "QH")
    mark(cleo, held[0])
    first, second = (Finger(phone.get_by_test_id("zone").first) for phone in (ada, cleo))
    touched_ms = first.land()
    first.land(touched_ms + 120)
    second.land(touched_ms + 240)
    news.wait_for("Ada was")
    eventually(lambda: table_cards(table), ["QH", *TABLE[1:]])
    assert (hand(ada), hand(cleo)) == (["7S", "7D", "7C", "7H"], held)


def test_eyes_up_and_the_room_check_fit_every_screen_in_a_full_room(party):
    names = LONG_NAMES[:10]
    on_phone, on_table = Inspector(LONGEST), TableInspector(LONGEST)
    save_round(party, names[:1], names=names, eyes_up=True, gestures=True)
    table = party.table(locale=LONGEST, script=LYING_FLAT)
    phone = phone_of(party, names[0], locale=LONGEST)
    party.come(*names[1:])
    party.grip(phone, table)
    party.does(party.guest(names[2]), "kems", "call", call="games")
    on_table.look("eyes up", table, in_play=True)
    on_phone.look("eyes up", phone, in_play=True)
    party.does(party.host, "kems", "stop")
    wait_for_phase(table, "lobby")
    on_table.look("the lobby with eyes up", table)
    party.come_slowly(names[-1], one_way_ms=150)  # Its figures make the widest columns.
    party.does(party.host, "party", "check_room", on=True)
    expect(table.get_by_test_id("phone-check")).to_have_count(10)
    expect(table.get_by_test_id("phone-check").last).to_contain_text(re.compile(r"\d{3} ms"))
    table.locator(".check-advice").wait_for()
    on_table.look("the room check with advice", table, may_scroll=True, sizes=[OLD_TABLET])
    # A busy machine earns any amount of advice, so only the rest must fit with no scrolling.
    table.locator(".check-advice").evaluate("(advice) => { advice.style.display = 'none'; }")
    on_table.look("the room check", table)
    on_phone.look("the room check", phone)
    assert not (findings := on_phone.findings + on_table.findings), "\n".join(findings)


def test_the_room_check_names_what_to_mend_and_is_copied_with_no_secret(party):
    save_lobby(party, NAMES[:2])
    table = party.table()
    ada = phone_of(party, "Ada", AT_30_FRAMES)
    bo = phone_of(party, "Bo", via=party.relay(websockets="refuse"))
    expect(ada.get_by_test_id("power-advice")).to_contain_text("Low Power Mode")
    open_menu(table, "Rules").get_by_test_id("check-room").tap()
    expect(table.get_by_test_id("advice")).to_contain_text(re.compile("Ada[^:]*: The phone is sav"))
    expect(table.get_by_test_id("advice")).to_contain_text("Bo: The browser takes a detour")

    fingers = [Finger(phone.get_by_test_id("strike")) for phone in (ada, bo)]
    for count in range(1, 17):
        if count == 9:
            expect(table.get_by_test_id("strike-step")).to_contain_text("change places")
            expect(table.get_by_test_id("gap")).to_have_count(0)
        struck_ms = now_ms()
        for finger, lag_ms in zip(fingers, (0, 40), strict=True):
            finger.land(struck_ms + lag_ms)
        expect(table.locator(".plot circle")).to_have_count(count)
        table.wait_for_timeout(250)
    expect(table.get_by_test_id("gap")).to_contain_text("Bo's phone feels a touch")
    ada.close()
    expect(table.get_by_test_id("phone-check").first).to_contain_text("away")
    for words in ("Ada: The phone is dark", "The phone is saving power"):
        expect(table.get_by_test_id("advice")).to_contain_text(words)

    table.get_by_test_id("copy-check").tap()
    news = Glimpses(table, "dialog [data-testid=news]")
    table.get_by_test_id("copy").tap()
    news.wait_for("Copied")
    report = table.get_by_role("textbox").input_value()
    assert "30 frames/s" in report and "polling" in report and "Phone 2 after phone 1" in report
    assert not [each for each in (CODE, token_of(CODE), token_of("Ada"), "Ada") if each in report]
    button(table, "Close").tap()
    confirm(table.get_by_test_id("end-check"))
    wait_for_phase(bo, "lobby")


def test_a_frame_stamped_twice_does_not_pass_for_a_fast_screen(party):
    save_lobby(party, NAMES[:2])
    ada = phone_of(party, "Ada", ONE_FRAME_TWICE)
    party.does(party.host, "party", "check_room", on=True)
    frames_per_s = ada.get_by_test_id("phone-check").locator("td").nth(3)
    expect(frames_per_s).to_have_text(re.compile(r"\d"))
    assert frames_per_s.inner_text() == "30"
