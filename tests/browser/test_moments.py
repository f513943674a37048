"""The end of a round, as the room sees it, by either rules."""

from playwright.sync_api import expect

from tests.browser.inspector import Inspector
from tests.browser.player import button, call, close_sheet
from tests.browser.saved import NAMES, phone_of, save_lobby, save_round

STARTS_MS = """(selector) => [...document.querySelectorAll(selector)].map(
    (each) => parseFloat(getComputedStyle(each).animationDelay) * 1000)"""


def test_hands_turn_one_by_one_before_the_verdict_and_a_won_round_is_unlike_a_lost_one(party):
    party.animates = True
    save_round(party, ["Ada", "Cleo"], target=2, pace="relaxed")
    table, ada, cleo, eli = (
        party.table(),
        phone_of(party, "Ada"),
        phone_of(party, "Cleo"),
        party.phone("Eli"),
    )
    party.grip(ada, cleo, eli)
    eli.get_by_test_id("guess").filter(has_text="Bo").tap()
    expect(eli.get_by_test_id("guess").filter(has_text="Bo")).to_have_attribute(
        "aria-pressed", "true"
    )
    call(ada, "games")

    expect(ada.get_by_test_id("outcome")).to_have_text("Your round!")
    expect(cleo.get_by_test_id("outcome")).to_have_text("Not your round")
    turns_ms = cleo.evaluate(STARTS_MS, ".turning > :last-child > :first-child")
    assert len(set(turns_ms)) == 4
    assert max(turns_ms) == cleo.evaluate(STARTS_MS, "[data-four] .turning > :last-child > *")[0]
    assert min(cleo.evaluate(STARTS_MS, ".on-the-beat, .score b")) > max(turns_ms)
    expect(table.get_by_test_id("match-point")).to_have_text("Match point for Ada and Bo!")
    expect(table.get_by_test_id("verdict")).to_contain_text("Guessed it: Eli")

    inspector = Inspector("en-GB")
    inspector.look("a won round", ada)
    cleo.get_by_test_id("replay").tap()
    expect(cleo.get_by_test_id("timeline")).to_contain_text("Bo got four alike")
    expect(cleo.get_by_test_id("timeline")).to_contain_text("Ada: Games! Right!")
    inspector.look("a lost round's replay", cleo)
    assert not inspector.findings, "\n".join(inspector.findings)


def test_a_sign_is_revealed_only_by_its_own_pair(party):
    save_round(party, ["Ada", "Cleo"], target=1)
    table, ada, cleo = party.table(), phone_of(party, "Ada"), phone_of(party, "Cleo")
    party.grip(ada, cleo)
    call(ada, "games")
    expect(table.get_by_test_id("kept-sign")).to_have_count(2)
    cleo.get_by_test_id("reveal-sign").tap()
    expect(table.get_by_test_id("revealed-sign")).to_contain_text(["Cleo and Dina: "])


def test_kemps_is_chosen_in_the_lobby_and_a_wrong_call_ends_the_round_with_a_letter(party):
    save_lobby(party, NAMES)
    table, ada = party.table(), phone_of(party, "Ada")
    table.get_by_test_id("settings").tap()
    button(table, "Kemps (US)").tap()
    expect(ada.get_by_test_id("chosen")).to_contain_text("Kemps")
    close_sheet(table)
    table.get_by_test_id("start").tap()
    table.get_by_test_id("deal-now").tap()
    party.grip(ada)
    expect(ada.get_by_test_id("call-counter").first).to_contain_text("Stop Kemps")

    call(ada, "double")
    expect(table.get_by_test_id("verdict")).to_contain_text("Ada: Double Kemps!")
    expect(table.get_by_test_id("verdict")).to_contain_text("Ada and Bo take two letters.")
    expect(table.get_by_test_id("score").locator("b")).to_have_text(["KE", "\N{EN DASH}"])
