"""Six people, of whom two leave and three arrive, three matches of Kems and a game of Codenames."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    button,
    call,
    confirm,
    eventually,
    everyone_reaches,
    grip,
    open_menu,
)
from tests.browser.saved import save_lobby
from tests.kit.browser.chromium import wait_for_phase

LEARNT = "if (location.host) localStorage['kems.kems.learnt'] = true"


def arrive(party, phones, *names):
    phones.update({name: party.phone(name, script=LEARNT) for name in names})


def next_pairs(table):
    table.get_by_test_id("next-match").wait_for()
    pairs = table.get_by_test_id("next-pair").all()
    return [pair.locator(".name").all_text_contents() for pair in pairs]


def play_out(table, phones, pairs, winners):
    """Every other pair calls wrongly once, and the host ends the match."""
    playing = [phones[name] for pair in pairs for name in pair]
    table.get_by_test_id("start").tap()
    everyone_reaches(playing, "signs")
    table.get_by_test_id("deal-now").tap()
    grip(*playing)
    for caller, _ in (pair for pair in pairs if pair != winners):
        call(phones[caller], "double")
        expect(phones[caller].locator("[data-ours]")).to_have_attribute("data-points", "-2")
    return [name for name, phone in phones.items() if phone.get_by_test_id("hand-card").count()]


def end_match(table):
    confirm(open_menu(table).get_by_test_id("finish"))
    wait_for_phase(table, "match-over")


def shown(rows):
    return Counter(
        dict(rows.evaluate_all("all => all.map((e) => [e.dataset.name, +e.dataset.wins])"))
    )


@pytest.mark.crowded
def test_everyone_gets_a_turn_and_the_podium_agrees_with_an_independent_count(party):
    save_lobby(party, sweep_after_s=None, sweep_when_quiet=False)
    table, phones, wins = party.table(), {}, Counter()
    arrive(party, phones, "Ada", "Bo", "Cleo", "Dina", "Eli", "Finn")

    # Gro comes during the first match, and Finn goes home without a word.
    pairs = [["Ada", "Bo"], ["Cleo", "Dina"], ["Eli", "Finn"]]
    assert len(play_out(table, phones, pairs, winners=pairs[0])) == 6
    wins.update(pairs[0])
    arrive(party, phones, "Gro")
    expect(phones["Gro"].get_by_test_id("news")).to_contain_text("play in the next match")
    end_match(table)
    phones.pop("Finn").close()
    pairs = [["Ada", "Bo"], ["Cleo", "Dina"], ["Eli", "Gro"]]
    eventually(lambda: next_pairs(table), pairs)

    # Ada changes her name, Cleo leaves with a win, two more come, and the server is restarted.
    assert "Gro" in play_out(table, phones, pairs, winners=pairs[1])
    wins.update(pairs[1])
    end_match(table)
    phones["Ada"].get_by_test_id("menu").tap()
    button(phones["Ada"], "Change Ada").tap()
    phones["Ada"].get_by_role("textbox").fill("Adele")
    phones["Ada"].get_by_test_id("rename").tap()
    phones["Adele"], wins["Adele"] = phones.pop("Ada"), wins.pop("Ada")
    confirm(open_menu(phones["Cleo"]).get_by_test_id("leave"))
    phones.pop("Cleo").get_by_test_id("join").wait_for()
    expect(table.get_by_test_id("winners")).to_contain_text("Cleo and Dina")
    arrive(party, phones, "Hans", "Ida")
    party.server.restart()
    table.reload()  # so that what it shows next comes from the new process
    expect(table.get_by_test_id("next-match")).to_contain_text("Away: Finn.")

    # Seven are here, so one who has played twice sits out, and is told.
    pairs = next_pairs(table)
    assert set(phones) - {name for pair in pairs for name in pair} == {"Eli"}
    expect(phones["Eli"].get_by_test_id("news")).to_contain_text("you sit out the next match")
    winners = next(pair for pair in pairs if "Adele" in pair)
    assert "Eli" not in play_out(table, phones, pairs, winners)
    wins.update(winners)
    end_match(table)
    assert "Eli" in [name for pair in next_pairs(table) for name in pair]

    # In Codenames the team that begins runs into the assassin.
    table.get_by_test_id("to-lobby").tap()
    table.get_by_test_id("game-codenames").tap()
    for page in (table, *phones.values()):
        page.get_by_test_id("team-red").wait_for()
    teams = {
        team: table.get_by_test_id(f"team-{team}").locator(".name").all_text_contents()
        for team in ("red", "blue")
    }
    table.get_by_test_id("start").tap()
    everyone_reaches(phones.values(), "playing")
    first = table.get_by_test_id("banner").get_attribute("data-side")
    losers = [phones[name] for name in teams.pop(first) if name in phones]
    spymaster = next(each for each in losers if each.get_by_test_id("hide-key").count())
    guesser = next(each for each in losers if each is not spymaster)
    roles = spymaster.get_by_test_id("word-card").evaluate_all(
        "all => all.map((e) => e.dataset.role)"
    )
    spymaster.get_by_test_id("clue-word").fill("xyzzy")
    spymaster.get_by_test_id("give-clue").tap()
    expect(guesser.get_by_test_id("banner")).to_contain_text("xyzzy")
    guesser.get_by_test_id("word-card").nth(roles.index("assassin")).tap()
    guesser.get_by_test_id("uncover").tap()
    wait_for_phase(table, "match-over")
    wins.update(name for name in teams.popitem()[1] if name != "Finn")

    table.get_by_test_id("to-lobby").tap()
    wait_for_phase(table, "lobby")
    expect(table.get_by_test_id("standing")).to_have_count(9)
    assert shown(table.get_by_test_id("standing")) == wins
    table.get_by_test_id("end-evening").tap()
    for page in (table, phones["Ida"]):
        page.get_by_test_id("podium").wait_for()
        podium = shown(page.get_by_test_id("on-podium"))
        assert len(podium) >= 3 and podium == Counter({name: wins[name] for name in podium})
        assert max((wins - podium).values(), default=0) <= min(podium.values())
    first = table.locator("[data-testid=on-podium][data-place='1']")
    assert set(shown(first).values()) == {max(wins.values())}
    assert all(name in table.locator(".headline").inner_text() for name in shown(first))
