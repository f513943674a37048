"""A game of Codenames on real pages, played only by what those pages show."""

import os
from itertools import count as counter
from itertools import islice, product
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import axe_findings, layout_findings
from tests.kit.browser.chromium import wait_for_phase

NAMES = ("Anna", "Bjørn", "Cato", "Dina")
CLUE = "xyzzy"
NEXT_FRAMES = "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
_shots = counter()


def check(page, sizes, *, may_scroll=False):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(NEXT_FRAMES)
        findings = layout_findings(page, may_scroll=may_scroll)
        if folder := os.environ.get("KEMS_SHOTS"):
            name = f"codenames-{os.getpid()}-{next(_shots):03}-{width}x{height}.png"
            page.screenshot(path=Path(folder) / name)
        assert findings == [], (width, height)
    assert axe_findings(page) == []


def made_up(count):
    """Words of which none is a form or a compound of another."""
    return ["".join(letters) for letters in islice(product("bdfgklmprt", repeat=4), count)]


def press(page, test_id):
    page.get_by_test_id(test_id).click()


def press_and_confirm(page, test_id):
    press(page, test_id)
    page.locator("[data-asking]").click()


def from_the_menu(page, test_id):
    press(page, "menu")
    press_and_confirm(page, test_id)


def cards(page):
    return page.get_by_test_id("word-card")


def roles(page):
    expect(cards(page)).to_have_count(25)
    return cards(page).evaluate_all("(cards) => cards.map((card) => card.dataset.role ?? null)")


def words(page):
    expect(cards(page)).to_have_count(25)
    return page.locator(".cn-word").all_text_contents()


def covered(page):
    return page.locator("[data-covered]")


def banner(page):
    return page.get_by_test_id("banner")


def news(page):
    return page.get_by_test_id("news").last


def other(team):
    return "blue" if team == "red" else "red"


class Game:
    """Gathers in the lobby. After `start`, it knows who has which role, and the key."""

    def __init__(self, party, names=NAMES, **options):
        self.table = party.table(**options)
        press(self.table, "game-codenames")
        self.phones = {name: party.phone(name, **options) for name in names}
        self.screens = [self.table, *self.phones.values()]

    def open_settings(self):
        self.table.get_by_role("button", name="Settings").or_(
            self.table.get_by_role("button", name="Innstillinger")
        ).click()

    def close_settings(self):
        self.table.keyboard.press("Escape")

    def start(self):
        expect(self.table.get_by_test_id("start")).to_be_enabled()
        press(self.table, "start")
        for screen in self.screens:
            wait_for_phase(screen, "playing")
        self.spymasters, self.guessers = {}, {"red": [], "blue": []}
        for name, phone in self.phones.items():
            seated = self.table.locator(".cn-team", has=self.table.get_by_text(name, exact=True))
            team = seated.get_attribute("data-side")
            if any(roles(phone)):
                self.spymasters[team] = phone
            else:
                self.guessers[team].append(phone)
        self.key = roles(self.spymasters["red"])
        self.words = words(self.table)
        self.first = "red" if self.key.count("red") == 9 else "blue"
        self.second = other(self.first)
        return self

    def cards_of(self, role):
        return [card for card, hidden in enumerate(self.key) if hidden == role]

    def offer_clue(self, team, word, number="1"):
        phone = self.spymasters[team]
        phone.get_by_test_id("clue-word").fill(word)
        phone.get_by_test_id("clue-number").select_option(label=number)
        press(phone, "give-clue")

    def clue(self, team, word=CLUE, number="1"):
        self.offer_clue(team, word, number)
        for screen in (self.table, *self.guessers[team]):
            expect(banner(screen)).to_contain_text(f"{word} {number}")

    def guess(self, phone, card):
        cards(phone).nth(card).click()
        press(phone, "uncover")
        for screen in (phone, self.table):
            expect(cards(screen).nth(card)).to_have_attribute("data-covered", "true")
