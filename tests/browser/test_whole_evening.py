"""Six people, of whom two leave and three arrive, three matches of Kems and a game of Codenames."""

from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import expect

from kems.engine.kems.timing import SAME_TIME_MS
from tests.browser.player import (
    button,
    confirm,
    eventually,
    open_menu,
)
from tests.browser.saved import phone_of, save_lobby
from tests.kit.browser.chromium import wait_for_phase


@contextmanager
def phone_in_hand(party, name):
    """A page takes over from that guest's bare socket for a while."""
    page = phone_of(party, name)
    yield page
    party.come(name)
    page.close()


def next_pairs(table):
    table.get_by_test_id("next-match").wait_for()
    pairs = table.get_by_test_id("next-pair").all()
    return [pair.locator(".name").all_text_contents() for pair in pairs]


def play_out(party, table, pairs, winners):
    """Every other pair calls wrongly once. Gives the names at the table."""
    table.get_by_test_id("start").tap()
    table.get_by_test_id("deal-now").tap()
    party.grip(table)
    for caller, _ in (pair for pair in pairs if pair != winners):
        party.does(party.guest(caller), "kems", "call", call="double")
        party.pass_time(SAME_TIME_MS)
    return set(table.locator(".seat .name").all_text_contents())


def end_match(table):
    confirm(open_menu(table).get_by_test_id("finish"))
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
    end_match(table)
    party.go("Finn")
    pairs = [["Ada", "Bo"], ["Cleo", "Dina"], ["Eli", "Gro"]]
    eventually(lambda: next_pairs(table), pairs)

    # Ada changes her name, Cleo leaves with a win, two more come, and the server is restarted.
    assert "Gro" in play_out(party, table, pairs, winners=pairs[1])
    wins.update(pairs[1])
    end_match(table)
    with phone_in_hand(party, "Ada") as ada:
        button(open_menu(ada), "Change Ada").tap()
        ada.get_by_role("textbox").fill("Adele")
        ada.get_by_test_id("rename").tap()
        expect(table.get_by_test_id("next-match")).to_contain_text("Adele")
    wins["Adele"] = wins.pop("Ada")
    party.leave(party.guest("Cleo"))
    party.go("Cleo")
    expect(table.get_by_test_id("winners")).to_contain_text("Cleo and Dina")
    party.come("Hans", "Ida")
    party.restart()
    table.reload()  # so that what it shows next comes from the new process
    expect(table.get_by_test_id("next-match")).to_contain_text("Away: Finn.")

    # Seven are here, so one who has played twice sits out, and is told.
    pairs = next_pairs(table)
    assert {name for pair in pairs for name in pair} == {
        "Adele",
        "Bo",
        "Dina",
        "Gro",
        "Hans",
        "Ida",
    }
    with phone_in_hand(party, "Eli") as eli:
        expect(eli.get_by_test_id("news")).to_contain_text("you sit out the next match")
    winners = next(pair for pair in pairs if "Adele" in pair)
    assert "Eli" not in play_out(party, table, pairs, winners)
    wins.update(winners)
    end_match(table)
    assert "Eli" in [name for pair in next_pairs(table) for name in pair]

    # In Codenames the team that begins runs into the assassin.
    table.get_by_test_id("to-lobby").tap()
    table.get_by_test_id("game-codenames").tap()
    table.get_by_test_id("team-red").wait_for()
    teams = {
        team: table.get_by_test_id(f"team-{team}").locator(".name").all_text_contents()
        for team in ("red", "blue")
    }
    table.get_by_test_id("start").tap()
    wait_for_phase(table, "playing")
    del teams[table.get_by_test_id("banner").get_attribute("data-side")]
    party.until(lambda: party.phones[0].view.party.game == "codenames")
    party.until(lambda: party.phones[0].view.game.board)
    key = [card.role for card in party.who_may("clue").view.game.board.cards]
    party.give_clue()
    party.uncover(key.index("assassin"))
    wait_for_phase(table, "match-over")
    wins.update(name for name in teams.popitem()[1] if name != "Finn")

    table.get_by_test_id("to-lobby").tap()
    wait_for_phase(table, "lobby")
    expect(table.get_by_test_id("standing")).to_have_count(9)
    assert shown(table.get_by_test_id("standing")) == wins
    table.get_by_test_id("end-evening").tap()
    for page in (table, phone_of(party, "Ida")):
        page.get_by_test_id("podium").wait_for()
        podium = shown(page.get_by_test_id("on-podium"))
        assert len(podium) >= 3 and podium == Counter({name: wins[name] for name in podium})
        assert max((wins - podium).values(), default=0) <= min(podium.values())
    first = table.locator("[data-testid=on-podium][data-place='1']")
    assert set(shown(first).values()) == {max(wins.values())}
    assert all(name in table.locator(".headline").inner_text() for name in shown(first))
