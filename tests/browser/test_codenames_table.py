"""Codenames round a table: one laptop, two phones, a first lesson, and the card that turns."""

from playwright.sync_api import expect

from kems.engine.party.snapshot import LEADER_AWAY_IN_A_MATCH_MS
from tests.browser.codenames_game import (
    NAMES,
    NO_KEY,
    Game,
    banner,
    cards,
    check,
    covered,
    news,
    press,
    press_and_confirm,
    roles,
    uncover,
)
from tests.browser.inspector import LAPTOP, TELEVISION
from tests.browser.player import Glimpses
from tests.browser.saved import phone_of
from tests.kit.browser.chromium import SMALL_PHONE, TABLET, wait_for_phase

# Notes what the page shows at each change, for as long as a card is turning.
WATCH_THE_BEAT = """() => {
    window.duringTheBeat = [];
    new MutationObserver(() => {
        const card = document.querySelector("[data-turning]");
        if (card) duringTheBeat.push([card.dataset.role ?? null, document.body.dataset.phase]);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


def add_by_name(table, *names):
    press(table, "no-phone")
    for name in names:
        expect(table.get_by_test_id("player-name")).to_be_focused()
        table.keyboard.insert_text(name)
        table.keyboard.press("Enter")
        expect(table.get_by_test_id("player-name")).to_have_value("")
    press(table, "players-done")


def say_aloud(screen, number):
    press(screen, "say-clue")
    screen.get_by_test_id("spoken-number").nth(number - 1).click()


def test_a_norwegian_couple_play_on_one_laptop_and_the_key_stays_open_for_the_spymaster(party):
    party.language = None
    laptop = party.table(LAPTOP, locale="nb-NO", touch=False)
    in_view = laptop.locator("[data-testid=word-card][data-role]")
    press(laptop, "game-codenames")
    expect(laptop.get_by_test_id("no-phone")).to_have_text("Bare én skjerm? Spill på denne")
    check(laptop, [LAPTOP])
    add_by_name(laptop, "Anna", "Bjørn")
    expect(laptop.get_by_test_id("chosen")).to_contain_text("Norske ord")
    press(laptop, "no-phone")
    laptop.get_by_test_id("player-name").fill("anna")
    told = Glimpses(laptop, "dialog")
    press(laptop, "add-player")
    told.wait_for("Noen her heter allerede Anna")
    laptop.keyboard.press("Escape")
    check(laptop, [SMALL_PHONE, LAPTOP], may_scroll=True)
    press(laptop, "start")
    expect(laptop.get_by_test_id("curtain")).to_contain_text("Gi skjermen til Anna")
    check(laptop, [SMALL_PHONE, SMALL_PHONE[::-1], TABLET[::-1], TELEVISION, LAPTOP])

    press(laptop, "menu")
    expect(laptop.get_by_test_id("stop")).to_be_visible()
    expect(laptop.get_by_role("link", name="Spill på denne skjermen")).to_have_count(0)
    laptop.keyboard.press("Escape")

    hold = laptop.get_by_test_id("hold-key")
    told = Glimpses(laptop)
    hold.click()
    told.wait_for("Hold knappen inne")
    assert roles(laptop) == NO_KEY
    expect(hold).to_be_enabled()
    laptop.mouse.down()
    expect(in_view).to_have_count(25)
    laptop.mouse.up()
    check(laptop, [SMALL_PHONE, SMALL_PHONE[::-1], LAPTOP])
    key = roles(laptop)
    assert None not in key
    hold.click()
    expect(in_view).to_have_count(0)
    expect(laptop.get_by_test_id("curtain")).to_have_attribute("data-open", "true")
    hold.focus()
    laptop.keyboard.down("Space")
    expect(in_view).to_have_count(25)
    laptop.keyboard.up("Space")

    press(laptop, "say-clue")
    expect(in_view).to_have_count(0)
    check(laptop, [SMALL_PHONE, LAPTOP])
    laptop.get_by_test_id("spoken-number").nth(1).click()
    expect(banner(laptop)).to_contain_text("Sagt høyt: 2")
    expect(hold).to_have_count(0)
    uncover(laptop, key.index("red"))
    check(laptop, [SMALL_PHONE, LAPTOP])
    uncover(laptop, key.index("bystander"))
    expect(laptop.get_by_test_id("curtain")).to_be_visible()
    expect(in_view).to_have_count(3)


def test_a_family_with_two_phones_guesses_on_the_table_which_holds_its_breath_first(party):
    game = Game(party, NAMES[:2])
    for name in NAMES[2:]:
        party.does(party.host, "party", "add_player", name=name)
    party.animates = True
    table = party.table()
    press(table, "shuffle")
    check(table, [TABLET])
    game.start().read_key()
    game.does(game.spymasters[game.first], "clue", word="", number=2, spoken=True)
    expect(banner(table)).to_contain_text("Spoken clue: 2")
    expect(table.get_by_test_id("hold-key")).to_have_count(0)

    table.evaluate(WATCH_THE_BEAT)
    assassin = game.cards_of("assassin")[0]
    cards(table).nth(assassin).tap()
    met = Glimpses(table, "[data-testid=assassin]")
    table.get_by_test_id("uncover").tap()
    met.wait_for(game.words[assassin])
    assert {tuple(each) for each in table.evaluate("duringTheBeat")} == {(None, "playing")}
    wait_for_phase(table, "match-over")
    expect(table.get_by_test_id("assassin")).to_have_count(0)
    expect(covered(table)).to_have_count(1)


def test_a_shy_player_guesses_a_spymaster_lists_the_colours_and_the_ending_offers_new_teams(party):
    def teams():
        party.catch_up()
        seats = party.host.view.game.seats
        return {frozenset(s.player for s in seats if s.team == team) for team in ("red", "blue")}

    game = Game(party)
    anna = phone_of(party, "Anna")
    press(anna, "ready")
    press(anna, "rather-guess")
    expect(anna.get_by_test_id("seat").filter(has_text="Anna")).to_contain_text("rather guess")
    check(anna, [SMALL_PHONE], may_scroll=True)
    game.start().read_key()
    assert "Anna" not in game.spymasters.values()

    game.clue(game.first)
    spymaster = phone_of(party, game.spymasters[game.first])
    press(spymaster, "by-colour")
    for role in set(game.key):
        listed = spymaster.get_by_test_id(f"{role}-cards").get_by_role("listitem")
        expect(listed).to_have_text([game.words[card] for card in game.cards_of(role)])
    check(spymaster, [SMALL_PHONE], may_scroll=True)

    # A keyboard that shrinks the page leaves it wider than it is tall.
    spymaster.set_viewport_size({"width": 320, "height": 280})
    assert spymaster.locator(".cn-board").bounding_box()["width"] > 300

    [guesser], assassin = game.guessers[game.first], game.cards_of("assassin")[0]
    if guesser == "Anna":
        uncover(anna, assassin)
    else:
        game.guess(guesser, assassin)
    wait_for_phase(anna, "match-over")
    expect(anna.get_by_test_id("assassin")).to_have_count(0)
    check(anna, [SMALL_PHONE[::-1], SMALL_PHONE])
    before = teams()
    expect(anna.get_by_test_id("start")).to_have_text("Same teams")
    press(anna, "new-teams")
    wait_for_phase(anna, "playing")
    assert teams() != before
    assert roles(anna) == NO_KEY


def test_a_newcomer_learns_by_giving_one_clue_and_guessing_it(party):
    Game(party, ())
    phone = party.phone("Anna")
    lesson = phone.get_by_role("region", name="Learn it")

    def tap(name, then):
        lesson.get_by_role("button", name=name).click()
        expect(lesson.get_by_role("status")).to_contain_text(then)

    check(phone, [SMALL_PHONE], may_scroll=True)
    tap("Animal 2", "the assassin")
    tap("Sea 2", "Now be the guesser")
    for word, then in (("Piano", "A bystander"), ("Whale", "go on"), ("Shark", "Both found")):
        lesson.get_by_role("button", name=word).click()
        tap("Uncover", then)
    press(phone, "ready")
    phone.reload()
    wait_for_phase(phone, "lobby")
    expect(phone.get_by_test_id("make-spymaster")).to_be_visible()
    expect(lesson).to_have_count(0)


def test_the_help_for_a_missing_spymaster_goes_all_the_way_with_four_and_is_honest_with_two(party):
    game = Game(party).start().read_key()
    [name], [lent] = game.guessers[game.first], game.guessers[game.second]
    heir = phone_of(party, name)
    party.go_home(game.spymasters[game.first])
    press(heir, "shortage")
    press_and_confirm(heir, "replace")
    say_aloud(heir, 1)
    game.guess(lent, game.cards_of(game.first)[0])

    party.go_home(lent, game.spymasters[game.second])
    party.pass_time(LEADER_AWAY_IN_A_MATCH_MS)
    press(heir, "menu")
    expect(heir.get_by_role("dialog")).to_contain_text("One player cannot go on alone")
    expect(heir.get_by_test_id("new-board")).to_have_count(0)
    press_and_confirm(heir, "stop")
    wait_for_phase(heir, "lobby")
    expect(news(heir)).not_to_contain_text("Too few")
