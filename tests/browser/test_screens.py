"""The phone's pages and every sheet, with ten long names: do they fit, and can anyone use them?"""

from playwright.sync_api import expect

from kems.engine.kems.timing import PROOF_MS
from tests.browser.inspector import LONGEST, WITH_BARS, Inspector, label
from tests.browser.page_timers import REPLAY_AFTER_MS, timer_held
from tests.browser.player import (
    Glimpses,
    button,
    call,
    confirm,
    eventually,
    everyone_reaches,
    let_nobody_come,
    open_menu,
    scores,
)
from tests.browser.saved import (
    CODE,
    phone_of,
    save_lobby,
    save_round,
)
from tests.kit.browser.chromium import join, wait_for_phase

LONG_NAMES = [f"{letter}ilhelmine Wærnsmømø" for letter in "WMABCDEFGH"]
ALIKE = [
    *(f"Kristoffer {end}" for end in ("Hansen", "Haugen", "Hanssen", "Berg", "B", "Wærn")),
    *("Kristoffersen", "Kristoffer", "Kristine Marie", "Kristine Maria"),
]
READ_LABELS = """seats => seats.map((seat) => {
    const label = seat.querySelector(".name");
    const name = (seat.querySelector("bdi.unseen") ?? label).textContent;
    return [name, label.scrollWidth > label.clientWidth ? null : label.textContent];
})"""


def test_the_screens_before_a_match_fit_and_pass_axe(party):
    inspector = Inspector(LONGEST)
    save_lobby(party, LONG_NAMES)
    table = party.table(locale=LONGEST)
    visitor = party.open(party.server.join_link.partition("join/")[0], locale=LONGEST)
    visitor.get_by_role("textbox").wait_for()
    inspector.look("typing the code", visitor)
    visitor.goto(party.server.join_link.replace(CODE, "AAAA"))
    visitor.get_by_role("link").wait_for()
    inspector.look("a wrong code", visitor)
    visitor.goto(party.server.join_link)
    visitor.get_by_test_id("join").wait_for()
    inspector.look("joining", visitor)
    visitor.get_by_role("button", name="Milhelmine W").tap()
    table.get_by_test_id("news").get_by_role("button").wait_for()
    inspector.look("asking for a seat", visitor, table)
    table.get_by_test_id("news").get_by_role("button").tap()
    inspector.look("answering", table)
    visitor.close()
    expect(table.get_by_role("dialog")).to_have_count(0)

    phone = phone_of(party, LONG_NAMES[0], locale=LONGEST)
    inspector.look("the lesson", phone)
    phone.get_by_test_id("ready").tap()
    inspector.look("the lobby", phone)
    phone.get_by_test_id("seat").last.tap()
    inspector.look("picking a partner", phone)
    for sheet in map(label, ("common.settings", "common.rules", "common.menu")):
        inspector.look_in_sheet(sheet, phone, table)

    phone.get_by_test_id("start").tap()
    everyone_reaches([phone, table], "signs")
    inspector.look("signs", phone)
    phone.get_by_test_id("ready").tap()
    phone.get_by_test_id("deal-now").wait_for()
    inspector.look("awaiting the partner", phone)
    button(phone, label("kems.ownSign")).tap()
    inspector.look("writing a sign", phone)
    assert not inspector.findings, "\n".join(inspector.findings)


def test_the_screens_of_a_match_fit_and_pass_axe(party):
    inspector = Inspector(LONGEST)
    save_round(party, LONG_NAMES[:3], names=LONG_NAMES, gestures=True)
    party.come(LONG_NAMES[2])
    phone = phone_of(party, LONG_NAMES[0], locale=LONGEST)
    inspector.look("waiting for someone", phone)
    phone.get_by_test_id("play-on").tap()
    wait_for_phase(phone, "waiting")
    inspector.look("before grip", phone, in_play=True)
    party.grip(phone)
    watcher = party.phone("Latecomer", locale=LONGEST)
    inspector.look("play", phone, watcher, in_play=True)
    watcher.close()
    phone.get_by_test_id("gestures").tap()
    inspector.look("making a face", phone, in_play=True)
    call(phone, "counter", LONG_NAMES[2])
    eventually(lambda: scores(phone)[0], -1)
    inspector.look("a wrong call", phone, in_play=True)
    inspector.look_in_sheet(label("common.menu"), phone)

    party.pass_time(PROOF_MS)
    call(phone, "games")
    wait_for_phase(phone, "round-over")
    inspector.look("the round's result", phone)
    assert f"{label('common.colon')} +1" in phone.get_by_test_id("verdict").text_content()
    party.come(LONG_NAMES[1])
    button(phone, label("kems.changeSign")).tap()
    phone.get_by_test_id("sign").wait_for()
    inspector.look("changing the sign", phone)

    confirm(button(open_menu(phone, label("common.menu")), label("kems.endMatch")))
    phone.get_by_test_id("winners").wait_for()
    inspector.look("the winners", phone)
    inspector.look_in_sheet(label("kems.lookBack"), phone)
    party.does(party.host, "party", "end_evening")
    phone.get_by_test_id("podium").wait_for(state="attached")
    inspector.look("the podium", phone)
    assert not inspector.findings, "\n".join(inspector.findings)


def test_an_empty_table_and_an_empty_seat_fit_and_pass_axe(party):
    inspector = Inspector(LONGEST)
    save_round(party, [], names=LONG_NAMES)
    table, leaver = party.table(locale=LONGEST), phone_of(party, LONG_NAMES[1], locale=LONGEST)
    confirm(open_menu(leaver, label("common.menu")).get_by_role("button").last)
    wait_for_phase(table, "paused")
    inspector.look("an empty seat", table)
    join(leaver, "Somebody else").get_by_test_id("take-seat").wait_for()
    inspector.look("a seat to take", leaver)
    pictures = Glimpses(leaver, "[data-testid=sign-picture]")
    leaver.get_by_test_id("take-seat").tap()
    eventually(lambda: len(pictures.all()), 1)
    wait_for_phase(table, "waiting")

    confirm(open_menu(table, label("common.menu")).get_by_test_id("afresh"))
    wait_for_phase(table, "lobby")
    inspector.look("an empty table", table)
    let_nobody_come(table)
    inspector.look("nobody came", table)
    assert not inspector.findings, "\n".join(inspector.findings)


def labels(seats):
    """As drawn, by whole name. One that its box cuts short is None."""
    return dict(seats.evaluate_all(READ_LABELS))


def test_ten_names_that_begin_alike_are_told_apart_and_accused_in_seating_order(party):
    save_round(party, ALIKE[:1], names=ALIKE)
    table, phone = party.table(), phone_of(party, ALIKE[0], size=WITH_BARS)
    party.grip(phone, table)

    clockwise = labels(table.locator(".seat"))
    assert sorted(clockwise) == sorted(ALIKE)
    assert len(set(clockwise.values()) - {None}) == 10
    rivals = [(name, shown) for name, shown in clockwise.items() if name not in ALIKE[:2]]
    buttons = phone.get_by_test_id("call-counter")
    for width, height in (WITH_BARS, WITH_BARS[::-1]):
        phone.set_viewport_size({"width": width, "height": height})
        assert list(labels(buttons).items()) == rivals
        places = [(box["y"], box["x"]) for box in (each.bounding_box() for each in buttons.all())]
        assert places == sorted(places)

    with timer_held(table, REPLAY_AFTER_MS):
        call(phone, "games")
    hands = table.get_by_test_id("shown-hand")
    expect(hands.filter(has_text="Four alike")).to_contain_text([clockwise[ALIKE[1]]])
    expect(hands.get_by_role("img")).to_have_count(40)
    for screen in (table, phone):
        eventually(lambda screen=screen: scores(screen), [1, 0, 0, 0, 0])
