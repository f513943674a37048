"""Whole rounds and matches, played by what the screens show."""

from functools import partial

from playwright.sync_api import expect

from kems.engine.kems.timing import SAME_TIME_MS
from tests.browser.player import (
    Glimpses,
    button,
    call,
    close_sheet,
    eventually,
    everyone_reaches,
    get_ready,
    hand,
    phase,
    scores,
    seated,
    table_cards,
)
from tests.browser.saved import (
    NAMES,
    save_lobby,
)

NEW_CARDS_OPEN_MS = 2_000


def rank_that_no_page_holds(*phones):
    held = {card[0] for phone in phones for card in hand(phone)}
    return min(set("23456789TJQKA") - held)


def say_ready(party, *names):
    for phone in map(party.guest, names):
        party.until(lambda phone=phone: phone.view.game.own)
        party.does(phone, "kems", "ready", sign_version=phone.view.game.own.sign_version)


def collect_four_alike(party, name, rank):
    """The guests help, so it works with any deal in which no page holds that rank."""
    collector, host = party.guest(name), party.host
    party.catch_up()
    while spare := [card for card in collector.view.game.own.hand if card[0] != rank]:
        slots = host.view.game.match.play.slots
        wanted = [each for each in slots if each.card[0] == rank]
        others = (phone for phone in party.phones if phone is not collector)
        held = [(p, card) for p in others for card in p.view.game.own.hand if card[0] == rank]
        if wanted:
            party.does(collector, "kems", "take", placement=wanted[0].id, give=spare[0])
        elif held:
            party.does(held[0][0], "kems", "take", placement=slots[0].id, give=held[0][1])
        else:
            party.does(host, "kems", "force_sweep")
        party.pass_time(NEW_CARDS_OPEN_MS)
        party.catch_up()


def test_four_play_a_match_from_the_lobby_to_a_win_and_then_play_again(party):
    save_lobby(party, sweep_after_s=None, sweep_when_quiet=False)
    table, ada = party.table(), party.phone("Ada")
    party.come("Bo")
    cleo = party.phone("Cleo")
    party.come("Dina")
    screens = [table, ada, cleo]
    button(table, "Settings").tap()
    table.get_by_label("Points to win").select_option(label="1")
    close_sheet(table)
    button(ada, "Settings").tap()
    expect(ada.get_by_label("Points to win").locator(":checked")).to_have_text("1")
    close_sheet(ada)
    table.get_by_test_id("start").tap()

    everyone_reaches(screens, "signs")
    signs = [phone.get_by_test_id("sign").inner_text() for phone in (ada, cleo)]
    assert signs[0] != signs[1] and not any(sign in table.content() for sign in signs)
    get_ready([ada, cleo])
    say_ready(party, "Bo", "Dina")
    party.grip(*screens)
    assert len({*table_cards(table), *hand(ada), *hand(cleo)}) == 12
    assert hand(table) == []

    news, proofs = Glimpses(table), Glimpses(table, "[data-testid=proof]")
    for kind, accused, verdict in [
        ("games", "", "Dina did not have four alike: -1"),
        ("double", "", "They did not both have four alike: -2"),
        ("counter", "Bo", "Bo did not have four alike: -1"),
    ]:
        assert proofs.all() == []
        call(cleo, kind, accused)
        news.wait_for(verdict)
        party.pass_time(SAME_TIME_MS)
    assert proofs.all()
    assert (scores(table), phase(table)) == ([0, -4], "playing")

    collect_four_alike(party, "Bo", rank_that_no_page_holds(ada, cleo))
    call(ada, "games")
    news.wait_for("Bo had four alike: +1")
    for screen in screens:
        expect(screen.get_by_test_id("winners")).to_contain_text("Ada and Bo win!")
        assert scores(screen) == [1, -4]
    for phone in (ada, cleo):
        phone.get_by_test_id("reveal-sign").tap()
    expect(table.get_by_test_id("revealed-sign")).to_contain_text(signs)
    expect(table.get_by_test_id("award").first).to_contain_text("Quickest finger")

    button(ada, "Play again").tap()
    everyone_reaches(screens, "signs")
    party.does(party.host, "kems", "deal_now")
    party.grip(table)
    assert scores(table) == [0, 0]


def test_ten_play_a_round(party):
    save_lobby(party)
    others = (*NAMES, "Eli", "Finn", "Gro", "Hans")
    table = party.table()
    party.come(*others)
    ida = party.phone("Ida")
    party.come("Jon")
    eventually(lambda: seated(table), [*others, "Ida", "Jon"])
    table.get_by_test_id("start").tap()
    expect(table.locator(".pair")).to_have_count(5)
    get_ready([ida])
    say_ready(party, *others, "Jon")
    party.grip(ida, table)
    expect(ida.get_by_test_id("call-counter")).to_have_count(8)

    collect_four_alike(party, "Jon", rank_that_no_page_holds(ida))
    call(ida, "games")

    expect(table.get_by_test_id("verdict")).to_contain_text("Jon had four alike: +1")
    expect(table.get_by_test_id("shown-hand").filter(has_text="Jon")).to_contain_text("Four alike")
    expect(table.get_by_test_id("shown-hand").get_by_role("img")).to_have_count(40)
    for screen in (table, ida):
        eventually(partial(scores, screen), [0, 0, 0, 0, 1])
