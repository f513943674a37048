"""Eyes up: a zone's touch is for the card that the table screen showed there."""

from kems.engine.game import Actor
from kems.engine.kems.actions import PutDown, Reach, Show
from kems.engine.kems.game import KEMS
from kems.engine.kems.timing import LATE_FINGER_MS
from tests.engine.kems.room import EAST, HOST, NORTH, QUIET, KemsRoom

SCREEN = Actor(shared=True)


def watch(room, screen):
    room.take_step(KEMS.shared_screen.watch(room.state, screen, room.moment()))
    return room


def draw(room):
    """The table screen draws what is due by now."""
    slots, grip_ms = room.play.slots, room.play.grip_ms
    shown = tuple(each.id if each and each.reveal_ms <= room.now_ms else None for each in slots)
    room.do(SCREEN, Show(shown, grip_ms if grip_ms and grip_ms <= room.now_ms else None))
    return room


def dealt():
    return draw(watch(KemsRoom(), "upright").set(eyes_up=True).deal(QUIET))


def playing():
    return draw(dealt().grip())


def test_a_zone_takes_the_card_that_lies_there_and_a_card_goes_back_to_its_place():
    room = playing()
    room.do(NORTH, Reach(0))
    assert room.ask(NORTH, PutDown(1, "2S")) == "not_holding"
    room.do(NORTH, PutDown(0, "2S"))
    assert (room.hand(NORTH), room.table) == ("AS AH AD AC", "2S KD 5D QS")


def test_a_finger_too_late_to_stop_is_beaten_and_never_gets_the_discard():
    room = playing()
    room.do(NORTH, Reach(0, "2S"))
    draw(room).land()
    draw(room)
    assert room.ask(EAST, Reach(0, "3S")) == "beaten"
    assert room.hand(EAST) == "KS KH 3S 4S"
    room.wait(LATE_FINGER_MS)
    room.do(EAST, Reach(0, "3S"))
    assert room.hand(EAST) == "KS KH 2S 4S"


def test_a_card_that_the_screen_has_not_drawn_cannot_be_taken():
    room = playing()
    room.do(NORTH, Reach(0, "2S"))
    draw(room).wait(2_000)
    assert room.ask(EAST, Reach(0, "3S")) is not None
    assert room.table == "2S KD 5D QS"


def test_the_grip_counts_once_the_screen_has_shown_it_and_a_false_start_is_still_one():
    room = dealt()
    assert room.ask(EAST, Reach(1)) == "false_start"
    room.grip()
    assert room.refusal(NORTH, Reach(0)) == "not_shown"
    draw(room).do(NORTH, Reach(0))


def test_only_the_shared_screen_says_what_was_shown():
    room = playing()
    for liar in (NORTH, HOST):
        assert room.refusal(liar, Show((None,) * 4, None)) == "not_allowed"


def test_when_the_screen_goes_away_the_cards_come_back_at_a_new_grip():
    room = playing()
    room.wait(100)
    watch(room, None)
    assert not room.play.eyes_up and room.play.grip_ms > room.now_ms
    room.wait(room.play.grip_ms - room.now_ms)
    assert room.take(NORTH, "AC", "2S") is None
    assert not watch(room, "flat").play.eyes_up, "Not in the middle of a layout."
    room.land()
    room.all_pass()
    room.wait(3_000)
    assert room.play.eyes_up


def test_a_screen_that_is_back_before_that_grip_keeps_the_cards():
    room = watch(playing(), None)
    room.wait(400)
    watch(room, "flat")
    assert room.play.eyes_up and room.play.grip_ms > room.now_ms + 1_000
    room.wait(room.play.grip_ms - room.now_ms)
    draw(room).do(NORTH, Reach(0, "2S"))
    assert room.hand(NORTH) == "AS AH AD AC"


def test_with_no_table_screen_the_cards_stay_on_the_phones():
    assert not KemsRoom().set(eyes_up=True).deal().play.eyes_up
