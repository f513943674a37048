"""Seats and signs, when people step in for each other during a match."""

import pytest

from kems.engine.game.pauses import AWAY_PAUSE_MS
from kems.engine.kems.actions import (
    ChangeSign,
    DealIn,
    DealNow,
    Finish,
    PickPartner,
    Sit,
)
from kems.engine.kems.state import Sign
from tests.engine.kems.room import EAST, HOST, NORTH, SOUTH, WEST, KemsRoom, player, playing

SEEDS = [str(number) for number in range(40)]
"""There are few on-screen signs, so chance alone would repeat one in several of these."""


def with_north_and_south_coughing():
    room = KemsRoom().start()
    room.do(NORTH, ChangeSign("own", "cough"))
    room.ready(NORTH, EAST, SOUTH, WEST)
    room.join(4)
    return room


def step_in_for(room, seat, substitute=4):
    room.change(seat, present=False)
    room.wait(AWAY_PAUSE_MS)
    room.do(HOST, Sit(player(substitute), True, instead_of=player(seat)))
    room.change(seat, present=True)


def test_a_substitute_and_her_partner_do_not_keep_a_sign_that_the_first_player_knows():
    room = with_north_and_south_coughing()
    step_in_for(room, SOUTH)
    assert room.own(4).sign == Sign(text="cough")
    room.do(HOST, Finish())
    room.remove(SOUTH)
    room.start()
    assert room.own(NORTH).sign == room.own(4).sign != Sign(text="cough")


@pytest.mark.parametrize("then", ["stays", "gives the seat back", "moves on to another seat"])
def test_a_pair_loses_its_kept_sign_once_a_substitute_has_been_told_it(then):
    room = with_north_and_south_coughing()
    room.do(HOST, Finish())
    room.start().ready(NORTH, EAST, SOUTH, WEST)
    step_in_for(room, SOUTH)
    assert room.own(4).sign == Sign(text="cough")
    if then != "stays":
        room.do(SOUTH, Sit(player(SOUTH), True))
    if then == "moves on to another seat":
        step_in_for(room, EAST)
    room.do(HOST, Finish())
    room.remove(4)
    room.do(NORTH, PickPartner(player(SOUTH)))
    room.start()
    assert room.own(NORTH).sign == room.own(SOUTH).sign != Sign(text="cough")


def after_a_substitute_has_sat_in_for_south():
    room = playing()
    room.join(4)
    step_in_for(room, SOUTH)
    told = room.own(4).sign
    room.do(SOUTH, Sit(player(SOUTH), True))
    assert room.own(SOUTH).sign == told
    return room, told


def test_a_pair_is_shown_a_new_sign_when_its_substitute_joins_the_other_side():
    room, told = after_a_substitute_has_sat_in_for_south()
    easts = room.own(EAST).sign
    step_in_for(room, EAST)
    assert room.own(NORTH).sign == room.own(SOUTH).sign != told
    assert room.own(NORTH).sign_is_new and room.own(SOUTH).sign_is_new
    assert room.own(WEST).sign == easts


def test_a_pair_gets_a_new_sign_when_its_substitute_is_dealt_in_with_a_latecomer():
    room, told = after_a_substitute_has_sat_in_for_south()
    room.join(5)
    room.win_round()
    room.do(HOST, DealIn((player(4), player(5))))
    room.do(HOST, DealNow())
    assert room.own(NORTH).sign == room.own(SOUTH).sign != told
    assert room.own(NORTH).sign_is_new


def deal_in_two_latecomers(room):
    room.join(4)
    room.join(5)
    room.win_round()
    room.do(HOST, DealIn((player(4), player(5))))


def test_a_pair_that_is_dealt_in_does_not_draw_the_sign_of_a_pair_that_drew_twice():
    room = KemsRoom().start()
    room.do(NORTH, ChangeSign("suggestion"))
    room.ready(NORTH, EAST, SOUTH, WEST)
    deal_in_two_latecomers(room)
    assert len({room.own(each).sign for each in (NORTH, EAST, 4)}) == 3


def test_a_pair_that_is_dealt_in_does_not_draw_a_sign_that_another_has_kept():
    for seed in SEEDS:
        room = KemsRoom(seed=seed).set(gestures=True).deal()
        room.do(HOST, Finish())
        room.deal()
        deal_in_two_latecomers(room)
        assert len({room.own(each).sign for each in (NORTH, EAST, 4)}) == 3


def test_the_next_match_does_not_draw_the_sign_that_a_substitute_was_told():
    for seed in SEEDS:
        room = KemsRoom(seed=seed).set(gestures=True).deal()
        room.join(4)
        step_in_for(room, SOUTH)
        told = room.own(4).sign
        room.do(SOUTH, Sit(player(SOUTH), True))
        room.do(HOST, Finish())
        room.remove(EAST)
        room.start()
        assert told not in (room.own(NORTH).sign, room.own(4).sign)


def test_a_bot_that_steps_in_does_not_bring_back_a_sign_that_an_opponent_was_told():
    room = playing()
    room.join(4)
    room.change(NORTH, bot=True, stand_in=True)
    room.change(NORTH, bot=False, stand_in=False)
    step_in_for(room, SOUTH)
    told = room.own(4).sign
    room.do(SOUTH, Sit(player(SOUTH), True))
    step_in_for(room, EAST)
    room.win_round()
    room.do(NORTH, ChangeSign("suggestion"))
    room.ready(NORTH, SOUTH)
    room.deal()

    room.change(NORTH, bot=True, stand_in=True)
    assert room.own(SOUTH).sign.gestures not in ((), told.gestures)


def test_a_pair_keeps_a_sign_that_its_former_substitute_has_not_seen():
    room, _ = after_a_substitute_has_sat_in_for_south()
    step_in_for(room, EAST)
    renewed = room.own(NORTH).sign
    room.do(EAST, Sit(player(EAST), True))
    step_in_for(room, WEST)
    assert room.own(NORTH).sign == renewed


def test_someone_who_could_reclaim_a_seat_gets_the_one_that_they_ask_for():
    room = playing()
    room.join(4)
    step_in_for(room, SOUTH)
    step_in_for(room, EAST, substitute=SOUTH)
    assert (room.own(SOUTH).seat, room.own(4).seat) == (EAST, SOUTH)

    room.remove(WEST)
    room.do(EAST, Sit(player(EAST), True))
    assert (room.own(EAST).seat, room.own(SOUTH).seat) == (WEST, EAST)


def test_a_substitute_cannot_reclaim_a_seat_from_the_player_who_had_it_first():
    room = playing()
    room.join(4)
    room.join(5)
    step_in_for(room, SOUTH)
    step_in_for(room, 4, substitute=5)
    assert room.view(4).seat_to_reclaim == SOUTH
    room.do(SOUTH, Sit(player(SOUTH), True))
    assert room.refusal(4, Sit(player(4), True)) == "seats_full"
