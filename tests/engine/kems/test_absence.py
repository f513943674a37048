import pytest

from kems.engine.game import Pause, PlayOn
from kems.engine.kems.actions import Call, DealNow, Finish, Grip, Sit, Take
from kems.engine.kems.game import KEMS
from tests.engine.kems.room import (
    EAST,
    HOST,
    NORTH,
    NORTH_HAS_FOUR,
    ONLOOKER,
    SOUTH,
    WEST,
    KemsRoom,
    dealt,
    player,
    playing,
)


def test_after_ten_seconds_away_the_game_pauses_and_resumes_with_a_new_grip_on_return():
    room = playing(sweep_when_quiet=False)
    room.change(WEST, present=False)
    room.wait(9_999)
    assert (room.match.pause, room.play.present) == (None, 3)
    room.wait(1)
    assert (room.match.pause, room.match.waiting_for) == ("away", (player(WEST),))
    assert room.take(NORTH, "AC") == "paused"
    room.change(WEST, present=True)
    assert room.match.pause is None
    assert room.take(NORTH, "AC") == "false_start"
    assert room.grip().take(NORTH, "AC") is None


def test_short_absences_do_not_add_up():
    room = playing()
    for _ in range(3):
        room.change(WEST, present=False)
        room.wait(6_000)
        assert room.match.pause is None
        room.change(WEST, present=True)


def test_anyone_may_play_on_and_the_game_then_waits_no_more_for_that_absence():
    room = playing()
    room.change(WEST, present=False)
    room.wait(10_000)
    assert room.refusal(ONLOOKER, PlayOn()) == "not_allowed"
    room.do(EAST, PlayOn())
    assert room.play.grip_ms is None
    room.wait(30_000)
    assert room.match.pause is None


def test_a_watcher_who_goes_away_pauses_nothing():
    room = playing()
    room.join(4)
    room.change(4, present=False)
    room.wait(11_000)
    assert room.match.pause is None


def test_a_new_round_waits_for_someone_who_left_between_rounds():
    room = KemsRoom().win_round()
    room.change(WEST, present=False)
    room.wait(15_000)
    assert (room.match.round, room.match.pause) == (2, "away")


def test_the_hosts_pause_stops_every_timer_and_only_a_leader_ends_it():
    room = playing()
    room.take(NORTH, "AC")
    assert room.refusal(EAST, Pause()) == "not_allowed"
    room.do(HOST, Pause())
    room.wait(600_000)
    assert room.refusal(EAST, PlayOn()) == "not_allowed"
    room.do(HOST, PlayOn())
    room.wait(2_999)
    assert (room.table, room.play.grip_ms) == ("-- KD 5D QS", None)
    resumed_ms = room.now_ms - 2_999
    room.grip().call(SOUTH, "games")
    assert room.match.result.four_held_ms[NORTH] == room.now_ms - resumed_ms


@pytest.mark.parametrize("stop", ["pause", "restart"])
def test_whoever_held_five_keeps_them_until_three_seconds_after_the_new_grip(stop):
    room = playing()
    room.take(NORTH, "AC")
    room.wait(2_500)
    if stop == "pause":
        room.do(HOST, Pause())
        room.do(HOST, PlayOn())
    else:
        room.interrupt()
    room.wait(5_000)  # the dealer is slow, and grip is said for them
    room.wait(room.play.grip_ms + 2_999 - room.now_ms)
    assert room.hand(NORTH) == "AS AH AD 2S AC"
    room.wait(1)
    assert room.hand(NORTH) == "AS AH AD 2S"


@pytest.mark.parametrize("stop", ["pause", "restart"])
def test_calls_stay_closed_from_a_pause_until_the_grip_that_follows(stop):
    room = playing(NORTH_HAS_FOUR)
    if stop == "pause":
        room.do(HOST, Pause())
        room.do(HOST, PlayOn())
    else:
        room.interrupt()
    assert room.refusal(SOUTH, Call("games")) == "call_too_soon"
    room.do(NORTH, Grip())
    assert room.refusal(SOUTH, Call("games")) == "call_too_soon"
    room.wait(room.play.grip_ms - room.now_ms)
    assert room.call(SOUTH, "games") is None


def test_a_pause_just_before_the_first_grip_keeps_calls_closed():
    room = dealt(NORTH_HAS_FOUR)
    room.do(NORTH, Grip())
    room.do(HOST, Pause())
    room.wait(5_000)
    room.do(HOST, PlayOn())
    assert room.call(SOUTH, "games") == "call_too_soon"


def test_a_pause_during_the_last_call_gives_a_new_grip_and_the_three_seconds_again():
    room = dealt()
    for _ in range(9):
        room.grip().all_pass()
    room.do(HOST, Pause())
    room.wait(60_000)
    room.do(HOST, PlayOn())
    assert room.refusal(SOUTH, Call("games")) == "call_too_soon"
    assert room.play.last_call_ms - 3_000 == room.play.calls_open_ms == room.play.grip_ms
    room.wait(room.play.last_call_ms - room.now_ms)
    assert room.view().stage == "round_over"


def test_a_pause_between_rounds_holds_back_the_deal():
    room = KemsRoom().win_round()
    room.do(HOST, Pause())
    room.ready(NORTH, EAST, SOUTH, WEST)
    room.wait(60_000)
    assert room.refusal(HOST, DealNow()) == "paused"
    room.do(HOST, PlayOn())
    assert room.match.round == 2


def test_removing_a_player_pauses_the_match_until_someone_else_takes_the_seat_and_hand():
    room = playing()
    room.join(4)
    assert room.refusal(4, Sit(player(4), True)) == "seats_full"
    room.remove(EAST)
    assert (room.match.pause, room.match.seats[EAST].player) == ("vacant", None)
    assert room.refusal(HOST, PlayOn()) == "seat_vacant"
    room.do(4, Sit(player(4), True))
    assert (room.match.pause, room.play.grip_ms, room.hand(4)) == (None, None, "KS KH 3S 4S")
    assert KEMS.teams.allies(room.state, player(WEST)) == (player(4),)


def test_a_removed_player_no_longer_sees_the_hand_or_acts_for_the_seat():
    room = playing()
    room.remove(EAST)
    assert room.view(EAST) == room.view()
    assert room.refusal(EAST, Take(room.placement("KD"))) == "not_allowed"


def test_a_bot_added_mid_match_takes_the_vacant_seat():
    room = playing()
    room.remove(EAST)
    assert KEMS.bots.wanted(room.state) == 1
    room.join(4, bot=True)
    assert (room.match.pause, room.match.seats[EAST].player) == (None, player(4))


def test_whoever_took_a_vacant_seat_keeps_that_partner_in_the_rematch():
    room = playing()
    room.remove(NORTH)
    room.join(4, bot=True)
    room.do(HOST, Finish())
    room.start()
    assert KEMS.teams.allies(room.state, player(SOUTH)) == (player(4),)


def test_the_host_may_end_a_match_with_a_vacant_seat():
    room = playing()
    room.remove(EAST)
    room.do(HOST, Finish())
    assert (room.view().stage, room.match.pause) == ("match_over", None)


def test_after_an_interruption_play_waits_for_every_phone_and_then_for_a_new_grip():
    room = playing()
    room.change(EAST, present=False)
    room.change(WEST, present=False)
    room.interrupt()
    room.change(EAST, present=True)
    assert (room.match.pause, room.match.waiting_for) == ("away", (player(WEST),))
    room.change(WEST, present=True)
    assert (room.match.pause, room.play.grip_ms, room.table) == (None, None, "AC KD 5D QS")


def test_an_interruption_with_everyone_present_needs_only_a_new_grip():
    room = playing()
    room.interrupt()
    assert (room.match.pause, room.play.grip_ms) == (None, None)


def test_an_interruption_between_rounds_starts_the_wait_afresh():
    room = KemsRoom().win_round()
    room.wait(14_000)
    room.interrupt()
    assert room.match.result.next_round_ms == room.now_ms + 15_000
