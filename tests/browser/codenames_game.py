"""A game of Codenames among guests on bare sockets, and what a page shows of it."""

import os
from itertools import count as counter
from itertools import islice, product
from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.browser.checks import axe_findings, layout_findings
from tests.browser.player import confirm

NAMES = ("Anna", "Bjørn", "Cato", "Dina")
CLUE = "xyzzy"
NO_KEY = [None] * 25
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
    confirm(page.get_by_test_id(test_id), Locator.click)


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


def offer_clue(page, word, number="1"):
    page.get_by_test_id("clue-word").fill(word)
    page.get_by_test_id("clue-number").select_option(label=number)
    press(page, "give-clue")


def uncover(page, card):
    cards(page).nth(card).click()
    press(page, "uncover")
    expect(cards(page).nth(card)).to_have_attribute("data-covered", "true")


class Game:
    """Guests gather in the lobby. `phone_of` gives a page to one whom the test looks at."""

    def __init__(self, party, names=NAMES, **settings):
        self._party = party
        party.does(party.host, "party", "choose_game", game="codenames")
        party.come(*names)
        if settings:
            party.does(party.host, "codenames", "configure", settings=settings)

    def start(self):
        """Afterwards it knows the words, and the names of those who have each role."""
        host = self._party.host
        self._party.does(host, "codenames", "start")
        name_of = {player.id: player.name for player in host.view.party.players}
        self.spymasters, self.guessers = {}, {"red": [], "blue": []}
        for seat in host.view.game.seats:
            if seat.role == "spymaster":
                self.spymasters[seat.team] = name_of[seat.player]
            else:
                self.guessers[seat.team].append(name_of[seat.player])
        self.words = [card.word for card in host.view.game.board.cards]
        self.first = host.view.game.board.starting
        self.second = other(self.first)
        return self

    def read_key(self):
        """From a spymaster who is still a guest."""
        self._party.catch_up()
        boards = (guest.view.game.board for guest in self._party.phones)
        self.key = [card.role for card in next(each for each in boards if each.shows_key).cards]
        return self

    def cards_of(self, role):
        return [card for card, hidden in enumerate(self.key) if hidden == role]

    def does(self, name, action, **args):
        """That guest takes this step of a turn, as soon as its view allows it."""
        guest = self._party.guest(name)
        self._party.catch_up()
        self._party.until(lambda: action in guest.view.game.may)
        count = "move" if action == "confirm" else "turn"
        args[count] = getattr(guest.view.game, count)
        self._party.does(guest, "codenames", action, **args)

    def clue(self, team, word=CLUE, number=1):
        self.does(self.spymasters[team], "clue", word=word, number=number)

    def guess(self, name, card):
        self.does(name, "point", card=card)
        self.does(name, "confirm", card=card)
