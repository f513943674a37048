import pytest

from kems.engine.kems.actions import Configure, ForceSweep, Pass, SettingChanges
from tests.engine.kems.room import (
    EAST,
    HOST,
    LEADER,
    NORTH,
    NORTH_HAS_FOUR,
    SOUTH,
    WEST,
    dealt,
    playing,
)


def sweeps(room):
    return sum(event.kind == "sweep" for event in room.events)


def test_when_everyone_has_passed_four_new_cards_come_and_grip_is_said_for_the_dealer():
    room = playing()
    room.all_pass()
    assert len(set(room.table.split()) - {"AC", "KD", "5D", "QS"}) == 4
    assert (room.play.stock, room.play.passed) == (28, 0)
    assert 1_200 <= room.play.grip_ms - room.now_ms < 1_600
    assert room.step.reveal_ms == room.play.grip_ms


@pytest.mark.parametrize(
    ("pace", "quiet_ms"), [("quick", 3_000), ("normal", 5_000), ("relaxed", 10_000)]
)
def test_a_quiet_table_is_swept_with_nobody_pressing_anything(pace, quiet_ms):
    room = playing(pace=pace)
    assert (room.play.quiet_since_ms, room.play.sweep_ms) == (room.now_ms, room.now_ms + quiet_ms)
    room.wait(quiet_ms - 1)
    assert sweeps(room) == 0
    room.wait(1)
    assert sweeps(room) == 1


def test_the_quiet_counts_from_the_last_card_to_land_and_not_while_anyone_holds_five():
    room = playing()
    room.wait(4_900)
    room.take(EAST, "KD")
    room.wait(2_000)
    room.discard(EAST, "KD")
    room.land()
    room.wait(4_999)
    assert sweeps(room) == 0
    room.wait(1)
    assert sweeps(room) == 1


def test_the_last_layout_stays_twelve_seconds_and_then_comes_the_last_call():
    room = dealt()
    for _ in range(8):
        room.grip().all_pass()
    room.grip().wait(11_999)
    assert room.play.last_call_ms is None
    room.wait(1)
    assert room.play.last_call_ms == room.now_ms + 3_000


def test_nobody_passes_or_sweeps_before_grip():
    room = dealt()
    for who, action in ((NORTH, Pass()), (HOST, ForceSweep())):
        assert room.refusal(who, action) == "not_now"


def test_screens_show_how_many_have_passed_but_not_who():
    one, other = playing(), playing()
    one.do(EAST, Pass())
    one.do(EAST, Pass())
    other.do(WEST, Pass())
    assert one.play.passed == 1
    assert (one.view(), one.view(NORTH)) == (other.view(), other.view(NORTH))


def test_the_one_who_holds_four_alike_must_pass_like_anyone_else():
    room = playing(NORTH_HAS_FOUR)
    for seat in (EAST, SOUTH, WEST):
        room.do(seat, Pass())
    assert (room.play.passed, sweeps(room)) == (3, 0)


def test_the_sweep_comes_as_soon_as_the_only_one_left_to_pass_goes_away():
    room = playing()
    for seat in (NORTH, EAST, SOUTH):
        room.do(seat, Pass())
    room.change(WEST, present=False)
    assert sweeps(room) == 1


def test_a_pass_lapses_only_when_a_card_new_to_this_layout_lands():
    room = playing()
    room.do(WEST, Pass())
    room.take(NORTH, "AC", give="2S")
    assert not room.own(WEST).passed
    room.land()
    room.do(WEST, Pass())
    room.take(NORTH, "2S", give="AC")
    assert room.own(WEST).passed


def test_a_pass_touched_before_the_new_card_showed_does_not_count():
    room = playing()
    room.lead_ms = 80
    room.take(NORTH, "AC", give="2S")
    assert room.refusal(WEST, Pass()) == "pass_lapsed"


def test_the_table_is_swept_twenty_seconds_after_the_last_new_card_whatever_is_taken():
    room = playing()
    room.take(NORTH, "AC", give="2S")
    room.land()
    for take, give in [("2S", "AC"), ("AC", "2S")] * 2:
        room.wait(4_000)
        room.take(NORTH, take, give)
    room.wait(3_999)
    assert sweeps(room) == 0
    room.wait(1)
    assert sweeps(room) == 1


def test_the_host_can_switch_off_the_timer_or_change_it_in_the_middle_of_a_round():
    room = playing()
    room.do(HOST, Configure(SettingChanges(sweep_after_s=None, sweep_when_quiet=False)))
    room.wait(60_000)
    room.do(HOST, Configure(SettingChanges(sweep_after_s=90, sweep_when_quiet=False)))
    room.wait(29_999)
    assert sweeps(room) == 0
    room.wait(1)
    assert sweeps(room) == 1


def test_with_that_timer_off_a_quiet_table_can_still_sweep_itself():
    room = playing(sweep_after_s=None)
    room.wait(5_000)
    assert sweeps(room) == 1


def test_a_forced_sweep_refuses_takes_and_waits_only_for_whoever_holds_five():
    room = playing()
    room.take(EAST, "KD")
    assert room.refusal(LEADER, ForceSweep()) == "not_allowed"
    room.do(HOST, ForceSweep())
    assert room.take(NORTH, "AC") == "sweeping"
    assert sweeps(room) == 0
    room.discard(EAST, "3S")
    assert (sweeps(room), room.hand(EAST)) == (1, "KS KH KD 4S")
