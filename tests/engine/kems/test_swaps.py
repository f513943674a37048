from kems.engine.game import Refusal
from kems.engine.kems.actions import Discard, Take
from kems.engine.kems.game import KEMS
from kems.engine.kems.outcomes import KemsEvent
from kems.engine.race import PhotoFinish, RunnerUp
from tests.engine.kems.room import EAST, HOST, NORTH, SOUTH, WEST, player, playing


def test_a_touch_takes_a_card_and_a_hand_card_then_fills_its_place():
    room = playing()
    room.take(EAST, "KD")
    assert (room.hand(EAST), room.table) == ("KS KH 3S 4S KD", "AC -- 5D QS")
    room.discard(EAST, "3S")
    assert (room.hand(EAST), room.table) == ("KS KH KD 4S", "AC 3S 5D QS")
    room.land()
    assert room.take(WEST, "3S") is None


def test_with_a_marked_card_one_touch_does_the_whole_swap_and_everyone_sees_both_cards():
    room = playing()
    room.take(EAST, "KD", give="4S")
    assert (room.hand(EAST), room.table) == ("KS KH 3S KD", "AC 4S 5D QS")
    assert room.step.events == (
        KemsEvent("take", EAST, 1, "KD"),
        KemsEvent("discard", EAST, 1, "4S", room.now_ms + 300),
    )


def test_nobody_can_put_down_a_card_that_they_do_not_hold():
    room = playing()
    assert room.refusal(EAST, Take(room.placement("KD"), "AS")) == "not_in_hand"
    room.take(EAST, "KD")
    assert room.refusal(EAST, Discard(room.own(EAST).hold.placement, "AS")) == "not_in_hand"


def test_only_a_seated_player_can_take():
    room = playing()
    room.join(4)
    assert room.refusal(4, Take(room.placement("KD"))) == "not_allowed"
    assert room.refusal(HOST, Take(room.placement("KD"))) == "not_allowed"


def test_the_first_touch_gets_the_card_and_the_loser_keeps_the_marked_one():
    room = playing()
    ace = room.placement("AC")
    room.do(NORTH, Take(ace, "2S"))
    room.wait(30)
    room.ask(WEST, Take(ace, "8S"))
    assert room.step.refusal == Refusal("beaten", player(NORTH), 30)
    finish = PhotoFinish(player(NORTH), (RunnerUp(player(WEST), 30),), False)
    assert [event.finish for event in room.step.events] == [finish]
    assert (room.hand(WEST), room.table) == ("8S 9S TS JS", "2S KD 5D QS")


def test_a_discard_picked_during_a_lost_race_is_void():
    room = playing()
    ace = room.placement("AC")
    room.do(NORTH, Take(ace))
    room.ask(WEST, Take(ace))
    assert room.refusal(WEST, Discard(ace, "8S")) == "not_holding"


def test_an_earlier_touch_that_missed_the_verdict_blames_the_link():
    room = playing()
    room.wait(1_000)
    ace = room.placement("AC")
    room.do(NORTH, Take(ace))
    assert room.ask(WEST, Take(ace), late_ms=600) == "slow_link"


def test_two_who_take_different_cards_at_once_both_succeed():
    room = playing()
    room.take(NORTH, "AC")
    room.take(EAST, "KD")
    room.discard(EAST, "3S")
    room.discard(NORTH, "2S")
    assert room.table == "2S 3S 5D QS"


def test_a_touch_on_an_earlier_stay_of_a_card_does_not_get_it_when_it_comes_back():
    room = playing()
    ace = room.placement("AC")
    room.take(EAST, "AC")
    room.discard(EAST, "AC")
    room.land()
    assert room.ask(NORTH, Take(ace)) == "beaten"
    assert room.take(NORTH, "AC") is None


def test_a_discard_cannot_be_taken_before_every_screen_shows_it():
    room = playing()
    room.lead_ms = 80
    room.take(NORTH, "AC", give="2S")
    assert KEMS.reveal_of(room.state, Take(room.placement("2S"))) == room.now_ms + 380
    assert room.take(EAST, "2S") == "not_now"
    room.wait(380)
    assert room.take(EAST, "2S") is None


def test_with_five_cards_a_player_cannot_take():
    room = playing()
    room.take(NORTH, "AC")
    assert room.refusal(NORTH, Take(room.placement("KD"))) == "hand_full"


def test_after_three_seconds_the_fifth_card_goes_back_and_is_barred_for_three_more():
    room = playing()
    room.take(NORTH, "AC")
    room.wait(2_999)
    assert room.table == "-- KD 5D QS"
    room.wait(1)
    assert (room.hand(NORTH), room.table) == ("AS AH AD 2S", "AC KD 5D QS")
    room.wait(2_999)
    assert room.take(NORTH, "AC") == "just_put_back"
    room.wait(1)
    assert room.take(NORTH, "AC") is None


def test_putting_a_card_back_by_choice_bars_only_that_card_for_that_player():
    room = playing()
    room.take(NORTH, "AC")
    room.discard(NORTH, "AC")
    room.land()
    assert room.take(NORTH, "AC") == "just_put_back"
    assert room.take(NORTH, "KD") is None
    assert room.take(SOUTH, "AC") is None


def test_no_view_lists_past_swaps():
    room = playing()
    room.take(NORTH, "AC", give="2S")
    room.land()
    room.take(EAST, "2S", give="3S")
    for seat in (SOUTH, None):
        assert "'AC'" not in repr(room.view(seat))
        assert "'2S'" not in repr(room.view(seat))
