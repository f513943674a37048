"""Who plays, and the standings, over many matches with people coming and going."""

from collections import Counter
from random import Random

import pytest

from tests.kit.virtual.driver import VirtualDriver


def ids(*phones):
    return [phone.view.device.player for phone in phones]


def lineup(evening):
    evening.world.run(20)
    return list(evening.host.view.game.next_match)


def pairs(evening):
    seats = lineup(evening)
    return {frozenset(pair) for pair in zip(seats[::2], seats[1::2], strict=True)}


def standings(evening):
    evening.world.run(20)
    rows = evening.host.view.party.standings
    return {row.name: (row.played, row.wins, row.wrong_calls) for row in rows}


def begin(evening):
    evening.does(evening.host, "kems", "start")
    evening.does(evening.host, "kems", "deal_now")


def leave(evening, phone):
    evening.does(phone, "party", "remove", player=phone.view.device.player)
    evening.phones.remove(phone)


@pytest.mark.parametrize("next_pairs", ["same", "new"])
@pytest.mark.parametrize("count", [5, 7, 13])
def test_everyone_plays_about_equally_often_while_people_come_and_go(tmp_path, count, next_pairs):
    evening, rng = VirtualDriver(tmp_path, people=0), Random(count)
    here = [evening.join(f"Guest {number}") for number in range(count)]
    played, fair_share, sat_out = Counter(), Counter(), set()
    for match in range(21):
        if match % 5 == 4:  # one goes home without a word, and another comes
            here.pop(rng.randrange(count)).disconnect()
            here.append(evening.join(f"Late {match}"))
        seated, present = set(lineup(evening)), set(ids(*here))
        assert len(seated) == min(count - 1, 10) and seated <= present
        assert sat_out & present <= seated, "Nobody sits out twice running."
        sat_out = present - seated
        played.update(seated)
        fair_share.update(dict.fromkeys(present, len(seated) / count))
        evening.finish_kems()
        evening.does(evening.host, "kems", "choose_pairs", pairs=next_pairs)
    assert max(abs(played[each] - fair_share[each]) for each in fair_share) < 1.5
    assert {
        row.player: row.played for row in evening.host.view.party.standings if row.played
    } == played
    evening.world.stop_server()


def test_play_again_deals_in_the_latecomer_and_not_the_guest_who_went_home(evening):
    ada, bo, cato, dina = evening.phones
    begin(evening)
    eli = evening.join("Eli")
    dina.disconnect()
    evening.does(evening.host, "kems", "finish")
    assert lineup(evening) == ids(ada, bo, cato, eli)


def test_a_newcomer_takes_a_bots_seat_unless_it_is_pinned(evening):
    evening.does(evening.host, "party", "add_bots")
    evening.does(evening.host, "party", "add_bots")
    evening.does(evening.phones[0], "party", "pin_bot", player=5, on=True)
    evening.join("Eli")
    assert (lineup(evening), len(evening.host.view.party.players)) == ([1, 2, 3, 4, 5, 7], 6)
    evening.join("Finn")
    assert (lineup(evening), evening.host.view.game.waiting) == ([1, 2, 3, 4, 5, 7], (8,))


def test_a_bot_plays_its_match_out_and_then_gives_way_to_the_latecomer(tmp_path):
    evening = VirtualDriver(tmp_path, people=1)
    evening.does(evening.host, "party", "add_bots", fill=True)
    begin(evening)
    evening.join("Bo")
    assert evening.host.view.party.seated == (1, 3, 2, 4)
    evening.does(evening.host, "kems", "finish")
    assert lineup(evening) == [1, 5, 3, 4]
    assert [each.id for each in evening.host.view.party.departed] == [2]
    evening.world.stop_server()


def test_when_one_leaves_a_bot_loses_its_seat_and_not_the_partner(evening):
    ada, *_ = evening.phones
    evening.phones.append(evening.join("Eli"))
    evening.does(evening.host, "party", "add_bots")
    evening.finish_kems()
    leave(evening, ada)
    assert sorted(lineup(evening)) == ids(*evening.phones)


def test_a_stand_in_leaves_at_the_end_of_the_match(evening):
    dina = evening.phones[3]
    begin(evening)
    dina.disconnect()
    evening.world.run(50)
    evening.does(evening.host, "party", "stand_in", player=4, on=True)
    evening.reconnect(dina)
    evening.does(evening.host, "kems", "finish")
    assert not any(each.stand_in for each in evening.host.view.party.players)


def test_whoever_waits_can_have_the_seat_of_someone_who_is_away_and_of_nobody_else(evening):
    dina = evening.phones[3]
    evening.play_kems()
    eli, hand = evening.join("Eli"), dina.view.game.own.hand
    assert evening.tries(eli, "kems", "sit", player=5, playing=True, instead_of=4) == "seats_full"
    dina.disconnect()
    evening.until(lambda: eli.view.game.match.pause)
    evening.does(eli, "kems", "sit", player=5, playing=True, instead_of=4)
    evening.reconnect(dina)
    assert (eli.view.game.own.hand, eli.view.game.match.pause) == (hand, None)
    assert dina.view.game.own is None
    evening.does(evening.host, "kems", "finish")
    assert 5 in lineup(evening), "Stepping in has not cost Eli the turn that he was promised."


def test_the_ending_offers_the_same_pairs_new_partners_or_winners_stay(evening):
    evening.phones.append(evening.join("Eli"))
    evening.finish_kems(loser=evening.phones[0])
    assert pairs(evening) == {frozenset({1, 2}), frozenset({3, 5})}
    evening.does(evening.host, "kems", "choose_pairs", pairs="winners")
    assert pairs(evening) == {frozenset({1, 5}), frozenset({3, 4})}
    evening.does(evening.host, "kems", "choose_pairs", pairs="new")
    assert sorted(lineup(evening)) == [1, 2, 3, 5] and frozenset({1, 2}) not in pairs(evening)
    assert evening.tries(evening.phones[1], "kems", "choose_pairs", pairs="same") == "not_allowed"


def test_with_new_partners_everyone_has_had_everyone_before_a_pair_comes_again(evening):
    seen = set()
    for _ in range(3):
        seen |= pairs(evening)
        evening.finish_kems()
        evening.does(evening.host, "kems", "choose_pairs", pairs="new")
    assert len(seen) == 6


def test_the_standings_last_through_both_games_a_restart_a_new_name_and_leaving(evening):
    ada, _, cato, dina = evening.phones
    evening.finish_kems(loser=ada)
    evening.does(cato, "party", "rename", player=3, name="Cleo")
    evening.restart()
    evening.play_codenames()
    board = evening.state.board
    losers = {seat.player for seat in evening.state.seats if seat.team == board.team}
    evening.uncover(board.key.index("assassin"))
    leave(evening, dina)
    won = {player: int(player not in losers) for player in range(1, 5)}
    expected = {
        "Ada": (2, won[1], 1),
        "Bo": (2, won[2], 0),
        "Cleo": (2, 1 + won[3], 0),
        "Dina": (2, 1 + won[4], 0),
    }
    assert standings(evening) == expected

    evening.does(dina, "party", "join", name="dina")
    assert standings(evening)["Dina"] == expected["Dina"] and len(standings(evening)) == 4


def test_the_evening_ends_on_a_podium_and_a_new_one_starts_from_nothing(evening):
    ada, bo, *_ = evening.phones
    begin(evening)
    assert evening.tries(ada, "party", "end_evening") == "not_now"
    evening.await_grip()
    evening.does(ada, "kems", "call", call="games")
    evening.does(ada, "kems", "finish")
    assert evening.tries(bo, "party", "end_evening") == "not_allowed"
    evening.does(ada, "party", "end_evening")
    assert ada.view.party.podium and standings(evening)["Cato"] == (1, 1, 0)
    evening.does(evening.host, "party", "new_evening")
    assert not ada.view.party.podium and set(standings(evening).values()) == {(0, 0, 0)}


def test_codenames_needs_nobody_who_went_home_and_gives_them_no_win(evening):
    evening.phones.append(evening.join("Eli"))
    evening.does(evening.host, "party", "choose_game", game="codenames")
    gone = next(seat.player for seat in evening.state.seats if seat.role == "spymaster")
    evening.phones.pop(gone - 1).disconnect()
    evening.world.run(50)
    shown = evening.host.view.game.seats
    evening.play_codenames()
    assert evening.state.seats == shown and evening.host.view.game.board.shortages == ()
    if evening.state.seat_of(gone).team == evening.state.board.team:
        evening.does(evening.who_may("end_turn"), "codenames", "end_turn", turn=evening.state.turn)
        evening.give_clue()
    evening.uncover(evening.state.board.key.index("assassin"))
    rows = {row.player: (row.played, row.wins) for row in evening.host.view.party.standings}
    assert rows.pop(gone) == (0, 0) and sorted(rows.values()) == [(1, 0), (1, 0), (1, 1), (1, 1)]


def test_a_latecomer_never_displaces_a_person_whom_a_bot_is_playing_for(evening):
    dina = evening.phones[3]
    begin(evening)
    evening.does(dina, "party", "stand_in", player=4, on=True)
    evening.join("Eli")
    evening.does(evening.host, "kems", "finish")
    assert [each.id for each in evening.host.view.party.players] == [1, 2, 3, 4, 5]


def test_a_watcher_who_leaves_and_comes_back_has_one_line_and_is_still_next(evening):
    eli = evening.join("Eli")
    evening.finish_kems()
    evening.does(eli, "party", "remove", player=5)
    evening.does(eli, "party", "join", name="Eli")
    assert len(evening.host.view.party.standings) == 5 and 5 in lineup(evening)


def test_a_leader_who_is_next_to_sit_out_still_starts_the_match(evening):
    ada = evening.phones[0]
    evening.does(ada, "kems", "swap_seats", first=1, second=evening.join("Eli").view.device.player)
    assert 1 not in lineup(evening)
    evening.does(ada, "kems", "start")


def test_the_twenty_first_at_codenames_plays_the_next_game(evening):
    evening.phones += [evening.join(f"Guest {number}") for number in range(17)]
    evening.play_codenames()
    assert 21 not in evening.host.view.party.seated
    evening.uncover(evening.state.board.key.index("assassin"))
    evening.world.run(20)
    assert 21 in evening.host.view.party.seated and len(evening.host.view.party.seated) == 20
