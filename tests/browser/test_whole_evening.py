"""Six people, of whom two leave and three arrive, and what the table says of their evening."""

from collections import Counter

from playwright.sync_api import expect

from kems.engine.kems.timing import SAME_TIME_MS
from tests.browser.player import (
    eventually,
)
from tests.browser.saved import phone_of, save_lobby
from tests.kit.browser.chromium import wait_for_phase


def next_pairs(table):
    table.get_by_test_id("next-match").wait_for()
    return table.get_by_test_id("next-pair").evaluate_all(
        "all => all.map((pair) => [...pair.querySelectorAll('.name')].map((e) => e.textContent))"
    )


def play_out(party, table, pairs, winners):
    """Every other pair calls wrongly once. Gives the names at the table."""
    party.deal()
    party.grip(table)
    for caller, _ in (pair for pair in pairs if pair != winners):
        party.does(party.guest(caller), "kems", "call", call="double")
        party.pass_time(SAME_TIME_MS)
    return set(table.locator(".seat .name").all_text_contents())


def end_match(party, table):
    party.does(party.host, "kems", "finish")
    wait_for_phase(table, "match-over")


def shown(rows):
    return Counter(
        dict(rows.evaluate_all("all => all.map((e) => [e.dataset.name, +e.dataset.wins])"))
    )


def test_everyone_gets_a_turn_and_the_podium_agrees_with_an_independent_count(party):
    save_lobby(party)
    table, wins = party.table(), Counter()
    party.come("Ada", "Bo", "Cleo", "Dina", "Eli", "Finn")

    # Gro comes during the first match, and Finn goes home without a word.
    pairs = [["Ada", "Bo"], ["Cleo", "Dina"], ["Eli", "Finn"]]
    assert len(play_out(party, table, pairs, winners=pairs[0])) == 6
    wins.update(pairs[0])
    party.come("Gro")
    end_match(party, table)
    party.go("Finn")
    pairs = [["Ada", "Bo"], ["Cleo", "Dina"], ["Eli", "Gro"]]
    eventually(lambda: next_pairs(table), pairs)

    # Ada changes her name, Cleo leaves with a win, and two more come.
    assert "Gro" in play_out(party, table, pairs, winners=pairs[1])
    wins.update(pairs[1])
    end_match(party, table)
    party.does(party.guest("Ada"), "party", "rename", player=party.id_of("Ada"), name="Adele")
    wins["Adele"] = wins.pop("Ada")
    party.leave(party.guest("Cleo"))
    party.go("Cleo")
    expect(table.get_by_test_id("winners")).to_contain_text("Cleo and Dina")
    party.come("Hans", "Ida")
    expect(table.get_by_test_id("next-match")).to_contain_text("Away: Finn.")

    # Seven are here, so one who has played twice sits out, and is told.
    playing = {"Adele", "Bo", "Dina", "Gro", "Hans", "Ida"}
    eventually(lambda: {name for pair in next_pairs(table) for name in pair}, playing)
    pairs, eli = next_pairs(table), phone_of(party, "Eli")
    expect(eli.get_by_test_id("news")).to_contain_text("you sit out the next match")
    winners = next(pair for pair in pairs if "Adele" in pair)
    assert "Eli" not in play_out(party, table, pairs, winners)
    wins.update(winners)
    end_match(party, table)
    assert "Eli" in [name for pair in next_pairs(table) for name in pair]

    table.get_by_test_id("to-lobby").tap()
    wait_for_phase(table, "lobby")
    expect(table.get_by_test_id("standing")).to_have_count(9)
    assert shown(table.get_by_test_id("standing")) == wins
    table.get_by_test_id("end-evening").tap()
    for page in (table, eli):
        page.get_by_test_id("podium").wait_for()
        podium = shown(page.get_by_test_id("on-podium"))
        assert len(podium) >= 3 and podium == Counter({name: wins[name] for name in podium})
        assert max((wins - podium).values(), default=0) <= min(podium.values())
    first = table.locator("[data-testid=on-podium][data-place='1']")
    assert set(shown(first).values()) == {max(wins.values())}
    assert all(name in table.locator(".headline").inner_text() for name in shown(first))
