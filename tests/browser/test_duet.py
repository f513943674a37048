"""Duet on real pages: a couple with two phones, sides of several at a table, and pictures."""

from playwright.sync_api import expect

from tests.browser.codenames_game import (
    CLUE,
    banner,
    cards,
    check,
    from_the_menu,
    news,
    press,
    press_and_confirm,
    roles,
)
from tests.browser.inspector import LAPTOP, LONGEST, TELEVISION, WITH_BARS, label
from tests.browser.player import Glimpses
from tests.kit.browser.chromium import PHONE, SMALL_PHONE, TABLET, wait_for_phase

PHONES = (WITH_BARS, WITH_BARS[::-1], SMALL_PHONE, PHONE)
TABLES = (TABLET[::-1], TELEVISION, LAPTOP, TABLET)
PICTURES_DRAWN = """() => [...document.querySelectorAll("[data-testid=word-card] img")]
    .filter((image) => image.naturalWidth > 0).length === 25"""


def give_clue(phone):
    phone.get_by_test_id("clue-word").fill(f"{CLUE} 2")
    press(phone, "give-clue")


def uncover(phone, card):
    expect(phone.get_by_test_id("uncover")).to_be_visible()
    cards(phone).nth(card).click()
    press(phone, "uncover")
    expect(cards(phone).nth(card)).not_to_have_attribute("data-pointed", "true")


def places(key, role):
    return [card for card, hidden in enumerate(key) if hidden == role]


def choose_deck(screen, name):
    press(screen, "settings")
    screen.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()
    check(screen, [SMALL_PHONE, TABLET], may_scroll=True)
    screen.keyboard.press("Escape")


def test_a_couple_with_two_phones_and_no_table_win_and_climb_a_step(party):
    ada, bo = party.phone("Ada"), party.phone("Bo")
    press(ada, "game-duet")
    expect(ada.get_by_test_id("ladder")).to_contain_text("Step 3: Agent9 turns")
    check(bo, [SMALL_PHONE, PHONE], may_scroll=True)
    press(ada, "ready")
    check(ada, [SMALL_PHONE, PHONE], may_scroll=True)
    press(ada, "start")
    adas, bos = roles(ada), roles(bo)
    assert [adas.count(role) for role in ("agent", "assassin")] == [9, 3]
    assert len({*places(adas, "agent"), *places(bos, "agent")}) == 15
    check(ada, PHONES)

    bo.get_by_test_id("clue-word").fill("halfway")
    give_clue(ada)
    expect(banner(bo)).to_contain_text("Bo guesses")
    expect(bo.get_by_test_id("end-turn")).to_be_disabled()
    missed = next(card for card in places(bos, "agent") if adas[card] == "bystander")
    uncover(bo, missed)
    expect(bo.get_by_test_id("clue-word")).to_have_value("halfway")
    expect(ada.get_by_test_id("turns-left")).to_have_text("8")
    press(bo, "by-colour")
    expect(bo.get_by_test_id("agent-cards").get_by_role("listitem")).to_have_count(9)
    bo.keyboard.press("Escape")

    give_clue(bo)
    uncover(ada, found := next(card for card in places(bos, "agent") if card != missed))
    cards(ada).nth(missed).click()
    check(ada, PHONES)
    press_and_confirm(ada, "end-turn")
    give_clue(ada)
    expect(banner(bo)).to_contain_text(CLUE)
    told = Glimpses(bo)
    cards(bo).nth(missed).click()
    told.wait_for("You have tried that one")
    for card in set(places(adas, "agent")) - {found}:
        uncover(bo, card)
    give_clue(bo)
    for card in set(places(bos, "agent")) - {found, *places(adas, "agent")}:
        uncover(ada, card)

    expect(banner(bo)).to_contain_text("You win!Won in 4 turns, 1 mistake")
    check(ada, PHONES)
    party.restart()
    expect(ada.get_by_test_id("start")).to_have_text("Next step")
    expect(news(ada)).to_contain_text("Step 4: Shadow is next")
    press(ada, "to-lobby")
    press(ada, "ladder")
    expect(ada.get_by_test_id("best")).to_have_text("Best: Won in 4 turns, 1 mistake")
    check(ada, [SMALL_PHONE, PHONE], may_scroll=True)


def test_sides_of_several_play_with_pictures_at_a_table_that_is_shown_no_key(party):
    fetched = []
    table = party.table(locale=LONGEST)
    table.on("request", lambda request: fetched.append(request.url))
    press(table, "game-duet")
    sun, moon = party.phone("Åse", locale=LONGEST), party.phone("B Wilhelmsen-Mowinck")
    party.come("Cato", "Dina", "Eli")
    press(table, "ladder")
    check(table, [TABLET], may_scroll=True)
    table.get_by_test_id("step").last.click()
    check(table, TABLES)
    assert not any("/set-" in url for url in fetched)
    choose_deck(table, label("wordgames.decks.pictures"))
    press(table, "start")
    for screen in (table, sun, moon):
        screen.wait_for_function(PICTURES_DRAWN)
    assert any("/set-" in url for url in fetched)
    names = [
        [each.split(",")[0] for each in labels]
        for screen in (table, sun, moon)
        for labels in [cards(screen).evaluate_all("(all) => all.map((card) => card.ariaLabel)")]
    ]
    assert names[0] == names[1] != names[2]
    assert len(set(names[0])) == len(set(names[2])) == 25

    late = party.phone("Finn")
    expect(news(late)).to_contain_text("You are watching")
    assert roles(late) == [None] * 25
    from_the_menu(moon, "let-in-moon")
    expect(late.locator("[data-testid=word-card][data-role]")).to_have_count(25)
    assert roles(late) == roles(moon)

    keys = {sun: roles(sun), moon: roles(moon)}
    for turn, (giver, guesser) in enumerate([(sun, moon), (moon, sun), (sun, moon)]):
        give_clue(giver)
        if turn == 0:
            uncover(guesser, places(keys[giver], "agent")[0])
            cards(late).nth(places(keys[giver], "agent")[1]).click()
            check(table, TABLES)
        both = [card for card in places(keys[sun], "bystander") if keys[moon][card] == "bystander"]
        uncover(guesser, both[turn // 2])
    expect(banner(table)).to_contain_text(label("duet.suddenDeath"))
    assert roles(table) == [None] * 25
    check(sun, PHONES)
    uncover(sun, next(c for c in places(keys[moon], "assassin") if keys[sun][c] == "assassin"))
    wait_for_phase(table, "match-over")
    expect(table.get_by_test_id("assassin")).to_have_count(0)
    with_two_tokens = table.locator(".cn-card:has(.duet-tokens > :nth-child(2))")
    expect(with_two_tokens.locator("> .cn-mark")).not_to_have_count(0)
    expect(with_two_tokens.locator("> .cn-mark:visible")).to_have_count(0)
    check(table, TABLES)


def test_codenames_shows_easy_words_with_pictures_which_the_licences_credit(party):
    table, phone = party.table(), party.phone("Ada")
    party.come("Bo")
    press(table, "game-codenames")
    choose_deck(table, "Easy words with pictures")
    expect(table.get_by_test_id("chosen")).to_have_text("Easy English words with pictures")
    press(table, "start")
    for screen, sizes in ((table, TABLES), (phone, PHONES)):
        screen.wait_for_function(PICTURES_DRAWN)
        expect(screen.locator(".cn-word")).to_have_count(25)
        check(screen, sizes)
    press(phone, "by-colour")
    check(phone, [SMALL_PHONE], may_scroll=True)
    licences = table.evaluate("fetch('/licences.txt').then((answer) => answer.text())")
    credit = licences[licences.index("Fluent Emoji") :]
    assert "Copyright (c) Microsoft Corporation" in credit and "Permission is hereby" in credit
