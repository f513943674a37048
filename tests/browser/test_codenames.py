"""Codenames played on real phones and a table."""

from io import BytesIO
from itertools import combinations

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.checks import SETTLE
from tests.browser.codenames_game import (
    NAMES,
    Game,
    banner,
    cards,
    covered,
    from_the_menu,
    made_up,
    news,
    press,
    press_and_confirm,
    roles,
    words,
)
from tests.browser.crowd import Crowd
from tests.kit.browser.chromium import wait_for_phase

ROLES = ("red", "blue", "bystander", "assassin")
NO_KEY = [None] * 25


def reload(page, phase):
    page.reload()
    wait_for_phase(page, phase)


def test_four_phones_play_to_a_win_and_to_the_assassin_and_then_switch_to_kems(party):
    game = Game(party).start()
    first, table = game.first, game.table
    [guesser] = game.guessers[first]
    assert roles(game.spymasters["blue"]) == game.key
    assert roles(table) == roles(guesser) == NO_KEY

    game.clue(first, number="8")
    for card in game.cards_of(first):
        game.guess(guesser, card)
    for screen in game.screens:
        wait_for_phase(screen, "match-over")
        expect(banner(screen)).to_contain_text(f"{first.title()} team wins!")
        assert roles(screen) == game.key

    earlier_words, earlier_spymasters = game.words, set(game.spymasters.values())
    game.start()
    assert not set(game.words) & set(earlier_words)
    assert not set(game.spymasters.values()) & earlier_spymasters
    game.clue(game.first)
    game.guess(game.guessers[game.first][0], game.cards_of("assassin")[0])
    expect(banner(table)).to_contain_text(f"{game.second.title()} team wins!")
    expect(banner(table)).to_contain_text(f"{game.first.title()} team met the assassin")
    wins = [first, game.second]
    tally = f"Red {wins.count('red')} \u2013 {wins.count('blue')} Blue"
    expect(table.get_by_test_id("tally")).to_have_text(tally)

    table.get_by_role("button", name="Back to the lobby").click()
    press(table, "game-kems")
    expect(table.get_by_test_id("game-kems")).to_have_attribute("aria-pressed", "true")
    press(table, "start")
    for screen in game.screens:
        wait_for_phase(screen, "signs")


def test_the_cases_that_other_servers_get_wrong(party):
    game = Game(party)
    game.open_settings()
    game.table.get_by_role("switch", name="boxed").click()
    expect(game.table.get_by_role("switch", name="boxed")).to_be_checked()
    game.table.get_by_test_id("paste-words").fill(", ".join(made_up(25)))
    press(game.table, "read-words")
    press(game.table, "use-alone")
    expect(news(game.table)).to_contain_text("is saved")
    game.close_settings()
    game.start()
    first, second, table = game.first, game.second, game.table
    [guesser], giver = game.guessers[first], game.spymasters[first]
    agents = game.cards_of(first)
    visible = game.words[agents[0]].upper()

    # A visible word in another letter case is refused, and only its giver hears of it.
    game.offer_clue(first, visible)
    expect(news(giver)).to_contain_text("Not allowed while")
    expect(news(table)).not_to_contain_text("Not allowed")

    # Clue 0 lifts the cap, and demands one guess.
    game.clue(first, number="0")
    press_and_confirm(guesser, "end-turn")
    expect(news(guesser)).to_contain_text("at least one guess")

    # Stray taps uncover nothing, and everyone sees who points where.
    assassin = game.cards_of("assassin")[0]
    cards(giver).nth(assassin).tap()
    expect(news(giver)).to_contain_text("may neither point nor guess")
    cards(guesser).nth(assassin).dblclick()
    cards(guesser).nth(agents[8]).tap()
    [name] = [name for name, phone in game.phones.items() if phone is guesser]
    pointing = f"{game.words[agents[8]]}, {name} points here"
    expect(cards(table).nth(agents[8])).to_have_accessible_name(pointing)
    expect(covered(table)).to_have_count(0)

    for card in agents[:3]:
        game.guess(guesser, card)
    expect(banner(table)).to_contain_text("no limit on guesses")

    # A finger that strays onto End turn, even twice, only makes it ask.
    guesser.get_by_test_id("end-turn").dblclick()
    expect(guesser.get_by_test_id("end-turn")).to_have_attribute("data-asking", "true")
    expect(banner(table)).to_contain_text("no limit on guesses")

    # The word that is now covered makes a clue.
    press(guesser, "end-turn")
    expect(banner(table)).to_contain_text(f"{second.title()} team's turn")
    game.clue(second, visible)

    # An objection shows on the table, and conceding ends the turn.
    expect(giver.get_by_test_id("object")).to_have_count(0)
    from_the_menu(giver, "object")
    expect(banner(table)).to_contain_text("Objected to")
    press(game.spymasters[second], "objection")
    press_and_confirm(game.spymasters[second], "concede")
    expect(banner(table)).to_contain_text(f"{first.title()} team's turn")


def test_the_key_comes_back_after_a_reload_in_every_phase_and_after_a_crash(party):
    game = Game(party, NAMES[:2])
    reload(game.phones["Anna"], "lobby")
    game.start()
    spymaster, [guesser], table = game.spymasters["red"], game.guessers["red"], game.table

    def reload_all(phase, public):
        for screen in game.screens:
            reload(screen, phase)
            assert words(screen) == game.words
            assert roles(screen) == (game.key if screen is spymaster else public)

    reload_all("playing", NO_KEY)
    game.clue("red", number="2")
    reload_all("playing", NO_KEY)

    party.server.restart()
    reload_all("playing", NO_KEY)
    expect(banner(guesser)).to_contain_text("3 guesses left")

    press(table, "menu")
    press(table, "pause")
    wait_for_phase(table, "paused")
    reload_all("paused", NO_KEY)
    press(table, "play-on")
    wait_for_phase(guesser, "playing")
    game.guess(guesser, game.cards_of("assassin")[0])
    reload_all("match-over", game.key)


def test_those_who_come_after_the_end_have_not_lost_and_the_tally_stays(party):
    game = Game(party, NAMES[:2]).start()
    game.clue("red")
    game.guess(game.guessers["red"][0], game.cards_of("assassin")[0])
    for name in NAMES[2:]:
        party.phone(name)
    expect(news(game.table)).to_contain_text("Next spymasters", timeout=15_000)
    expect(game.table.get_by_test_id("tally")).to_have_text("Won 0, lost 1")
    expect(game.table.locator(".cn-member")).to_have_count(2)


def test_a_first_turn_that_times_out_is_explained_and_is_no_new_board_after_a_reload(party):
    game = Game(party, NAMES[:2])
    with Crowd(party.server) as crowd:
        crowd.does("host", "codenames", "configure", settings={"timer_s": 10})
    table = game.start().table
    expect(news(table)).to_contain_text("ran out of time. The app covers", timeout=30_000)
    reload(table, "playing")
    table.wait_for_timeout(500)
    assert "New board" not in news(table).text_content()


def test_a_hidden_key_stays_hidden_through_a_reload_and_hide_my_cards_hides_it(party):
    game = Game(party, NAMES[:2]).start()
    spymaster = game.spymasters["red"]
    in_view = spymaster.locator("[data-testid=word-card][data-role]")
    press(spymaster, "hide-key")
    expect(in_view).to_have_count(0)
    reload(spymaster, "playing")
    assert roles(spymaster) == NO_KEY
    press(spymaster, "hide-key")
    expect(in_view).to_have_count(25)

    press(spymaster, "menu")
    spymaster.get_by_text("Hide my cards").click()
    expect(in_view).to_have_count(0)


def test_two_play_against_the_app_by_keyboard_alone(party):
    game = Game(party, NAMES[:2], touch=False).start()
    spymaster, [guesser] = game.spymasters["red"], game.guessers["red"]
    spymaster.get_by_test_id("clue-word").press_sequentially("xyzzy 3")
    spymaster.keyboard.press("Enter")
    expect(banner(guesser)).to_contain_text("xyzzy 3")

    bystander = game.cards_of("bystander")[0]
    cards(guesser).first.focus()
    for key in ["ArrowDown"] * (bystander // 5) + ["ArrowRight"] * (bystander % 5) + ["Enter"]:
        guesser.keyboard.press(key)
    expect(guesser.get_by_test_id("uncover")).to_be_enabled()
    for key in ("Tab", "Tab", "Enter"):
        guesser.keyboard.press(key)

    expect(news(game.table)).to_contain_text("bystander. The app covers")
    expect(covered(game.table)).to_have_count(2)
    expect(game.table.locator("[data-covered][data-role=blue]")).to_have_count(1)


def test_a_latecomer_takes_over_from_a_spymaster_who_has_gone(party):
    game = Game(party, NAMES[:2]).start()
    latecomer = party.phone("Cato")
    assert roles(latecomer) == NO_KEY
    game.spymasters["red"].close()

    press(latecomer, "shortage")
    latecomer.get_by_role("button", name="Make Cato spymaster").click()
    latecomer.locator("[data-asking]").click()

    expect(latecomer.get_by_test_id("clue-word")).to_be_visible()
    assert roles(latecomer) == game.key
    assert roles(game.guessers["red"][0]) == NO_KEY


def test_players_rearrange_the_teams_borrow_a_guesser_and_get_a_new_board(party):
    game = Game(party, (*NAMES, "Eli"))
    bjorn, eli = game.phones["Bjørn"], game.phones["Eli"]
    press(bjorn, "make-spymaster")
    expect(bjorn.get_by_test_id("make-spymaster")).to_be_disabled()
    team_of_eli = game.table.locator(".cn-team", has_text="Eli")
    side = team_of_eli.get_attribute("data-side")
    press(eli, "switch-team")
    expect(team_of_eli).not_to_have_attribute("data-side", side)
    game.start()
    assert bjorn in game.spymasters.values()

    (alone,), spare = sorted(game.guessers.values(), key=len)
    alone.close()
    press(game.table, "menu")
    game.table.get_by_test_id("borrow").first.click()
    game.table.locator("[data-asking]").click()
    press(game.table, "menu")
    expect(game.table.get_by_test_id("borrow")).to_have_count(0)
    press_and_confirm(game.table, "new-board")

    expect(spare[0].locator(".cn-word").first).not_to_have_text(game.words[0])
    assert not set(words(spare[0])) & set(game.words)


def test_the_four_roles_differ_in_shade_and_symbol_in_a_greyscale_screenshot(party):
    game = Game(party, NAMES[:2], scale=2).start()
    spymaster = game.spymasters["red"]
    spymaster.evaluate(SETTLE)
    shades, symbols = [], []
    for role in ROLES:
        mark = cards(spymaster).nth(game.cards_of(role)[0]).locator(".cn-mark")
        grey = Image.open(BytesIO(mark.screenshot())).convert("L").resize((24, 24))
        card = Image.open(BytesIO(mark.locator("..").screenshot())).convert("L")
        shade = ImageStat.Stat(card).median[0]
        shades.append(shade)
        symbols.append(grey.point([255 * (abs(level - shade) > 70) for level in range(256)]))

    assert min(abs(a - b) for a, b in combinations(shades, 2)) >= 30
    for a, b in combinations(symbols, 2):
        assert ImageStat.Stat(ImageChops.difference(a, b)).mean[0] / 255 > 0.12
