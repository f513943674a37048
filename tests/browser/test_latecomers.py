"""What is said to, and about, someone who arrives during a match of Kems."""

from playwright.sync_api import expect

from tests.browser.player import Glimpses, button, call, open_menu
from tests.browser.saved import NAMES, phone_of, save_lobby, save_round
from tests.kit.browser.chromium import wait_for_phase

PLAYS_NEXT = "You are watching, and play in the next match."


def test_a_substitute_is_not_blamed_for_the_wrong_call_of_the_player_before(party):
    save_round(party, ["Ada", "Cleo"])
    party.come("Cleo", "Eli")
    ada = phone_of(party, "Ada")
    party.grip(ada)
    party.does(party.guest("Cleo"), "kems", "call", call="double")
    party.go_home("Cleo")
    swap = {"player": party.id_of("Eli"), "instead_of": party.id_of("Cleo")}
    party.does(party.host, "kems", "sit", playing=True, **swap)
    expect(ada.get_by_test_id("call-counter").filter(has_text="Eli")).to_be_visible()
    party.grip(ada)

    news = Glimpses(ada)
    button(open_menu(ada), "Take back Cleo's slip (-2)").tap()
    news.wait_for("Cleo's wrong call is taken back")
    call(ada, "games")
    ada.get_by_test_id("replay").tap()
    expect(ada.get_by_test_id("timeline")).to_contain_text("Cleo: Double games!")


def test_a_fifth_person_is_told_at_every_stage_which_match_is_theirs(party):
    save_lobby(party, (*NAMES, "Eli"))
    party.come(*NAMES)
    eli = phone_of(party, "Eli")
    news = eli.get_by_test_id("news")
    expect(eli.get_by_text("you sit out the next match")).to_be_visible()

    party.does(party.host, "kems", "start")
    wait_for_phase(eli, "signs")
    expect(news).to_contain_text(PLAYS_NEXT)
    party.does(party.host, "kems", "deal_now")
    wait_for_phase(eli, "waiting")
    expect(news).to_contain_text(PLAYS_NEXT)


def test_whoever_arrives_between_rounds_is_told_when_they_play(party):
    save_round(party, ["Ada"])
    party.come("Ada")
    party.await_grip()
    party.does(party.guest("Ada"), "kems", "call", call="games")

    eli = party.phone("Eli")
    wait_for_phase(eli, "round-over")
    expect(eli.get_by_test_id("news")).to_contain_text(PLAYS_NEXT)
