import pytest

from kems.engine.kems.actions import (
    ChangeSign,
    Configure,
    DealNow,
    Finish,
    Gesture,
    Ready,
    RevealSign,
    SawSign,
    SettingChanges,
    Sit,
)
from kems.engine.kems.outcomes import KemsEvent
from kems.engine.kems.state import Sign
from tests.engine.kems.room import EAST, HOST, NORTH, SOUTH, WEST, KemsRoom, player, playing
from tests.kit.languages import said


def with_gestures(count=4):
    room = KemsRoom(count)
    room.do(HOST, Configure(SettingChanges(gestures=True)))
    return room


def test_the_first_round_waits_for_every_pairs_sign_however_long_it_takes():
    room = KemsRoom().start()
    room.ready(NORTH, SOUTH, EAST)
    room.wait(600_000)
    assert (room.view().stage, room.own(WEST).partner_agreed) == ("signs", True)
    room.ready(WEST)
    assert room.view().stage == "play"


def test_whoever_takes_over_a_seat_gets_to_see_the_sign_before_the_deal():
    room = KemsRoom().start()
    room.ready(NORTH, SOUTH, EAST)
    room.remove(NORTH)
    room.join(4)
    room.do(4, Sit(player(4), True))
    room.ready(WEST)
    assert room.view().stage == "signs"
    room.ready(4)
    assert room.view().stage == "play"


def test_the_host_may_deal_without_waiting_for_signs():
    room = KemsRoom().start()
    assert room.refusal(NORTH, DealNow()) == "not_allowed"
    room.do(HOST, DealNow())
    assert room.view().stage == "play"


def test_a_pair_keeps_a_sign_of_its_own_that_only_the_two_see_and_can_peek_at_in_play():
    room = KemsRoom().start()
    room.do(NORTH, ChangeSign("own", "  tap   the glass "))
    room.deal()
    assert room.own(NORTH).sign == room.own(SOUTH).sign == Sign(text="tap the glass")
    assert not any("glass" in repr(room.view(seat)) for seat in (EAST, WEST, None))
    assert room.refusal(NORTH, ChangeSign("suggestion")) == "not_now"


def test_an_overlong_sign_is_refused():
    assert KemsRoom().start().refusal(NORTH, ChangeSign("own", "x" * 81)) == "sign_too_long"


def test_nobody_confirms_a_sign_that_they_have_not_seen():
    room = KemsRoom().start()
    room.ready(SOUTH)
    seen = room.own(SOUTH).sign_version
    room.do(NORTH, ChangeSign("suggestion"))
    assert not room.own(SOUTH).agreed
    assert room.refusal(SOUTH, Ready(seen)) == "sign_changed"


@pytest.mark.parametrize("kind", ["suggestion", "gestures"])
def test_no_two_pairs_ever_draw_the_same_sign(kind):
    room = with_gestures(10).start()
    drawn = [set() for _ in range(5)]
    for _ in range(20):
        for team, signs in enumerate(drawn):
            room.do(team, ChangeSign(kind))
            signs.add(room.own(team).sign)
    assert len(set().union(*drawn)) == sum(map(len, drawn)) >= 60


def test_no_sign_that_is_drawn_is_a_word_that_differs_between_languages():
    room, drawn = with_gestures(10).start(), set()
    for _ in range(20):
        for team in range(5):
            room.do(team, ChangeSign("suggestion"))
            drawn.add(said("en", f"kems.suggestions.{room.own(team).sign.suggestion}"))
    assert {sign for sign in drawn if '"' in sign} == {'Say "hmm"'}


def test_a_pair_changes_its_sign_between_rounds_unseen_and_the_deal_waits_for_both():
    room = KemsRoom().win_round()
    room.ready(NORTH)
    others = [room.view(seat) for seat in (EAST, WEST, None)]
    room.do(SOUTH, ChangeSign("suggestion"))
    assert [room.view(seat) for seat in (EAST, WEST, None)] == others
    room.wait(60_000)
    room.ready(SOUTH)
    assert room.view().stage == "round_over"
    room.ready(NORTH)
    assert room.view().stage == "play"


def test_a_pair_can_go_back_to_the_sign_that_it_last_played_with():
    room = KemsRoom().win_round()
    last = room.own(NORTH).sign
    room.do(NORTH, ChangeSign("own", "cough"))
    room.do(SOUTH, ChangeSign("last"))
    assert room.own(NORTH).sign == last


def test_the_signs_that_were_played_are_revealed_after_the_match_by_a_pair_that_chooses_to():
    room = KemsRoom().win_round()
    first, theirs = room.own(NORTH).sign, room.own(EAST).sign
    room.do(NORTH, ChangeSign("own", "never played"))
    room.do(NORTH, ChangeSign("own", "cough"))
    room.ready(NORTH, SOUTH)
    room.win_round()
    room.do(HOST, Finish())
    assert room.match.ending.signs == ((), ())
    room.do(SOUTH, RevealSign())
    assert room.match.ending.signs == ((first, Sign(text="cough")), ())
    room.do(EAST, RevealSign())
    assert room.match.ending.signs == ((first, Sign(text="cough")), (theirs,))


def test_a_sign_that_was_not_revealed_is_the_pairs_in_its_next_match():
    room = KemsRoom().start()
    for seat, sign in ((NORTH, "cough"), (EAST, "sniff")):
        room.do(seat, ChangeSign("own", sign))
    assert room.refusal(NORTH, RevealSign()) == "not_now"
    room.ready(NORTH, EAST, SOUTH, WEST)
    room.do(HOST, Finish())
    room.do(WEST, RevealSign())
    room.start()
    assert room.own(SOUTH).sign == Sign(text="cough")
    assert room.own(WEST).sign.suggestion is not None


def test_a_pair_with_a_bot_signs_on_screen_and_the_bot_agrees_by_itself():
    room = KemsRoom(bots=[SOUTH]).start()
    assert (len(room.own(NORTH).sign.gestures), room.own(EAST).sign.gestures) == (1, ())
    assert room.refusal(NORTH, ChangeSign("suggestion")) == "bot_needs_gestures"
    room.do(NORTH, ChangeSign("gestures"))
    assert (len(room.own(NORTH).sign.gestures), room.own(NORTH).partner_agreed) == (2, True)


def test_when_a_bot_stands_in_mid_round_its_pair_moves_to_an_on_screen_sign():
    room = playing()
    room.change(SOUTH, present=False)
    room.wait(10_000)
    room.change(SOUTH, present=True, bot=True)
    assert room.own(NORTH).sign.gestures
    assert (room.match.gestures, room.match.pause) == (True, None)


def test_there_are_no_gestures_at_a_table_that_does_not_use_them():
    room = KemsRoom().start()
    assert room.refusal(NORTH, ChangeSign("gestures")) == "not_now"
    assert room.deal().refusal(NORTH, Gesture("wink")) == "not_now"


def test_the_host_can_switch_on_screen_signs_on_for_all():
    room = with_gestures().start()
    assert all(room.own(seat).sign.gestures for seat in range(4))


def test_anyone_can_make_any_gesture_and_it_shows_everywhere_at_one_instant():
    room = with_gestures().deal()
    room.lead_ms = 80
    room.do(WEST, Gesture("yawn"))
    assert room.step.events == (KemsEvent("gesture", WEST, reveal_ms=80, gesture="yawn"),)
    room.wait(399)
    assert room.refusal(WEST, Gesture("nod")) == "too_quick"
    room.wait(1)
    room.do(WEST, Gesture("nod"))


def test_a_sign_cannot_be_changed_behind_the_back_of_an_absent_partner():
    room = KemsRoom().win_round()
    room.change(SOUTH, present=False)
    assert room.refusal(NORTH, ChangeSign("suggestion")) == "partner_away"


def test_a_change_lapses_when_the_partner_leaves_without_agreeing_and_holds_nobody_up():
    room = KemsRoom().win_round()
    old = room.own(NORTH).sign
    room.do(NORTH, ChangeSign("own", "cough"))
    room.wait(9_000)
    room.change(SOUTH, present=False)
    room.wait(6_000)
    assert (room.match.round, room.own(NORTH).sign) == (2, old)
    assert room.own(NORTH).sign_is_new


def test_when_the_countdown_runs_out_on_a_pair_that_is_changing_everyone_is_told_why():
    room = KemsRoom().win_round()
    room.do(NORTH, ChangeSign("own", "cough"))
    room.wait(14_999)
    assert not room.match.result.awaits_sign
    room.wait(1)
    assert room.match.result.awaits_sign


def test_whoever_was_dealt_in_without_seeing_the_sign_is_told_until_they_have_looked():
    room = KemsRoom().start()
    room.ready(NORTH)
    room.deal()
    assert [room.own(seat).sign_is_new for seat in (NORTH, SOUTH)] == [False, True]
    room.do(SOUTH, SawSign(room.own(SOUTH).sign_version))
    assert not room.own(SOUTH).sign_is_new


def test_both_are_told_of_the_sign_that_a_stand_in_bot_brought():
    room = KemsRoom().start()
    room.ready(NORTH, EAST, SOUTH, WEST)
    room.change(SOUTH, bot=True)
    room.change(SOUTH, bot=False)
    assert [room.own(seat).sign_is_new for seat in room.state.seats] == [True, False, True, False]
