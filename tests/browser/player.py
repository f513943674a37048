"""What a player sees on a Kems page, and does to it."""

import time

from playwright.sync_api import Locator, expect

from tests.browser.page_timers import CONFIRM_WITHIN_MS, timer_held
from tests.kit.browser.chromium import wait_for_phase
from tests.kit.driver import PATIENCE_MS, kems_play

LOOK_EVERY_S = 0.03
# A line stays for a few seconds, which a busy machine can let slip by between two looks.
KEEP_FLEETING = """selector => {
    const kept = (window.fleeting ??= {})[selector] = [];
    const look = () => {
        for (const { textContent } of document.querySelectorAll(selector)) {
            if (kept.at(-1) !== textContent) kept.push(textContent);
        }
    };
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(look).observe(document.body, everything);
    look();
}"""


def eventually(look, wanted=True):
    deadline_s = time.monotonic() + PATIENCE_MS / 1000
    while (seen := look()) != wanted:
        assert time.monotonic() < deadline_s, f"Waited for {wanted!r}, and still saw {seen!r}"
        time.sleep(LOOK_EVERY_S)


class Glimpses:
    """Every text that an element shows from now on, however briefly."""

    def __init__(self, page, selector="[data-testid=news]"):
        self._page, self._selector = page, selector
        page.evaluate(KEEP_FLEETING, selector)

    def all(self):
        return self._page.evaluate("selector => fleeting[selector]", self._selector)

    def include(self, words):
        return any(words in text for text in self.all())

    def wait_for(self, words):
        eventually(lambda: self.include(words) or self.all())


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def is_told(page, words):
    """The page that it is leaving may have several status lines, so find the line by its words."""
    expect(page.get_by_role("status").filter(has_text=words)).to_be_visible()


def phase(page):
    return page.locator("body").get_attribute("data-phase")


def everyone_reaches(pages, *phases):
    for page in pages:
        wait_for_phase(page, *phases)


def open_menu(page, name="Menu"):
    """With its folds open, since most tests are not about finding a control."""
    sheet = page.get_by_role("dialog")
    expect(sheet).to_have_count(0)  # The last sheet may close only when the server has answered.
    button(page, name).tap()
    sheet.evaluate("(s) => s.querySelectorAll('details').forEach((d) => { d.open = true; })")
    return sheet


def close_sheet(page):
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def confirm(control, press=Locator.tap):
    with timer_held(control.page, CONFIRM_WITHIN_MS):
        press(control)
    press(control.page.locator("[data-asking]"))


def _all_of(page, test_id, key):
    return page.get_by_test_id(test_id).evaluate_all(f"all => all.map((e) => e.dataset.{key})")


def hand(page):
    return _all_of(page, "hand-card", "card")


def table_cards(page):
    return _all_of(page, "table-card", "card")


def scores(page):
    return [int(points) for points in _all_of(page, "score", "points")]


def seated(page):
    """The lobby's whole names, pair by pair. A label that is cut has its name beside it."""
    return page.locator(".seating bdi:not([aria-hidden])").all_text_contents()


def hand_card(page, card):
    return page.locator(f"[data-testid=hand-card][data-card='{card}']")


def table_card(page, card):
    return page.locator(f"[data-testid=table-card][data-card='{card}']")


def marked(phone):
    cards = phone.locator("[data-testid=hand-card][aria-pressed=true]")
    return cards.evaluate_all("all => all.map((card) => card.dataset.card)")


def mark(phone, card):
    if marked(phone) != [card]:
        hand_card(phone, card).tap()
    eventually(lambda: marked(phone), [card])


def swap(phone, give, take):
    hand_card(phone, give).tap()
    table_card(phone, take).tap()
    expect(hand_card(phone, take)).to_be_visible()
    expect(table_card(phone, give)).to_be_visible()


def guest_swaps(party, name, slot):
    """That guest gives its first card for the one in that place on the table."""
    party.until(lambda: kems_play(party.guest(name)))
    party.swap(party.guest(name), slot)


def call(phone, kind, accused=""):
    phone.get_by_test_id(f"call-{kind}").filter(has_text=accused).tap()


def get_ready(phones):
    for phone in phones:
        phone.get_by_test_id("ready").tap()


def let_nobody_come(table):
    """Winds this page's own clock forward, until it gives up waiting for a first player."""
    table.clock.install()
    table.reload()
    wait_for_phase(table, "lobby")
    # The page starts its timer once it has drawn the lobby.
    table.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go, 100)))")
    table.clock.fast_forward("01:00")
    table.locator(".causes").wait_for()
