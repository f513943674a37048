"""Every Codenames screen, crowded with long names, in the language with the longest text."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.codenames_game import (
    Game,
    cards,
    check,
    offer_clue,
    press,
    press_and_confirm,
)
from tests.browser.inspector import LAPTOP, LONGEST, TELEVISION
from tests.browser.player import close_sheet
from tests.browser.saved import phone_of
from tests.kit.browser.chromium import PHONE, SMALL_PHONE, TABLET, wait_for_phase

LONG_NAMES = [f"{letter} Wilhelmsen-Mowinck" for letter in "ABCDEFGHIJ"]
LONGEST_CLUE = "zyxxy" * 6
PHONES = (SMALL_PHONE, SMALL_PHONE[::-1], PHONE)
TABLES = (TABLET[::-1], TELEVISION, LAPTOP, TABLET)


@contextmanager
def board_stays_put(page):
    before = cards(page).last.bounding_box()
    yield
    assert cards(page).last.bounding_box() == before


def test_no_screen_overflows_overlaps_or_troubles_axe(party):
    game = Game(party, LONG_NAMES)
    table = party.table(locale=LONGEST)
    expect(table.get_by_test_id("seat")).to_have_count(10)
    check(table, [TABLET[::-1]], may_scroll=True)
    press(table, "settings")
    table.get_by_test_id("paste-words").fill("sea, New York, 17. mai")
    check(table, [TABLET], may_scroll=True)
    press(table, "read-words")
    table.get_by_test_id("own-word").first.click()
    check(table, [SMALL_PHONE, TABLET], may_scroll=True)
    close_sheet(table)

    game.start().read_key()
    first, second = game.first, game.second
    name, *pointers = game.guessers[second]
    guesser = phone_of(party, name, locale=LONGEST)
    spymaster = phone_of(party, game.spymasters[second], locale=LONGEST)
    with board_stays_put(guesser), board_stays_put(spymaster), board_stays_put(table):
        game.clue(first, LONGEST_CLUE)
        game.guess(game.guessers[first][0], game.cards_of("bystander")[0])
        expect(spymaster.get_by_test_id("clue-word")).to_be_visible()
        check(spymaster, PHONES)
        offer_clue(spymaster, LONGEST_CLUE, "9")
        for pointer in pointers:
            game.does(pointer, "point", card=game.cards_of(second)[0])
        cards(guesser).nth(game.cards_of(second)[0]).click()
        game.does(game.spymasters[first], "object")
        expect(spymaster.get_by_test_id("objection")).to_be_enabled()
    check(guesser, PHONES)
    check(spymaster, PHONES)
    check(table, TABLES)

    press(guesser, "teams")
    check(guesser, [SMALL_PHONE], may_scroll=True)
    for panel in guesser.locator("dialog .cn-team").all():
        assert panel.evaluate("(panel) => panel.scrollHeight <= panel.clientHeight")
    close_sheet(guesser)

    # Conceding ends the turn, and the other team meets the assassin.
    press(spymaster, "objection")
    press_and_confirm(spymaster, "concede")
    game.clue(first)
    game.guess(game.guessers[first][0], game.cards_of("assassin")[0])
    for screen, sizes in ((guesser, PHONES), (table, TABLES)):
        wait_for_phase(screen, "match-over")
        check(screen, sizes)

    party.does(party.host, "codenames", "stop")
    wait_for_phase(guesser, "lobby")
    check(guesser, PHONES, may_scroll=True)
