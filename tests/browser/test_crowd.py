"""A class under one code. A few have real pages, and the rest play over sockets."""

import re
from collections import Counter

from playwright.sync_api import expect

from kems.engine.crowd.tournament import BREAK_MS, LAST_DEAL_MS, plan
from tests.browser.inspector import LONGEST, TELEVISION, Inspector, label
from tests.browser.player import close_sheet, confirm, everyone_reaches, open_menu
from tests.kit.browser.chromium import wait_for_phase

FIRST_NAMES = ("Ingeborg", "Mohammed", "Wilhelmine", "Ola", "Aleksander", "Siv", "Kristoffer")
CLASS = [f"{first} {last}" for last in ("Berg", "Dahl", "Moen", "Vik") for first in FIRST_NAMES]


def table_name(symbol, number):
    return f"{label(f'common.crowd.symbols.{symbol}')} {number}"


def stage_is(party, stage):
    party.until(lambda: party.host.view.party.crowd.tournament.stage == stage)


def has_left_the_last_round(party):
    """A phone shows its old table's ending until it hears where it has been moved."""
    seated = [phone for phone in party.phones if phone.view.party.crowd.table]
    return not any(phone.view.game.match and phone.view.game.match.ending for phone in seated)


def deal_and_call(party, page):
    """The first pupil on a socket at each table calls wrongly. Gives those pupils."""
    if page.locator("body").get_attribute("data-table"):
        page.get_by_test_id("ready").tap()
    party.until(lambda: has_left_the_last_round(party))
    tables = [phones for number, phones in party.tables().items() if number]
    for phone in (phone for phones in tables for phone in phones):
        party.does(phone, "kems", "ready", sign_version=phone.view.game.own.sign_version)
    stage_is(party, "playing")
    party.until(lambda: all(phones[0].view.game.match.play for phones in tables))
    party.grip()
    party.until(lambda: all(phones[0].view.game.match.play.calls_open_ms for phones in tables))
    party.pass_time(1_000)
    for phones in tables:
        party.does(phones[0], "kems", "call", call="games")
    return [phones[0] for phones in tables]


def winners_at(phone):
    match, names = phone.view.game.match, {p.id: p.name for p in phone.view.party.players}
    best = match.scores.index(max(match.scores))
    return {names[seat.player] for seat in match.seats[best::2]}


def test_a_class_goes_from_one_code_to_one_winning_pair_in_five_taps(party):
    inspector, big_screen = Inspector(LONGEST), party.table(TELEVISION, locale=LONGEST)
    page = party.phone(CLASS[0], locale=LONGEST)
    party.come(*CLASS[1:])
    expect(big_screen.get_by_test_id("split")).to_contain_text(re.compile(r"7 \D+ 4"))
    inspector.look("a class in the lobby", big_screen)
    big_screen.get_by_test_id("tournament").tap()
    big_screen.get_by_test_id("minutes-15").tap()

    wins = Counter()
    for number in (1, 2):
        expect(big_screen.get_by_test_id("stage")).to_contain_text(
            label("common.crowd.round", round=number, rounds=2)
        )
        wait_for_phase(page, "signs")
        table = page.locator("body").get_attribute("data-table")
        where = big_screen.locator(f"[data-testid=glance][data-table='{table}']")
        expect(page.get_by_test_id("whereabouts")).to_contain_text(
            where.locator("h3").text_content()
        )
        if number == 1:
            inspector.look("finding the tables", big_screen, page)
        callers = deal_and_call(party, page)
        expect(big_screen.locator(".latest[data-right]")).to_have_count(7)
        expect(page.get_by_test_id("round-clock")).to_be_visible()
        if number == 2:
            inspector.look("a round", big_screen, page, in_play=True)
        for stage, ms in (("last_deal", plan(15, False).round_ms), ("break", LAST_DEAL_MS)):
            party.pass_time(ms)
            stage_is(party, stage)
        party.until(lambda: all(each.view.game.match.ending for each in callers))  # noqa: B023
        wins.update(name for caller in callers for name in winners_at(caller))
        party.pass_time(BREAK_MS)
        stage_is(party, "seating")

    expect(big_screen.get_by_test_id("glance")).to_have_count(1)
    wait_for_phase(page, "signs", "lobby")
    (caller,) = deal_and_call(party, page)
    finalists = [player.name for player in caller.view.party.players]
    assert sorted(wins[name] for name in finalists) == sorted(wins.values())[-4:]
    expect(big_screen.get_by_test_id("table-card")).to_have_count(4)
    confirm(open_menu(big_screen, label("common.menu")).get_by_test_id("finish"))
    stage_is(party, "break")
    party.until(lambda: caller.view.game.match.ending)
    champions = winners_at(caller)
    party.pass_time(BREAK_MS)

    for screen in (big_screen, page):
        first = screen.locator("[data-testid=on-podium][data-place='1']")
        expect(first).to_have_count(2)
        assert {each.get_attribute("data-name") for each in first.all()} == champions
    inspector.look("a tournament's podium", big_screen)
    wins.update(champions)
    assert {name: won for name, (_, won) in party.standings().items() if won} == wins
    assert not inspector.findings, "\n".join(inspector.findings)


def test_the_host_splits_a_party_moves_a_guest_and_brings_everybody_back(party):
    inspector, big_screen = Inspector(LONGEST), party.table(locale=LONGEST)
    page = party.phone(CLASS[0], locale=LONGEST)
    party.come(*CLASS[1:13])
    big_screen.get_by_test_id("split").tap()
    expect(page.get_by_test_id("whereabouts")).to_contain_text(table_name("sun", 1))
    big_screen.goto(big_screen.url.partition("/table/")[0] + "/host")
    big_screen.get_by_role("button", name=table_name("sun", 1)).tap()
    big_screen.get_by_label(CLASS[0]).select_option(label=table_name("star", 3))
    expect(page.locator("body")).to_have_attribute("data-table", "3")
    close_sheet(big_screen)
    inspector.look("three tables", big_screen, page)

    big_screen.get_by_test_id("start").tap()
    wait_for_phase(page, "signs")
    wait_for_phase(big_screen, "playing")
    big_screen.get_by_test_id("all-tables").tap()
    confirm(big_screen.get_by_test_id("gather"))
    expect(big_screen.get_by_test_id("split")).to_be_visible()
    everyone_reaches([page], "lobby")
    assert page.locator("body").get_attribute("data-table") is None
    assert not inspector.findings, "\n".join(inspector.findings)
