"""Codenames played on real phones and a table."""

from io import BytesIO
from itertools import combinations

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.codenames_game import (
    CLUE,
    NAMES,
    NO_KEY,
    Game,
    banner,
    cards,
    covered,
    from_the_menu,
    news,
    offer_clue,
    press,
    press_and_confirm,
    roles,
    uncover,
    words,
)
from tests.browser.page_timers import CONFIRM_WITHIN_MS, timer_held
from tests.browser.player import Glimpses, button, close_sheet, confirm, eventually, open_menu
from tests.browser.saved import phone_of
from tests.kit.browser.chromium import wait_for_phase
from tests.kit.browser.finger import FINISH_ANIMATIONS

ROLES = ("red", "blue", "bystander", "assassin")


def reload(page, phase):
    page.reload()
    wait_for_phase(page, phase)


def test_a_team_plays_by_the_boxed_rules_to_the_assassin_and_the_party_switches_to_kems(party):
    game = Game(party, boxed_rules=True).start().read_key()
    first, second, agents = game.first, game.second, game.cards_of(game.first)
    [name], [assassin] = game.guessers[first], game.cards_of("assassin")
    table, guesser = party.table(), phone_of(party, name)
    giver = phone_of(party, game.spymasters[first])
    assert roles(giver) == game.key
    assert roles(table) == roles(guesser) == NO_KEY

    # A visible word in another letter case is refused, and only its giver hears of it.
    giver_is_told, table_is_told = Glimpses(giver), Glimpses(table)
    offer_clue(giver, next(filter(str.isalpha, game.words)).upper())
    giver_is_told.wait_for("Not allowed while")

    # Clue 0 lifts the cap, and demands one guess.
    offer_clue(giver, CLUE, "0")
    expect(banner(table)).to_contain_text(f"{CLUE} 0")
    assert not table_is_told.include("Not allowed")
    guesser_is_told = Glimpses(guesser)
    press_and_confirm(guesser, "end-turn")
    guesser_is_told.wait_for("at least one guess")

    # Stray taps uncover nothing, and everyone sees who points where.
    cards(giver).nth(assassin).tap()
    giver_is_told.wait_for("may neither point nor guess")
    cards(guesser).nth(assassin).dblclick()
    cards(guesser).nth(agents[0]).tap()
    pointing = f"{game.words[agents[0]]}, {name} points here"
    expect(cards(table).nth(agents[0])).to_have_accessible_name(pointing)
    expect(covered(table)).to_have_count(0)
    uncover(guesser, agents[1])

    # A finger that strays onto End turn, even twice, only makes it ask.
    with timer_held(guesser, CONFIRM_WITHIN_MS):
        guesser.get_by_test_id("end-turn").dblclick()
    expect(guesser.get_by_test_id("end-turn")).to_have_attribute("data-asking", "true")
    expect(banner(table)).to_contain_text("no limit on guesses")
    press(guesser, "end-turn")
    expect(banner(table)).to_contain_text(f"{second.title()} team's turn")

    game.clue(second)
    expect(banner(giver)).to_contain_text(f"{CLUE} 1")
    expect(giver.get_by_test_id("object")).to_have_count(0)
    from_the_menu(giver, "object")
    expect(banner(table)).to_contain_text("Objected to")

    game.guess(game.guessers[second][0], assassin)
    for screen in (table, guesser):
        expect(banner(screen)).to_contain_text(f"{first.title()} team wins!")
        assert roles(screen) == game.key
    expect(banner(table)).to_contain_text(f"{second.title()} team met the assassin")
    tally = f"Red {int(first == 'red')} \u2013 {int(first == 'blue')} Blue"
    expect(table.get_by_test_id("tally")).to_have_text(tally)

    button(table, "Back to the lobby").click()
    press(table, "game-kems")
    expect(table.get_by_test_id("game-kems")).to_have_attribute("aria-pressed", "true")
    press(table, "start")
    wait_for_phase(guesser, "signs")


def test_a_spymaster_runs_out_of_time_reloads_hides_the_key_and_loses_to_the_app(party):
    game = Game(party, NAMES[:2])
    anna = phone_of(party, "Anna")
    press(anna, "settings")
    anna.get_by_role("switch", name="boxed").click()
    expect(anna.get_by_role("switch", name="boxed")).to_be_checked()
    anna.get_by_label("Time for the clue").select_option(label="30 s")
    eventually(lambda: party.host.view.game.settings.timer_s, 30)
    close_sheet(anna)
    game.start()
    game.key, told = roles(anna), Glimpses(anna)
    party.pass_time(2 * 30_000)
    told.wait_for("ran out of time. The app covers")

    # A hidden key stays hidden through a reload, which is not taken for a new board.
    in_view = anna.locator("[data-testid=word-card][data-role]:not([data-covered])")
    press(anna, "hide-key")
    expect(in_view).to_have_count(0)
    reload(anna, "playing")
    told = Glimpses(anna)
    assert (words(anna), in_view.count()) == (game.words, 0)
    press(anna, "hide-key")
    eventually(lambda: roles(anna), game.key)
    assert not told.include("New board")

    open_menu(anna)
    anna.get_by_text("Hide my cards").click()
    expect(in_view).to_have_count(0)
    press(anna, "pause")
    wait_for_phase(anna, "paused")
    press(anna, "play-on")
    offer_clue(anna, CLUE)
    game.guess("Bjørn", game.cards_of("assassin")[0])

    # Those who come after the end have not lost.
    wait_for_phase(anna, "match-over")
    party.come(*NAMES[2:])
    table = party.table()
    expect(news(table)).to_contain_text("Next spymasters")
    expect(table.get_by_test_id("tally")).to_have_text("Won 0, lost 1")
    expect(table.locator(".cn-member")).to_have_count(2)
    press(table, "start")
    wait_for_phase(anna, "playing")


def test_two_play_against_the_app_by_keyboard_alone(party):
    game = Game(party, NAMES[:2]).start().read_key()
    spymaster, guesser = (phone_of(party, name, touch=False) for name in NAMES[:2])
    spymaster.get_by_test_id("clue-word").press_sequentially("xyzzy 3")
    spymaster.keyboard.press("Enter")
    expect(banner(guesser)).to_contain_text("xyzzy 3")
    expect(banner(guesser)).to_contain_text("4 guesses left")
    told = Glimpses(spymaster)

    bystander = game.cards_of("bystander")[0]
    cards(guesser).first.focus()
    for key in ["ArrowDown"] * (bystander // 5) + ["ArrowRight"] * (bystander % 5) + ["Enter"]:
        guesser.keyboard.press(key)
    expect(guesser.get_by_test_id("uncover")).to_be_enabled()
    for key in ("Tab", "Tab", "Enter"):
        guesser.keyboard.press(key)

    told.wait_for("bystander. The app covers")
    expect(covered(guesser)).to_have_count(2)
    expect(guesser.locator("[data-covered][data-role=blue]")).to_have_count(1)


def test_a_latecomer_takes_over_from_a_spymaster_who_has_gone(party):
    game = Game(party, NAMES[:2]).start().read_key()
    latecomer = party.phone("Cato")
    assert roles(latecomer) == NO_KEY
    party.go_home("Anna")

    press(latecomer, "shortage")
    confirm(latecomer.get_by_role("button", name="Make Cato spymaster"))

    expect(latecomer.get_by_test_id("clue-word")).to_be_visible()
    assert roles(latecomer) == game.key


def test_a_player_rearranges_the_teams_and_the_host_borrows_a_guesser_and_deals_anew(party):
    game = Game(party, (*NAMES, "Eli"))
    table, eli = party.table(), phone_of(party, "Eli")
    team_of_eli = table.locator(".cn-team", has_text="Eli")
    side = team_of_eli.get_attribute("data-side")
    press(eli, "switch-team")
    expect(team_of_eli).not_to_have_attribute("data-side", side)
    press(eli, "make-spymaster")
    expect(eli.get_by_test_id("make-spymaster")).to_have_attribute("disabled", "")
    game.start()
    assert "Eli" in game.spymasters.values()

    party.go_home(*min(game.guessers.values(), key=len))
    wait_for_phase(table, "playing")
    press(table, "menu")
    confirm(table.get_by_test_id("borrow").first)
    press(table, "menu")
    expect(table.get_by_test_id("borrow")).to_have_count(0)
    press_and_confirm(table, "new-board")

    eventually(lambda: set(words(eli)) & set(game.words), set())


def test_the_four_roles_differ_in_shade_and_symbol_in_a_greyscale_screenshot(party):
    game = Game(party, NAMES[:2]).start().read_key()
    spymaster = phone_of(party, "Anna", device_scale_factor=2)
    assert roles(spymaster) == game.key
    spymaster.evaluate(FINISH_ANIMATIONS)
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
