"""What a round's end tells, what watchers guess, and who is credited."""

from kems.engine.game import Credit, Pause, PlayOn
from kems.engine.kems.actions import Finish, Guess, Take, TakeBack
from kems.engine.kems.game import KEMS
from tests.engine.kems.room import (
    EAST,
    HOST,
    NORTH,
    NORTH_HAS_FOUR,
    SOUTH,
    WEST,
    KemsRoom,
    player,
    playing,
)

WATCHER = 4


def credits(room):
    return set(KEMS.result(room.state).credits)


def test_the_replay_has_each_four_race_and_call_at_its_time_with_the_pause_left_out():
    room = playing(sweep_after_s=None, sweep_when_quiet=False)
    room.wait(1_000)
    ace = room.placement("AC")
    room.take(NORTH, "AC", give="2S")
    room.wait(30)
    room.ask(EAST, Take(ace))
    room.wait(970)
    room.call(WEST, "games")
    room.do(HOST, Pause())
    room.wait(60_000)
    room.do(HOST, PlayOn())
    resumed_ms = room.now_ms
    room.grip().wait(500)
    called_ms = 2_000 + room.now_ms - resumed_ms
    room.call(SOUTH, "games")
    room.wait(120)
    room.call(EAST, "counter", NORTH)

    replay = room.match.result.replay
    assert [(each.kind, each.seat, each.at_ms) for each in replay] == [
        ("four", NORTH, 1_000),
        ("race", NORTH, 1_000),
        ("call", WEST, 2_000),
        ("call", SOUTH, called_ms),
    ]
    assert [each.finish and each.finish.behind[0].margin_ms for each in replay] == [
        None,
        30,
        None,
        120,
    ]
    assert room.match.result.length_ms == called_ms


def test_a_watchers_guess_is_secret_and_counts_if_that_player_ends_with_four():
    room = playing(NORTH_HAS_FOUR)
    for watcher in (WATCHER, WATCHER + 1):
        room.join(watcher)
    others = [room.view(seat) for seat in (None, NORTH, WATCHER + 1)]
    assert room.refusal(EAST, Guess(NORTH)) == "not_allowed"
    room.do(WATCHER, Guess(EAST))
    room.do(WATCHER, Guess(NORTH))
    assert room.view(WATCHER).guess == NORTH
    assert [room.view(seat) for seat in (None, NORTH, WATCHER + 1)] == others
    room.do(WATCHER + 1, Guess(SOUTH))
    room.call(SOUTH, "games")
    assert room.refusal(WATCHER + 1, Guess(NORTH)) == "not_now"
    assert room.match.result.guessed_right == (player(WATCHER),)
    assert credits(room) == {
        Credit(player(WATCHER), "guesses"),
        Credit(player(SOUTH), "right_calls"),
    }


def test_a_slip_that_is_taken_back_is_no_wrong_call():
    room = playing()
    room.call(WEST, "games")
    assert credits(room) == {Credit(player(WEST), "wrong_calls")}
    room.do(HOST, TakeBack(room.match.last_wrong_call.id))
    assert credits(room) == set()


def test_what_a_bot_does_in_someones_seat_earns_them_no_credit_and_no_award():
    room = playing(NORTH_HAS_FOUR, target=1)
    room.change(SOUTH, bot=True)
    room.take(SOUTH, "5D", give="6S")
    room.call(SOUTH, "games")
    room.change(SOUTH, bot=False)
    assert credits(room) == {Credit(player(NORTH), "wins")}
    assert [award.player for award in room.match.ending.awards] == [player(NORTH)]


def test_a_match_that_ends_level_is_nobodys_win():
    room = playing()
    room.do(HOST, Finish())
    assert (room.match.ending.winners, credits(room)) == ((0, 1), set())


def test_taking_back_a_bots_slip_erases_no_wrong_call_of_the_person_it_played_for():
    room = playing()
    room.call(WEST, "games")
    room.wait(1_000)
    room.change(WEST, bot=True)
    room.call(WEST, "games")
    room.change(WEST, bot=False)
    room.do(HOST, TakeBack(room.match.last_wrong_call.id))
    assert credits(room) == {Credit(player(WEST), "wrong_calls")}


def test_a_result_names_who_played_the_round_and_not_who_has_the_seat_now():
    room = KemsRoom().win_round()
    room.remove(SOUTH)
    room.join(WATCHER, bot=True)
    seat = room.match.seats[SOUTH]
    assert (seat.held_by, seat.player) == (player(SOUTH), player(WATCHER))
