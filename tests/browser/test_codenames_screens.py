"""Every Codenames screen, crowded with long names, at every size and in both languages."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.codenames_game import Game, cards, check, from_the_menu, press
from tests.browser.inspector import LAPTOP, TELEVISION
from tests.kit.browser.chromium import PHONE, SMALL_PHONE, TABLET

LONG_NAMES = [f"{letter} Wilhelmsen-Mowinck" for letter in "ABCDEFGHIJ"]
LONGEST_CLUE = "zyxxy" * 6
PHONES = (SMALL_PHONE, SMALL_PHONE[::-1], PHONE)
TABLES = (TABLET[::-1], TELEVISION, LAPTOP, TABLET)


@contextmanager
def board_stays_put(page):
    before = cards(page).last.bounding_box()
    yield
    assert cards(page).last.bounding_box() == before


@pytest.mark.parametrize(("locale", "players"), [("nb-NO", 10), ("en-GB", 4)])
def test_no_screen_overflows_overlaps_or_troubles_axe(party, locale, players):
    game = Game(party, LONG_NAMES[:4], locale=locale)
    party.come(*LONG_NAMES[4:players])
    expect(game.table.get_by_test_id("seat")).to_have_count(players)
    table, phone = game.table, game.screens[-1]
    check(phone, PHONES, may_scroll=True)
    press(phone, "ready")
    check(table, [TABLET[::-1]], may_scroll=True)
    game.open_settings()
    table.get_by_test_id("paste-words").fill("sea, New York, 17. mai")
    check(table, [TABLET], may_scroll=True)
    press(table, "read-words")
    table.get_by_test_id("own-word").first.click()
    check(table, [SMALL_PHONE, TABLET], may_scroll=True)
    game.close_settings()

    game.start()
    first, second = game.first, game.second
    spymaster, guesser = game.spymasters[first], game.guessers[second][0]
    check(spymaster, PHONES)
    with board_stays_put(guesser), board_stays_put(spymaster), board_stays_put(table):
        game.clue(first, LONGEST_CLUE)
        game.guess(game.guessers[first][0], game.cards_of("bystander")[0])
        game.clue(second, LONGEST_CLUE, "9")
        for pointer in game.guessers[second]:
            cards(pointer).nth(game.cards_of(second)[0]).click()
        from_the_menu(spymaster, "object")
        expect(game.spymasters[second].get_by_test_id("objection")).to_be_enabled()
    check(guesser, PHONES)
    check(game.spymasters[second], PHONES)
    check(table, TABLES)

    press(guesser, "teams")
    check(guesser, [SMALL_PHONE], may_scroll=True)
    for panel in guesser.locator("dialog .cn-team").all():
        assert panel.evaluate("(panel) => panel.scrollHeight <= panel.clientHeight")
    guesser.keyboard.press("Escape")
    game.guess(guesser, game.cards_of("assassin")[0])
    check(game.screens[1], PHONES)
    check(table, TABLES)
