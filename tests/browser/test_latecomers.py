"""What is said to, and about, someone who arrives during a match of Kems."""

from playwright.sync_api import expect

from tests.browser.page_timers import TIME_TO_READ_MS, timer_held
from tests.browser.player import Glimpses, button, call, open_menu
from tests.browser.saved import NAMES, phone_of, save_lobby, save_round
from tests.kit.browser.chromium import wait_for_phase

PLAYS_NEXT = "You are watching, and play in the next match."


def step_in(party, name, instead_of):
    party.go_home(instead_of)
    swap = {"player": party.id_of(name), "instead_of": party.id_of(instead_of)}
    party.does(party.host, "kems", "sit", playing=True, **swap)


def test_a_substitute_is_not_blamed_for_the_wrong_call_of_the_player_before(party):
    save_round(party, ["Ada", "Cleo"])
    party.come("Cleo", "Eli")
    ada = phone_of(party, "Ada")
    party.grip(ada)
    party.does(party.guest("Cleo"), "kems", "call", call="double")
    step_in(party, "Eli", instead_of="Cleo")
    expect(ada.get_by_test_id("call-counter").filter(has_text="Eli")).to_be_visible()
    party.grip(ada)

    news = Glimpses(ada)
    button(open_menu(ada), "Take back Cleo's slip (-2)").tap()
    news.wait_for("Cleo's wrong call is taken back")
    call(ada, "games")
    ada.get_by_test_id("replay").tap()
    expect(ada.get_by_test_id("timeline")).to_contain_text("Cleo: Double games!")


def test_the_last_round_keeps_its_names_when_a_substitute_comes_just_before_the_end(party):
    save_round(party, ["Ada", "Cleo"], rules="kemps")
    party.come("Cleo", "Eli")
    ada = phone_of(party, "Ada")
    party.grip(ada)
    party.does(party.guest("Cleo"), "kems", "call", call="games")
    wait_for_phase(ada, "round-over")
    step_in(party, "Eli", instead_of="Cleo")
    party.does(party.host, "kems", "finish")

    button(ada, "Look back").tap()
    ada.get_by_role("dialog").get_by_text("Last round").tap()
    expect(ada.get_by_test_id("shown-hand").filter(has_text="Cleo")).to_be_visible()


def test_a_pair_is_told_that_its_sign_is_new_when_its_substitute_is_dealt_in(party):
    save_round(party, ["Ada", "Bo"])
    party.come("Bo", "Eli", "Finn")
    ada = phone_of(party, "Ada")
    party.grip(ada)
    step_in(party, "Eli", instead_of="Bo")
    expect(ada.get_by_test_id("partner")).to_contain_text("Eli")
    phone_of(party, "Bo").get_by_test_id("reclaim").tap()
    expect(ada.get_by_test_id("partner")).to_contain_text("Bo")
    party.grip(ada)
    call(ada, "games")
    ada.get_by_test_id("deal-in").tap()

    wait_for_phase(ada, "signs")
    expect(ada.get_by_test_id("news")).to_contain_text("Your new sign")
    expect(button(ada, "Keep the old one")).to_have_count(0)


def test_a_substitute_who_gives_the_seat_back_is_no_longer_shown_its_sign(party):
    save_round(party, ["Ada", "Bo"])
    party.come("Ada", "Bo")
    eli = party.phone("Eli")
    party.grip(eli)
    with timer_held(eli, TIME_TO_READ_MS):
        step_in(party, "Eli", instead_of="Bo")
    expect(eli.get_by_test_id("news")).to_contain_text("Your new sign")

    phone_of(party, "Bo").get_by_test_id("reclaim").tap()
    expect(eli.get_by_test_id("news")).to_contain_text(PLAYS_NEXT)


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
