"""The short games that every other browser and every kind of install must get through."""

from contextlib import suppress

import psutil
from playwright.sync_api import expect

from tests.browser.codenames_game import CLUE, Game
from tests.browser.player import eventually, hand, swap
from tests.browser.saved import phone_of, remembering, save_round
from tests.kit.browser.chromium import chromium
from tests.kit.browser.driver import BrowserDriver
from tests.kit.driver import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)


def _win_the_round(party):
    ada = phone_of(party, "Ada")
    party.grip(ada)
    swap(ada, "QH", "7H")
    assert hand(ada) == ["7S", "7D", "7C", "7H"]
    ada.get_by_test_id("call-double").tap()

    expect(ada.get_by_test_id("winners")).to_contain_text("Ada and Bo win!")


def win_a_round_served_by(command, folder):
    with chromium() as browser, BrowserDriver(browser, folder) as party:
        party.command = command
        save_round(party, ["Ada"], target=2)
        # Under uvx or a shell script the server is a child, which killing the command would leave.
        children = psutil.Process(party.server.process.pid).children(recursive=True)
        try:
            _win_the_round(party)
        finally:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        assert party.troubles() == []


def swap_call_and_win_kems(party, guest):
    save_round(party, ["Ada"], target=2)
    guest.open(party.server, remembering("Ada"))
    guest.tap("grip")
    guest.find("body[data-phase=playing]")

    guest.tap("hand-card", "[data-card=QH]")
    guest.tap("table-card", "[data-card='7H']")
    guest.find("[data-testid=table-card][data-card=QH]")
    guest.tap("call-double")

    assert "Ada and Bo win!" in guest.find("[data-testid=winners]").get_property("textContent")
    assert guest.run("return troubles") == []


def join_codenames_and_uncover_a_word(party, guest):
    game = Game(party, ["Ada"])
    guest.open(party.server)
    guest.find("[data-testid=name]").send_keys("Bo")
    guest.tap("join")
    guest.find("body[data-phase=lobby]")

    team = game.start().read_key().first
    agent = game.cards_of(team)[0]
    game.clue(team)
    eventually(lambda: CLUE in guest.find("[data-testid=banner]").get_property("textContent"))
    assert guest.run("return document.querySelectorAll('main [data-role]').length") == 0
    guest.tap("word-card", f":nth-of-type({agent + 1})")
    guest.tap("uncover")

    party.until(lambda: party.host.view.game.board.cards[agent].covered)
    guest.find(f"[data-testid=word-card][data-role={team}]")
    assert guest.run("return troubles") == []
