"""Whole rounds and matches, played by what the screens show."""

from playwright.sync_api import expect

from kems.engine.kems.timing import SAME_TIME_MS
from tests.browser.player import (
    Glimpses,
    button,
    call,
    close_sheet,
    everyone_reaches,
    get_ready,
    hand,
    phase,
    scores,
    table_cards,
)
from tests.browser.saved import (
    STILL,
    save_lobby,
)
from tests.kit.languages import said

NEW_CARDS_OPEN_MS = 2_000


def heads(faces):
    """Skin and hair tell the faces apart, whatever their expressions."""
    colours = "(face) => [...face.querySelectorAll('[fill]')].map((e) => e.getAttribute('fill'))"
    return [face.evaluate(colours)[:2] for face in faces.all()]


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
    save_lobby(party, **STILL)
    table, ada = party.table(), party.phone("Ada")
    party.come("Bo", "Cleo", "Dina")
    screens, cleo = [table, ada], party.guest("Cleo")
    button(table, "Settings").tap()
    table.get_by_label("Points to win").select_option(label="1")
    party.until(lambda: cleo.view.game.settings.target == 1)
    close_sheet(table)
    table.get_by_test_id("start").tap()

    everyone_reaches(screens, "signs")
    sign = ada.get_by_test_id("sign").inner_text()
    assert sign not in table.content()
    winking_pair = table.get_by_test_id("manners").locator(".looking .face")
    expect(winking_pair).to_have_count(2)
    assert heads(winking_pair) == heads(table.locator(".pair[data-team='0'] .face"))
    get_ready([ada])
    say_ready(party, "Bo", "Cleo", "Dina")
    party.grip(*screens)
    assert len({*table_cards(table), *hand(ada)}) == 8
    assert hand(table) == []

    news, proofs = Glimpses(table), Glimpses(table, "[data-testid=proof]")
    bos_seat = party.guest("Bo").view.game.own.seat
    for kind, accused, verdict in [
        ("games", None, "Dina did not have four alike: -1"),
        ("double", None, "They did not both have four alike: -2"),
        ("counter", bos_seat, "Bo did not have four alike: -1 for Cleo"),
    ]:
        assert proofs.all() == []
        party.does(cleo, "kems", "call", call=kind, accused=accused)
        news.wait_for(verdict)
        party.pass_time(SAME_TIME_MS)
    assert proofs.all()
    assert (scores(table), phase(table)) == ([0, -4], "playing")

    collect_four_alike(party, "Bo", min(set("23456789TJQKA") - {card[0] for card in hand(ada)}))
    call(ada, "games")
    news.wait_for("Bo had four alike: +1")
    for screen in screens:
        expect(screen.get_by_test_id("winners")).to_contain_text("Ada and Bo win!")
        assert scores(screen) == [1, -4]
    for screen in (table, ada):
        screen.get_by_test_id("look-back").tap()
    expect(table.get_by_test_id("revealed-sign")).to_have_count(0)
    ada.get_by_test_id("reveal-sign").tap()
    expect(table.get_by_test_id("revealed-sign")).to_contain_text([f"Ada and Bo: {sign}"])
    party.catch_up()
    # Whether anyone was quick enough for Quickest finger depends on the machine's speed.
    ending = party.host.view.game.match.ending
    awards = [said("en", f"kems.awards.{each.name}") for each in ending.awards]
    assert "Held four the longest" in awards
    expect(table.get_by_test_id("award")).to_contain_text(awards)

    close_sheet(ada)
    button(ada, "Play again").tap()
    everyone_reaches(screens, "signs")
    party.does(party.host, "kems", "deal_now")
    party.grip(table)
    assert scores(table) == [0, 0]
