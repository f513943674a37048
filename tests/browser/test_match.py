"""Whole rounds and matches, played by what the screens show."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    Glimpses,
    button,
    call,
    close_sheet,
    collect_four_alike,
    eventually,
    everyone_reaches,
    get_ready,
    grip,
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


def test_four_phones_make_every_call_both_wrong_and_right_and_then_play_again(party):
    save_lobby(party, sweep_after_s=None, sweep_when_quiet=False)
    table = party.table()
    ada, bo, cleo, dina = phones = party.phones(*NAMES)
    screens = [table, *phones]
    button(table, "Settings").tap()
    table.get_by_label("Points to win").select_option(label="4")
    close_sheet(table)
    button(ada, "Settings").tap()
    expect(ada.get_by_label("Points to win").locator(":checked")).to_have_text("4")
    close_sheet(ada)
    table.get_by_test_id("start").tap()

    everyone_reaches(screens, "signs")
    signs = [phone.get_by_test_id("sign").inner_text() for phone in phones]
    assert signs[0] == signs[1] != signs[2] == signs[3]
    assert not any(sign in table.content() for sign in signs)
    get_ready(phones)
    grip(*screens)
    assert len({*table_cards(table), *(card for phone in phones for card in hand(phone))}) == 20
    assert hand(table) == []

    news, proofs = Glimpses(table), Glimpses(table, "[data-testid=proof]")
    call(cleo, "games")
    news.wait_for("Dina did not have four alike: -1")
    call(dina, "double")
    news.wait_for("They did not both have four alike: -2")
    assert proofs.all() == []
    call(cleo, "counter", "Bo")
    news.wait_for("Bo did not have four alike: -1")
    assert proofs.all()
    assert (scores(table), phase(table)) == ([0, -4], "playing")

    def round_ends(verdict, points, stage="round-over"):
        everyone_reaches(screens, stage)
        assert [scores(screen) for screen in screens] == [points] * 5
        news.wait_for(verdict)

    collect_four_alike(phones, bo)
    call(ada, "games")
    round_ends("Bo had four alike: +1", [1, -4])
    expect(table.get_by_test_id("shown-hand").filter(has_text="Bo")).to_contain_text("Four alike")
    expect(table.get_by_test_id("shown-hand").get_by_role("img")).to_have_count(16)

    get_ready(phones)
    grip(*screens)
    collect_four_alike(phones, dina)
    call(bo, "counter", "Dina")
    round_ends("Dina was caught with four alike: +1", [2, -4])

    get_ready(phones)
    grip(*screens)
    collect_four_alike(phones, ada, bo)
    call(ada, "double")
    round_ends("Ada and Bo both had four alike: +2", [4, -4], "match-over")
    for screen in screens:
        expect(screen.get_by_test_id("winners")).to_contain_text("Ada and Bo win!")
    for phone in phones[::2]:
        phone.get_by_test_id("reveal-sign").tap()
    expect(table.get_by_test_id("revealed-sign")).to_contain_text([signs[0], signs[2]])
    expect(table.get_by_test_id("award").first).to_contain_text("Quickest finger")

    button(ada, "Play again").tap()
    everyone_reaches(screens, "signs")
    get_ready(phones)
    grip(*screens)
    assert scores(table) == [0, 0]


@pytest.mark.crowded
def test_ten_phones_play_a_round(party):
    save_lobby(
        party, sweep_after_s=None, sweep_when_quiet=False, pace="relaxed"
    )  # one driver is slow to read ten hands
    names = (*NAMES, "Eli", "Finn", "Gro", "Hans", "Ida", "Jon")
    table = party.table()
    phones = party.phones(*names)
    eventually(lambda: seated(table), list(names))
    table.get_by_test_id("start").tap()
    everyone_reaches(phones, "signs")
    expect(table.locator(".pair")).to_have_count(5)
    get_ready(phones)
    grip(*phones)
    assert len({card for phone in phones for card in hand(phone)}) == 40
    expect(phones[0].get_by_test_id("call-counter")).to_have_count(8)

    collect_four_alike(phones, phones[9])
    call(phones[8], "games")

    expect(table.get_by_test_id("verdict")).to_contain_text("Jon had four alike: +1")
    for screen in (table, *phones):
        eventually(partial(scores, screen), [0, 0, 0, 0, 1])
