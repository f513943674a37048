import pytest

from kems.engine.game import Pause, Refusal
from kems.engine.kems.actions import Call, Grip, Take
from kems.engine.kems.cards import least_telling_pair
from kems.engine.race import RunnerUp
from tests.engine.kems.room import (
    EAST,
    HOST,
    NORTH,
    NORTH_AND_SOUTH_HAVE_FOUR,
    NORTH_HAS_FOUR,
    QUIET,
    SOUTH,
    WEST,
    dealt,
    player,
    playing,
)

RIGHT = {
    "games on the partner's four": (NORTH_HAS_FOUR, SOUTH, Call("games"), (1, 0)),
    "games when both hold four": (NORTH_AND_SOUTH_HAVE_FOUR, SOUTH, Call("games"), (1, 0)),
    "dobbelgames": (NORTH_AND_SOUTH_HAVE_FOUR, NORTH, Call("double"), (2, 0)),
    "motgames": (NORTH_HAS_FOUR, WEST, Call("counter", NORTH), (0, 1)),
}
WRONG = {
    "games on nothing": (QUIET, EAST, Call("games"), (0, -1)),
    "games on one's own four": (NORTH_HAS_FOUR, NORTH, Call("games"), (-1, 0)),
    "dobbelgames on the partner's four": (NORTH_HAS_FOUR, SOUTH, Call("double"), (-2, 0)),
    "dobbelgames on one's own four": (NORTH_HAS_FOUR, NORTH, Call("double"), (-2, 0)),
    "motgames on the wrong one of a pair": (NORTH_HAS_FOUR, WEST, Call("counter", SOUTH), (0, -1)),
}


@pytest.mark.parametrize("story", RIGHT)
def test_a_right_call_scores_for_the_callers_team_alone_and_shows_every_hand(story):
    position, caller, call, scores = RIGHT[story]
    room = playing(position)
    room.do(caller, call)
    assert (room.match.scores, room.view().stage) == (scores, "round_over")
    assert room.match.result.hands == tuple(room.own(seat).hand for seat in range(4))


@pytest.mark.parametrize("story", WRONG)
def test_a_wrong_call_costs_its_points_and_play_goes_on(story):
    position, caller, call, scores = WRONG[story]
    room = playing(position)
    room.do(caller, call)
    assert room.match.scores == scores
    assert len(room.play.proofs) == (call.call == "counter")
    assert room.take(WEST, "QS") is None


@pytest.mark.parametrize("accused", [None, NORTH, SOUTH, 4, -1])
def test_motgames_must_name_a_player_of_another_team(accused):
    assert playing().refusal(NORTH, Call("counter", accused)) == "not_an_opponent"


def test_the_wrongly_accused_shows_everyone_two_unlike_cards_for_three_seconds():
    room = playing()
    room.call(NORTH, "counter", EAST)
    room.wait(2_999)
    assert [(proof.seat, proof.cards) for proof in room.play.proofs] == [(EAST, ("3S", "4S"))]
    room.wait(1)
    assert room.play.proofs == ()


@pytest.mark.parametrize(
    ("hand", "seen", "shown"),
    [
        ("AS AH 2S 3S", "", "2S 3S"),
        ("AS AH AD 2S", "AH", "2S AH"),
        ("AS AH 2S 2H", "AS 2S", "2S AS"),
        ("2S 3S 4S 5S", "4S 5S", "4S 5S"),
    ],
)
def test_the_proof_gives_least_away(hand, seen, shown):
    assert least_telling_pair(tuple(hand.split()), seen.split()) == tuple(shown.split())


def test_the_proof_prefers_a_card_that_everyone_saw_taken():
    room = playing()
    room.take(WEST, "QS", give="8S")
    room.call(NORTH, "counter", WEST)
    assert "QS" in room.play.proofs[0].cards


def test_four_alike_among_five_cards_counts():
    room = playing()
    room.take(NORTH, "AC")
    room.call(SOUTH, "games")
    assert room.match.scores == (1, 0)


def test_a_call_is_judged_on_the_hands_at_the_instant_of_its_touch():
    room = playing()
    room.call(SOUTH, "games")
    room.wait(1)
    room.take(NORTH, "AC")
    assert room.match.scores == (-1, 0)


def test_a_call_held_back_by_its_link_gains_nothing_from_a_later_take():
    room = playing()
    room.wait(1_000)
    room.take(NORTH, "AC")
    room.ask(SOUTH, Call("games"), late_ms=600)
    assert room.match.scores == (-1, 0)


def test_of_two_calls_at_about_the_same_time_the_first_counts():
    room = playing(NORTH_HAS_FOUR)
    room.call(EAST, "counter", NORTH)
    room.wait(40)
    room.call(SOUTH, "games")
    assert room.step.refusal == Refusal("beaten", player(EAST), 40)
    assert room.match.scores == (0, 1)
    assert room.match.result.finish.behind == (RunnerUp(player(SOUTH), 40),)


def test_a_call_within_500_ms_of_a_wrong_one_is_void_and_may_be_made_again():
    room = playing(NORTH_HAS_FOUR)
    room.call(EAST, "games")
    room.wait(500)
    assert room.call(SOUTH, "games") == "beaten"
    assert room.match.scores == (0, -1)
    room.wait(1)
    room.call(SOUTH, "games")
    assert room.match.scores == (1, -1)


def test_a_double_tap_costs_once():
    room = playing()
    room.call(EAST, "double")
    room.wait(120)
    assert room.refusal(EAST, Call("double")) == "too_quick"
    assert room.match.scores == (0, -2)


def test_whatever_is_touched_after_a_right_call_is_void():
    room = playing(NORTH_HAS_FOUR)
    king = room.placement("KD")
    room.call(SOUTH, "games")
    assert room.refusal(EAST, Take(king)) == "not_now"
    room.wait(600)
    assert room.refusal(EAST, Call("counter", NORTH)) == "not_now"


def test_calls_open_at_the_first_grip_and_stay_open_between_layouts():
    room = dealt(NORTH_HAS_FOUR)
    assert room.refusal(SOUTH, Call("games")) == "call_too_soon"
    room.do(NORTH, Grip())
    assert room.refusal(SOUTH, Call("games")) == "call_too_soon"
    room.wait(1_200)
    room.all_pass()
    assert room.play.grip_ms > room.now_ms
    assert room.call(SOUTH, "games") is None


def test_nobody_calls_while_the_game_is_paused():
    room = playing(NORTH_HAS_FOUR)
    room.do(HOST, Pause())
    assert room.refusal(SOUTH, Call("games")) == "paused"


def test_nothing_on_anyone_elses_screen_changes_when_a_player_holds_four_alike():
    without = playing(NORTH_HAS_FOUR.replace("AC", "2H"))
    with_four = playing(NORTH_HAS_FOUR)
    for seat in (EAST, SOUTH, WEST, None):
        assert with_four.view(seat) == without.view(seat)
