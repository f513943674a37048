"""A touch that its link held back is judged at its own instant, or is void."""

from dataclasses import replace

import pytest

from kems.engine.game import Actor, Pause, PlayOn
from kems.engine.kems.actions import Call, Discard, Pass, Take
from kems.engine.kems.game import KEMS
from tests.engine.kems.room import (
    EAST,
    HOST,
    NORTH,
    NORTH_HAS_FOUR,
    QUIET,
    SOUTH,
    WEST,
    dealt,
    player,
    playing,
)


def well_under_way(position=QUIET):
    room = playing(position)
    room.wait(2_000)
    return room


def is_void(room, seat, action, late_ms):
    before = room.state
    return room.ask(seat, action, late_ms) == "slow_link" and room.state is before


def test_a_wrong_motgames_is_void_when_the_accused_has_completed_four_since():
    room = well_under_way()
    room.take(NORTH, "AC", give="2S")
    assert is_void(room, EAST, Call("counter", NORTH), late_ms=520)


@pytest.mark.parametrize(("seat", "call"), [(EAST, Call("counter", NORTH)), (SOUTH, Call("games"))])
def test_a_right_call_costs_nothing_when_the_four_have_been_broken_since(seat, call):
    room = well_under_way(NORTH_HAS_FOUR)
    room.take(NORTH, "KD", give="AC")
    assert is_void(room, seat, call, late_ms=600)


def test_a_late_call_counts_when_nothing_that_bears_on_it_has_happened():
    room = well_under_way(NORTH_HAS_FOUR)
    room.take(EAST, "KD", give="3S")
    assert room.ask(SOUTH, Call("games"), late_ms=1_400) is None
    assert room.match.scores == (1, 0)


@pytest.mark.parametrize("after_ms", [200, 700])
def test_a_right_call_counts_and_voids_a_wrong_one_that_was_made_after_it(after_ms):
    room = well_under_way(NORTH_HAS_FOUR)
    room.call(EAST, "games")
    room.wait(500)
    assert room.ask(SOUTH, Call("games"), late_ms=500 + after_ms) is None
    assert (room.match.scores, room.match.last_wrong_call.taken_back) == ((1, 0), True)


def test_a_late_right_call_is_still_void_within_half_a_second_of_an_earlier_one():
    room = well_under_way(NORTH_HAS_FOUR)
    room.call(EAST, "games")
    room.wait(900)
    room.call(WEST, "games")
    assert is_void(room, SOUTH, Call("games"), late_ms=700)


def test_a_wrong_call_is_void_when_a_later_one_has_counted():
    room = well_under_way()
    room.call(EAST, "games")
    assert is_void(room, SOUTH, Call("games"), late_ms=700)


def test_a_right_call_is_void_when_a_later_one_has_ended_the_round():
    room = well_under_way(NORTH_HAS_FOUR)
    room.call(EAST, "counter", NORTH)
    assert is_void(room, SOUTH, Call("games"), late_ms=700)


def test_a_late_take_cannot_turn_a_call_that_was_judged_wrong_into_a_right_one():
    room = well_under_way()
    room.call(SOUTH, "games")
    assert is_void(room, NORTH, Take(room.placement("AC"), "2S"), late_ms=700)
    assert room.ask(EAST, Take(room.placement("KD"), "3S"), late_ms=700) is None


def test_credit_for_a_card_shown_late_does_not_make_an_earlier_call_right():
    room = well_under_way()
    credited = replace(room.moment(late_ms=300), shown_late_ms=300)
    take = Take(room.placement("AC"), "2S")
    room.take_step(KEMS.apply(room.state, Actor(player(NORTH)), take, credited))
    room.ask(SOUTH, Call("games"), late_ms=100)
    assert room.match.scores == (-1, 0)


def test_a_false_start_is_one_however_late_it_arrives():
    room = dealt().grip()
    room.wait(800)
    assert room.ask(EAST, Take(room.placement("KD")), late_ms=900) == "false_start"


def test_touches_that_a_pause_overtook_are_void_and_no_false_start():
    room = well_under_way(NORTH_HAS_FOUR)
    take = Take(room.placement("KD"))
    room.do(HOST, Pause())
    assert is_void(room, SOUTH, Call("games"), late_ms=600)
    room.do(HOST, PlayOn())
    for action in (take, Call("games"), Pass()):
        assert is_void(room, SOUTH, action, late_ms=600)


def test_a_take_that_the_sweep_overtook_is_told_so():
    room = playing()
    take = Take(room.placement("KD"))
    room.wait(5_100)
    assert is_void(room, EAST, take, late_ms=700)
    assert room.refusal(EAST, take) == "card_gone"


def test_a_discard_that_the_three_seconds_overtook_is_told_so():
    room = playing()
    king = room.placement("KD")
    room.take(EAST, "KD")
    room.wait(3_100)
    assert is_void(room, EAST, Discard(king, "3S"), late_ms=700)


def test_a_late_take_still_leaves_three_seconds_to_put_a_card_down():
    room = well_under_way()
    room.ask(EAST, Take(room.placement("KD")), late_ms=1_400)
    assert room.own(EAST).hold.until_ms == room.now_ms + 3_000


def test_a_finger_that_was_first_is_not_called_beaten_because_its_clock_is_unsure():
    room = well_under_way()
    ace = room.placement("AC")
    room.take(EAST, "AC", give="3S")
    unsure = replace(room.moment(late_ms=700), blur_ms=950)
    step = KEMS.apply(room.state, Actor(player(NORTH)), Take(ace), unsure)
    assert step.refusal.code == "slow_link"
