"""The American house rules."""

import pytest

from kems.engine.game import Credit
from kems.engine.kems.actions import Configure, SettingChanges, TakeBack
from kems.engine.kems.bots.bot import make_bot
from kems.engine.kems.game import KEMS
from kems.engine.kems.state import Settings
from tests.engine.kems.room import (
    EAST,
    HOST,
    NORTH,
    NORTH_AND_SOUTH_HAVE_FOUR,
    NORTH_HAS_FOUR,
    QUIET,
    SOUTH,
    WEST,
    KemsRoom,
    player,
    playing,
)
from tests.kit.virtual.match import play_match

SIX_AND_THE_FIRST_HAS_FOUR = """
    first   AS AH AD AC
    second  KS KH 3S 4S
    third   5S 5H 6S 7S
    fourth  8S 9S TS JS
    fifth   8H 9H TH JH
    sixth   8D 9D TD JD
    table   2S KD 5D QS
"""


def letters(room):
    return [-score for score in room.match.scores]


@pytest.mark.parametrize(
    ("position", "call", "taken"),
    [
        (NORTH_HAS_FOUR, (SOUTH, "games"), [0, 1]),
        (NORTH_HAS_FOUR, (NORTH, "games"), [1, 0]),
        (NORTH_AND_SOUTH_HAVE_FOUR, (SOUTH, "double"), [0, 2]),
        (NORTH_HAS_FOUR, (SOUTH, "double"), [2, 0]),
        (NORTH_HAS_FOUR, (EAST, "counter", NORTH), [1, 0]),
        (NORTH_HAS_FOUR, (EAST, "counter", SOUTH), [1, 0]),
        (QUIET, (EAST, "counter", SOUTH), [0, 1]),
    ],
)
def test_any_call_ends_the_round_and_someone_takes_letters(position, call, taken):
    room = playing(position, rules="kemps")
    assert room.call(*call) is None
    assert (room.view().stage, letters(room)) == ("round_over", taken)
    assert room.match.result.verdict.seat == call[0]


@pytest.mark.parametrize(
    ("call", "taken"), [((3, "games"), [0, 1, 1]), ((1, "counter", 3), [1, 0, 0])]
)
def test_kemps_gives_every_other_team_a_letter_and_stop_kemps_only_the_one_stopped(call, taken):
    room = KemsRoom(6).set(rules="kemps").deal(SIX_AND_THE_FIRST_HAS_FOUR).grip()
    room.call(*call)
    assert letters(room) == taken


def test_it_is_whoever_held_four_that_was_caught():
    room = playing(NORTH_HAS_FOUR, rules="kemps")
    room.call(WEST, "counter", SOUTH)
    credits = {Credit(player(WEST), "right_calls"), Credit(player(NORTH), "caught")}
    assert set(KEMS.result(room.state).credits) == credits


def test_spelling_the_word_ends_the_match_unless_the_last_letter_was_a_slip():
    room = KemsRoom().set(rules="kemps", target=1)
    for call in ("double", "double", "games"):
        assert room.view().stage != "match_over"
        room.deal(QUIET).grip().call(NORTH, call)
    assert (letters(room), room.match.ending.winners) == ([5, 0], (1,))
    room.do(HOST, TakeBack(room.match.last_wrong_call.id))
    assert (letters(room), room.view().stage) == ([4, 0], "round_over")
    assert KEMS.result(room.state).credits == (Credit(player(NORTH), "wrong_calls", 2),)


def test_the_written_rules_are_the_default_and_a_match_keeps_its_rules():
    room = playing()
    assert room.match.rules == "written"
    assert room.refusal(HOST, Configure(SettingChanges(rules="kemps"))) == "not_now"


@pytest.mark.parametrize("seats", [4, 6])
def test_bots_play_it_to_the_end_and_are_mostly_right(seats):
    bots = [make_bot("normal", str(seat)) for seat in range(seats)]
    steps = [each.step for each in play_match(bots, "kemps", Settings(rules="kemps"), range(seats))]
    right = [event.verdict.points > 0 for step in steps for event in step.events if event.verdict]
    assert min(steps[-1].state.match.scores) <= -5
    assert sum(right) > len(right) / 2
