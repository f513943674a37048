import pytest

from kems.engine.game import Start
from kems.engine.kems.actions import (
    Configure,
    Finish,
    PickPartner,
    SettingChanges,
    ShufflePairs,
    Sit,
    SwapSeats,
)
from kems.engine.kems.game import KEMS
from tests.engine.kems.room import EAST, HOST, NORTH, SOUTH, WEST, KemsRoom, player, playing


def partner(room, seat):
    return next((ally - player(0) for ally in KEMS.teams.allies(room.state, player(seat))), None)


@pytest.mark.parametrize("count", [4, 6, 8, 10])
def test_those_who_join_one_after_the_other_are_a_pair_and_sit_opposite(count):
    room = KemsRoom(count)
    joined = [member.id for member in room.state.members]
    seats = [each.player for each in room.start().match.seats]
    for first, second in zip(joined[::2], joined[1::2], strict=True):
        assert seats.index(second) - seats.index(first) == count // 2
        assert KEMS.teams.allies(room.state, first) == (second,)


@pytest.mark.parametrize(("count", "missing"), [(0, 4), (1, 3), (3, 1)])
def test_a_match_needs_the_next_playable_number(count, missing):
    room = KemsRoom(count)
    assert room.view().players_missing == KEMS.bots.wanted(room.state) == missing
    assert room.refusal(HOST, Start()) == "needs_players"


def test_the_eleventh_watches_until_someone_stands_up():
    room = KemsRoom(11)
    assert room.refusal(10, Sit(player(10), True)) == "seats_full"
    assert room.refusal(10, Sit(player(0), False)) == "not_allowed"
    room.do(0, Sit(player(0), False))
    room.do(10, Sit(player(10), True))
    assert partner(room, 10) == 5


def test_a_player_picks_a_partner_and_the_two_left_over_become_a_pair():
    room = KemsRoom()
    assert room.refusal(NORTH, PickPartner(player(NORTH))) == "no_such_player"
    room.do(NORTH, PickPartner(player(EAST)))
    assert (partner(room, NORTH), partner(room, SOUTH)) == (EAST, WEST)


@pytest.mark.parametrize("count", [5, 7, 9])
def test_the_odd_one_out_waits_unless_a_bot_is_added(count):
    room = KemsRoom(count)
    assert (room.view().waiting, KEMS.bots.wanted(room.state)) == ((player(count - 1),), 1)
    room.join(count, bot=True)
    assert (room.view().waiting, len(room.start().match.seats)) == ((), count + 1)


def test_picking_a_partner_jumps_no_queue():
    room = KemsRoom(5)
    room.do(4, PickPartner(player(NORTH)))
    assert room.view().waiting == (player(4),)
    room.join(5)
    assert (partner(room, 4), partner(room, SOUTH), partner(room, EAST)) == (NORTH, 5, WEST)


def test_when_someone_leaves_whoever_waits_has_that_seat_and_the_other_pairs_stay_together():
    room = KemsRoom(7)
    room.remove(0)
    assert (partner(room, 1), partner(room, 2), partner(room, 3)) == (4, 5, 6)


def test_the_leader_can_swap_in_someone_who_waits_but_not_someone_who_is_away():
    room = KemsRoom(5)
    room.change(4, present=False)
    assert room.refusal(HOST, SwapSeats(player(4), player(NORTH))) == "cannot_seat"
    room.change(4, present=True)
    room.do(HOST, SwapSeats(player(4), player(NORTH)))
    assert (room.view().waiting, partner(room, SOUTH)) == ((player(NORTH),), 4)


def test_a_phone_that_goes_dark_and_wakes_changes_nothing():
    room = KemsRoom(7)
    before = room.view()
    room.change(0, present=False)
    assert room.view().waiting == (player(0),)
    room.change(0, present=True)
    assert room.view() == before


def test_the_host_arranges_the_seats_to_match_the_room():
    room = KemsRoom()
    assert room.refusal(HOST, SwapSeats(player(EAST), 7)) == "no_such_player"
    room.do(HOST, SwapSeats(player(EAST), player(WEST)))
    assert room.start().own(WEST).seat == EAST


def test_shuffling_gives_other_pairs_of_the_same_people():
    room, partners = KemsRoom(), set()
    for _ in range(20):
        room.do(HOST, ShufflePairs())
        partners.add(partner(room, NORTH))
    assert partners == {EAST, SOUTH, WEST}


def test_even_pairs_put_the_strongest_with_the_weakest():
    room = KemsRoom(6)
    room.do(HOST, ShufflePairs(tuple(map(player, (3, 1, 99, 5, 0, 2)))))
    assert room.view().next_match == tuple(map(player, (3, 4, 1, 2, 5, 0)))


@pytest.mark.parametrize(
    "settings",
    [SettingChanges(target=0), SettingChanges(target=21), SettingChanges(sweep_after_s=0)],
)
def test_a_setting_out_of_range_is_refused(settings):
    assert KemsRoom().refusal(HOST, Configure(settings)) == "bad_setting"


def test_the_host_picks_the_target_and_the_next_party_keeps_it():
    room = KemsRoom()
    assert room.refusal(NORTH, Configure(SettingChanges(target=1))) == "not_allowed"
    room.do(HOST, Configure(SettingChanges(target=1)))
    assert room.win_round().view().stage == "match_over"
    assert KEMS.create("next", "nb", room.state).settings.target == 1


def test_pairs_seats_and_target_stay_put_during_a_match():
    room = playing()
    for action in (
        ShufflePairs(),
        SwapSeats(player(0), player(1)),
        Configure(SettingChanges(target=1)),
    ):
        assert room.refusal(HOST, action) == "not_now"
    assert room.refusal(NORTH, PickPartner(player(EAST))) == "not_now"


def test_latecomers_watch_and_join_the_rematch_once_they_make_a_pair():
    room = playing()
    room.join(4)
    assert room.view(4) == room.view()
    room.do(HOST, Finish())
    assert len(room.deal().match.seats) == 4
    room.join(5)
    room.do(HOST, Finish())
    assert len(room.deal().match.seats) == 6
