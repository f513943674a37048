import pytest

from kems.engine.game import Start, Stop
from kems.engine.kems.actions import Configure, DealNow, Finish, Grip, SettingChanges, Take
from kems.engine.kems.state import Award
from tests.engine.kems.room import (
    EAST,
    HOST,
    NORTH,
    NORTH_HAS_FOUR,
    SOUTH,
    WEST,
    KemsRoom,
    dealt,
    player,
    playing,
)


@pytest.mark.parametrize("count", [4, 6, 8, 10])
def test_everyone_is_dealt_four_and_four_lie_face_up(count):
    room = KemsRoom(count).deal()
    assert [len(room.own(seat).hand) for seat in range(count)] == [4] * count
    assert len(room.table.split()) == 4
    assert room.play.stock == 52 - 4 * count - 4


@pytest.mark.parametrize(("count", "layouts"), [(4, 9), (6, 7), (8, 5), (10, 3)])
def test_the_stock_runs_out_and_after_three_seconds_the_round_is_blank(count, layouts):
    room = KemsRoom(count).deal()
    for _ in range(layouts):
        room.grip().all_pass()
    room.wait(2_999)
    assert (room.view().stage, room.table) == ("play", "")
    room.wait(1)
    assert room.view().stage == "round_over"
    assert room.match.result.verdict is None
    assert set(room.match.scores) == {0}
    assert room.deal().match.dealer == 1


def test_a_last_call_after_the_last_layout_still_scores():
    room = dealt(NORTH_HAS_FOUR)
    for _ in range(9):
        room.grip().all_pass()
    room.wait(2_900)
    room.call(SOUTH, "games")
    assert room.match.scores == (1, 0)


def test_the_deal_moves_clockwise_with_new_cards_each_time():
    room = KemsRoom()
    dealers, hands = [], set()
    for _ in range(5):
        dealers.append(room.deal().match.dealer)
        hands.add(room.hand(NORTH))
        room.win_round()
    assert dealers == [NORTH, EAST, SOUTH, WEST, NORTH]
    assert len(hands) == 5


def test_the_first_team_to_five_wins_the_match():
    room = KemsRoom()
    for _ in range(4):
        assert room.win_round().view().stage == "round_over"
    ending = room.win_round().match.ending
    assert ending.winners == (0,)
    assert ending.history == ((1, 0), (2, 0), (3, 0), (4, 0), (5, 0))


def test_a_match_with_no_end_lasts_until_the_host_finishes_it():
    room = KemsRoom()
    room.do(HOST, Configure(SettingChanges(target=None)))
    for _ in range(21):
        room.win_round()
    assert room.view().stage == "round_over"
    room.do(HOST, Finish())
    assert room.match.ending.winners == (0,)


def test_a_match_finished_level_has_two_winners_and_shows_the_hands():
    room = playing()
    room.do(HOST, Finish())
    assert room.match.ending.winners == (0, 1)
    assert room.match.result.hands[WEST] == ("8S", "9S", "TS", "JS")


def test_a_rematch_starts_from_nothing_with_the_same_seats_and_the_next_dealer():
    room = KemsRoom().win_round()
    assert room.refusal(HOST, Start()) == "not_now"
    seats = [each.player for each in room.match.seats]
    room.do(HOST, Finish())
    room.deal()
    assert (room.match.scores, room.match.round, room.match.dealer) == ((0, 0), 1, EAST)
    assert [each.player for each in room.match.seats] == seats


def test_stopping_returns_everyone_to_the_lobby():
    room = playing()
    assert room.refusal(NORTH, Stop()) == "not_allowed"
    room.do(HOST, Stop())
    assert (room.view().stage, room.match, room.own(NORTH)) == ("lobby", None, None)


def test_the_next_round_starts_when_all_present_are_ready():
    room = KemsRoom().win_round()
    room.change(WEST, present=False)
    room.ready(NORTH, EAST)
    assert [each.ready for each in room.match.seats] == [True, True, False, False]
    room.ready(SOUTH)
    assert (room.view().stage, room.match.round) == ("play", 2)


def test_the_next_round_starts_by_itself_after_fifteen_seconds():
    room = KemsRoom().win_round()
    room.wait(14_999)
    assert room.view().stage == "round_over"
    room.wait(1)
    assert room.view().stage == "play"
    assert room.refusal(HOST, DealNow()) == "not_now"


def test_bots_are_always_ready_but_alone_they_leave_time_to_read_the_result():
    with_person = KemsRoom(bots=(EAST, SOUTH, WEST)).win_round()
    with_person.ready(NORTH)
    assert with_person.view().stage == "play"
    alone = KemsRoom(bots=range(4)).win_round()
    alone.wait(6_999)
    assert alone.view().stage == "round_over"
    alone.wait(1)
    assert alone.view().stage == "play"


def test_only_the_dealer_says_grip_and_it_takes_effect_after_a_random_wait():
    waits = set()
    for seed in "abcde":
        room = KemsRoom(seed=seed).deal()
        assert room.refusal(EAST, Grip()) == "not_allowed"
        room.do(NORTH, Grip())
        assert {room.view(seat).match.play.grip_ms for seat in range(4)} == {room.step.reveal_ms}
        waits.add(room.play.grip_ms)
        assert room.refusal(NORTH, Grip()) == "not_now"
    assert len(waits) > 1
    assert all(500 <= wait_ms < 1_200 for wait_ms in waits)


def test_grip_is_said_for_a_dealer_who_lets_five_seconds_pass():
    room = dealt()
    room.wait(4_999)
    assert room.play.grip_ms is None
    room.wait(1)
    assert room.play.grip_ms > room.now_ms


def test_grip_is_said_for_a_dealer_who_is_away():
    room = dealt()
    room.change(NORTH, present=False)
    room.wait(1_000)
    assert room.play.grip_ms > room.now_ms


def test_nobody_may_take_before_grip_at_the_deal_or_after_a_sweep():
    room = dealt()
    assert room.take(NORTH, "AC") == "false_start"
    room.grip().all_pass()
    laid_out = room.table
    assert room.take(NORTH, laid_out[:2]) == "false_start"
    assert room.table == laid_out


def test_drumming_on_a_card_locks_that_player_out_for_300_ms():
    room = dealt()
    room.do(NORTH, Grip())
    room.wait(room.play.grip_ms - 10)
    assert room.take(NORTH, "AC") == "false_start"
    room.wait(299)
    assert room.take(NORTH, "KD") == "locked_out"
    assert room.take(EAST, "AC") is None
    room.wait(1)
    assert room.take(NORTH, "KD") is None


def test_the_awards_name_the_quickest_take_the_closest_race_and_the_longest_unnoticed_four():
    room = playing()
    room.wait(240)
    ace = room.placement("AC")
    room.take(NORTH, "AC", give="2S")
    room.wait(12)
    room.ask(WEST, Take(ace))
    king = room.placement("KD")
    room.take(EAST, "KD", give="3S")
    room.wait(88)
    room.ask(SOUTH, Take(king))
    room.wait(6_900)
    room.call(SOUTH, "games")
    assert room.match.result.four_held_ms == (7_000, None, None, None)
    room.do(HOST, Finish())
    assert set(room.match.ending.awards) == {
        Award("quickest", player(NORTH), 240),
        Award("closest", player(NORTH), 12, rival=player(WEST)),
        Award("unnoticed", player(NORTH), 7_000),
    }


def test_four_alike_that_were_given_up_still_count_as_unnoticed():
    room = playing(sweep_when_quiet=False)
    room.take(NORTH, "AC", give="2S")
    room.wait(9_000)
    room.take(NORTH, "QS", give="AC")
    room.wait(2_000)
    room.do(HOST, Finish())
    assert Award("unnoticed", player(NORTH), 9_000) in room.match.ending.awards
