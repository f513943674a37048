"""For slow and clumsy hands: the relaxed pace, a head start, and taking back a slip."""

import pytest

from kems.engine.game import Pause, PlayOn
from kems.engine.kems.actions import Aim, Call, Configure, Grip, SettingChanges, TakeBack
from kems.engine.kems.state import HeadStart
from tests.engine.kems.room import (
    EAST,
    HOST,
    LEADER,
    NORTH,
    NORTH_HAS_FOUR,
    SOUTH,
    WEST,
    KemsRoom,
    dealt,
    player,
    playing,
)


def test_relaxed_gives_ten_seconds_to_put_down_and_bans_nothing():
    room = dealt(pace="relaxed")
    room.do(NORTH, Grip())
    room.wait(room.play.grip_ms - room.now_ms - 1)
    assert room.take(NORTH, "AC") == "false_start"
    room.wait(1)
    assert room.take(NORTH, "AC") is None
    room.wait(9_999)
    assert room.table == "-- KD 5D QS"
    room.wait(1)
    room.land()
    assert room.take(NORTH, "AC") is None


def test_relaxed_gives_the_dealer_fifteen_seconds_to_say_grip():
    room = dealt(pace="relaxed")
    room.wait(14_999)
    assert room.play.grip_ms is None
    room.wait(1)
    assert room.play.grip_ms is not None


def test_relaxed_has_no_countdown_between_rounds():
    room = KemsRoom().set(pace="relaxed").win_round()
    room.ready(NORTH, EAST, SOUTH)
    room.wait(600_000)
    assert (room.match.result.next_round_ms, room.match.result.awaits_sign) == (None, False)
    room.ready(WEST)
    assert room.match.round == 2


def test_a_change_of_pace_between_rounds_starts_the_countdown():
    room = KemsRoom().set(pace="relaxed").win_round().set(pace="normal")
    room.wait(15_000)
    assert room.match.round == 2


def test_one_touch_on_a_face_costs_nothing_and_shows_nowhere():
    room = playing(pace="relaxed")
    views = [room.view(seat) for seat in (*room.state.seats, None)]
    room.do(EAST, Aim(NORTH))
    assert [room.view(seat) for seat in (*room.state.seats, None)] == views
    room.wait(4_000)
    assert (room.match.scores, room.state.round.claims) == ((0, 0), ())


def test_the_second_touch_is_judged_on_the_hands_of_the_first():
    room = playing(NORTH_HAS_FOUR, pace="relaxed")
    room.do(EAST, Aim(NORTH))
    room.wait(1_000)
    room.take(NORTH, "KD", give="AC")
    room.call(EAST, "counter", NORTH)
    assert room.match.scores == (0, 1)
    assert room.match.result.hands[NORTH] == ("AS", "AH", "AD", "AC")


def test_a_wrong_first_touch_stays_wrong_when_the_accused_then_completes_four():
    room = playing(pace="relaxed")
    room.do(EAST, Aim(NORTH))
    room.wait(1_000)
    room.take(NORTH, "AC", give="2S")
    room.call(EAST, "counter", NORTH)
    assert (room.match.scores, room.play.proofs[0].cards) == ((0, -1), ("2S", "AD"))


def test_a_call_between_the_two_touches_waits_and_loses_to_the_first():
    room = playing(NORTH_HAS_FOUR, pace="relaxed")
    room.do(EAST, Aim(NORTH))
    room.wait(300)
    room.call(SOUTH, "games")
    assert (room.match.scores, room.own(SOUTH).call_waits) == ((0, 0), True)
    room.wait(1_000)
    assert room.refusal(SOUTH, Call("games")) == "too_quick"
    room.call(EAST, "counter", NORTH)
    why = room.own(SOUTH).void_call.why
    assert (room.match.scores, why.player, why.margin_ms) == ((0, 1), player(EAST), 300)


@pytest.mark.parametrize("then", ["nothing", "pause"])
def test_a_call_that_waited_counts_when_no_second_touch_comes(then):
    room = playing(NORTH_HAS_FOUR, pace="relaxed")
    room.do(EAST, Aim(NORTH))
    room.wait(300)
    room.call(SOUTH, "games")
    if then == "pause":
        room.do(HOST, Pause())
        room.do(HOST, PlayOn())
    else:
        room.wait(3_200)
    assert (room.view().stage, room.match.scores) == ("round_over", (1, 0))


def test_at_other_paces_there_is_no_first_touch():
    assert playing().refusal(EAST, Aim(NORTH)) == "not_now"


def test_a_head_start_opens_the_grip_and_each_new_card_sooner_for_that_player_alone():
    room = dealt(head_starts=(HeadStart(player(EAST), 1_000),))
    room.do(NORTH, Grip())
    grip_ms = room.view(EAST).match.play.grip_ms
    assert grip_ms >= room.now_ms + 500
    assert room.view(WEST).match.play.grip_ms == room.play.grip_ms == grip_ms + 1_000
    room.wait(grip_ms - room.now_ms)
    assert room.take(WEST, "KD") == "false_start"
    assert room.take(EAST, "KD", give="3S") is None

    room.wait(2_000)
    room.take(NORTH, "AC", give="2S")
    shows_ms = room.view(EAST).match.play.slots[0].reveal_ms
    assert (shows_ms, room.play.slots[0].reveal_ms) == (room.now_ms + 300, room.now_ms + 1_300)
    room.wait(300)
    assert room.take(WEST, "2S") == "not_now"
    assert room.take(EAST, "2S") is None


def test_a_head_start_is_half_a_second_or_one_and_leaves_with_its_player():
    room, east = KemsRoom(), player(EAST)
    for bad in [(HeadStart(east, 700),), (HeadStart(east, 500), HeadStart(east, 1_000))]:
        assert room.refusal(HOST, Configure(SettingChanges(head_starts=bad))) == "bad_setting"
    room.set(head_starts=(HeadStart(east, 500),)).remove(EAST)
    assert room.view().settings.head_starts == ()


def test_the_leader_takes_back_the_last_wrong_call_once_and_everyone_sees_it():
    room = playing()
    room.call(NORTH, "games")
    earlier = room.match.last_wrong_call.id
    room.wait(600)
    room.call(EAST, "double")
    last = TakeBack(room.match.last_wrong_call.id)
    assert room.refusal(EAST, last) == "not_allowed"
    assert room.refusal(LEADER, TakeBack(earlier)) == "not_now"
    room.do(LEADER, last)
    assert (room.match.scores, room.view(WEST).match.last_wrong_call.taken_back) == ((-1, 0), True)
    assert room.refusal(LEADER, last) == "not_now"


def test_a_slip_can_be_taken_back_until_the_next_deal_and_may_win_the_match():
    def slip_and_then_score():
        room = playing(NORTH_HAS_FOUR, target=1)
        room.call(NORTH, "games")
        room.wait(600)
        room.call(SOUTH, "games")
        return room, TakeBack(room.match.last_wrong_call.id)

    room, take_back = slip_and_then_score()
    room.do(LEADER, take_back)
    assert (room.match.ending.winners, room.match.ending.history) == ((0,), ((1, 0),))

    room, take_back = slip_and_then_score()
    assert room.deal().refusal(LEADER, take_back) == "not_now"
