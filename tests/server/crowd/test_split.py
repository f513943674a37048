"""One code for everybody: splitting, moving, and running all the tables at once."""

import json

import pytest

from kems.engine.party.roster import MOST_PEOPLE
from kems.server.crowd.seats import GONE_AFTER_MS
from kems.server.store.disk import DataFile
from tests.server.crowd.crowds import (
    agree_signs,
    big_screen,
    call_wrongly,
    name_of,
    order,
    person_of,
    sizes,
    split,
)


def test_the_host_is_offered_a_split_once_more_have_come_than_a_table_seats(evening):
    evening.fill_up_to(10)
    assert evening.host.view.device.controls.split == ()
    evening.fill_up_to(13)
    evening.catch_up()
    assert evening.host.view.device.controls.split == (4, 4, 5)
    assert evening.phones[0].view.device.controls.split == (), "The leader is not offered it."

    connections = [phone.connection for phone in evening.phones]
    tables = split(evening, 13)
    assert [name_of(phone) for phone in tables[1]] == ["Ada", "Bo", "Cato", "Dina"]
    assert [phone.connection for phone in evening.phones] == connections
    assert [player.bot for player in tables[3][0].view.party.players] == [False] * 5 + [True]
    assert {phone.view.party.crowd.code for phone in evening.phones} == {evening.host.code}


def test_all_tables_start_pause_and_end_together_and_everybody_comes_back(evening):
    tables = split(evening, 12)
    order(evening, "start_all")
    agree_signs(evening, [*tables[1], *tables[2]])
    call_wrongly(evening, tables[1][0])

    order(evening, "pause_all")
    agree_signs(evening, tables[3])
    assert [table.paused for table in big_screen(evening)] == [True] * 3
    assert {evening.tries(phone, "kems", "play_on") for phone in tables[1]} == {"not_allowed"}
    order(evening, "pause_all", on=False)
    assert [table.paused for table in big_screen(evening)] == [False] * 3

    order(evening, "end_all")
    order(evening, "gather")
    assert sizes(evening) == {None: 12} and evening.host.view.party.crowd is None
    assert [name for name, (_, wins) in evening.standings().items() if wins] == ["Cato", "Dina"]
    assert {played for played, _ in evening.standings().values()} == {1}
    evening.does(evening.phones[0], "kems", "start")


def test_the_big_screen_shows_who_sits_where_the_scores_and_calls_but_no_secret(evening):
    tables = split(evening, 8)
    order(evening, "start_all")
    ada = tables[1][0]
    evening.does(ada, "kems", "change_sign", to="own", text="tug an ear")
    agree_signs(evening, evening.phones)
    call_wrongly(evening, ada)

    first, _ = big_screen(evening)
    sides = {tuple(p.name for p in side.players): side.score for side in first.sides}
    assert sides == {("Ada", "Bo"): -1, ("Cato", "Dina"): 0}
    assert (first.call.player, first.call.is_right) == (ada.view.device.player, False)
    sent = repr(evening.host.views)
    assert "tug an ear" not in sent and not any(f"'{c}'" in sent for c in ada.view.game.own.hand)


def test_a_phone_is_sent_nothing_of_other_tables(evening):
    tables = split(evening, 8)
    order(evening, "start_all")
    agree_signs(evening, tables[1])
    evening.wait(3_000)
    bystander = tables[2][-1]
    bystander.views[:-1] = []
    call_wrongly(evening, tables[1][0])
    evening.wait(2_000)
    assert len(bystander.views) == 1 and "Ada" not in repr(bystander.view)


def test_in_a_large_crowd_an_arrival_is_sent_to_no_other_phone_and_the_121st_is_told(evening):
    evening.fill_up_to(40)
    evening.wait(3_000)
    ada = evening.phones[0]
    ada.views[:-1] = []
    assert [each.name for each in evening.screen().view.party.players] == []
    assert evening.tries(evening.host, "kems", "start") == "too_many_for_one_table"
    evening.fill_up_to(MOST_PEOPLE - 1)
    assert len(ada.views) == 1 and [p.name for p in ada.view.party.players] == ["Ada"]
    order(evening, "split")
    evening.fill_up_to(MOST_PEOPLE)
    assert sizes(evening) == dict.fromkeys(range(1, 31), 4)
    assert evening.tries(evening.screen(), "party", "join", name="Late") == "table_full"


def test_the_tables_share_the_game_the_settings_and_the_list_which_only_the_hall_sets(evening):
    evening.does(evening.host, "kems", "configure", settings={"target": 2})
    ada = split(evening, 12)[1][0]
    assert evening.tries(ada, "kems", "configure", settings={"target": 9}) == "set_for_all"
    assert evening.tries(ada, "party", "choose_game", game="codenames") == "set_for_all"
    evening.does(evening.host, "kems", "configure", settings={"pace": "relaxed"})
    order(evening, "start_all")
    settings = {(p.view.game.settings.target, p.view.game.settings.pace) for p in evening.phones}
    assert settings == {(2, "relaxed")}
    assert evening.tries(evening.host, "party", "choose_game", game="codenames") == "not_now"


def test_a_class_plays_several_boards_of_the_weeks_words_for_the_same_standings(evening):
    split(evening, 13)
    week = [f"word{letter}" for letter in "abcdefghijklmnopqr"]
    order(evening, "choose_game", game="codenames")
    assert sizes(evening) == {1: 7, 2: 6}
    evening.http("POST", "list", json={"name": "Week 12", "words": week, "use": "filled"})
    order(evening, "start_all")

    boards = [table.state.board for table in evening.world.tables.real()[1:3]]
    assert all(set(week) < set(board.words) for board in boards) and boards[0].key != boards[1].key
    everyone, winners = evening.phones, set()
    for board, phones in zip(boards, map(evening.tables().get, (1, 2)), strict=True):
        evening.phones = phones
        evening.give_clue()
        evening.uncover(board.key.index("assassin"))
        losing = {seat.player for seat in phones[0].view.game.seats if seat.team == board.team}
        winners |= {name_of(each) for each in phones if each.view.device.player not in losing}
    evening.phones = everyone
    big_screen(evening)
    assert {name for name, (_, wins) in evening.standings().items() if wins} == winners


def test_a_latecomer_scans_the_same_code_and_takes_the_bots_seat(evening):
    split(evening, 11)
    evening.fill_up_to(12)
    assert sizes(evening) == {1: 4, 2: 4, 3: 4}
    assert not any(player.bot for player in evening.phones[-1].view.party.players)


def test_the_host_moves_someone_and_a_bot_takes_the_seat_that_they_leave(evening):
    ada = split(evening, 8)[1][0]
    order(evening, "start_all")
    agree_signs(evening, evening.phones)
    order(evening, "move", person=person_of(ada), table=2)
    assert sizes(evening) == {2: 5, 1: 3} and ada.view.game.own is None
    first, second = big_screen(evening)
    assert not first.paused and [player.name for player in second.waiting] == ["Ada"]
    assert evening.tries(evening.host, "party", "move", person=person_of(ada), table=9) == "not_now"
    order(evening, "move", person=person_of(ada), table=1)
    assert ada.view.game.own.seat == 0 and not ada.view.game.match.pause


@pytest.mark.parametrize(("game", "tables"), [("kems", [4] * 7), ("codenames", [6, 6, 8, 8])])
def test_the_rest_of_a_class_gets_tables_when_it_comes_after_the_split(evening, game, tables):
    order(evening, "choose_game", game=game)
    split(evening, 12)
    evening.fill_up_to(28)
    assert sorted(sizes(evening).values()) == tables


def test_a_tables_leader_can_neither_end_a_match_for_a_win_nor_hold_up_the_host(evening):
    evening.fill_up_to(12)
    ada = evening.phones[0]
    evening.does(ada, "kems", "start")
    order(evening, "split")
    evening.does(ada, "kems", "start")
    assert {evening.tries(ada, "kems", action) for action in ("finish", "stop")} == {"not_allowed"}
    order(evening, "hold_tournament", minutes=20)


def test_a_phone_that_has_moved_needs_no_time_to_have_its_clock_measured_again(evening):
    evening.another_table().disconnect()
    evening.wait(60_000)  # That table's clock stands still meanwhile, and the hall's does not.
    ada, table = split(evening, 4)[1][0], evening.world.tables.real()[1]
    assert evening.world.table.clock.now_ms - table.clock.now_ms > 50_000
    for _ in range(20):
        clock = table.timeline.links[ada.connection].clock
        stamp_ms = clock.to_server(ada.clock_ms(evening.world.now_ms))
        assert not clock.young
        assert table.clock.to_steady(stamp_ms) == pytest.approx(evening.world.now_ms, abs=2)
        evening.wait(200)


def test_a_tablet_with_a_tables_key_runs_that_table_alone_and_strangers_get_no_further(evening):
    split(evening, 8)
    tablet = evening.tablet_at(2)
    evening.does(tablet, "kems", "start")
    assert [table.tempo for table in big_screen(evening)] == ["lobby", "live"]
    assert evening.tries(tablet, "party", "end_all") == "not_allowed"
    assert evening.screen(code=tablet.code, table="flat").view.game is None
    assert evening.screen(code=tablet.code).view.party.code == evening.host.code


def test_one_lock_holds_for_all_the_tables_and_lets_back_only_those_who_left_by_choice(evening):
    ada, bo, *_ = split(evening, 8)[1]
    order(evening, "lock", locked=True)
    assert evening.tries(evening.screen(), "party", "join", name="Eve") == "needs_approval"
    at_table = evening.screen(code=ada.view.party.code, key=evening.host.key, table="flat")
    evening.leave(ada)
    evening.does(at_table, "party", "remove", player=bo.view.device.player)
    evening.catch_up()
    assert (bo.view.game, bo.view.device.lost_seat) == (None, "removed")
    evening.does(ada, "party", "join", name="Ada")
    assert sizes(evening) == {1: 3, 2: 4, None: 1}


def test_a_new_phone_gets_a_flat_ones_seat_at_another_table_only_when_the_host_says_yes(evening):
    ada = split(evening, 8)[1][0]
    order(evening, "start_all")
    own, spare = ada.view.game.own, evening.screen()
    ada.disconnect()
    evening.catch_up()
    assert evening.tries(spare, "party", "join", name="Ada") == "needs_approval"
    evening.answer()
    evening.catch_up()
    assert (name_of(spare), spare.view.game.own) == ("Ada", own)
    evening.reconnect(ada)
    assert ada.view.device.player is None


def test_someone_who_seems_to_have_gone_gets_no_seat_until_they_are_back(evening):
    evening.fill_up_to(13)
    ada, bo, *_ = evening.phones
    ada.disconnect()
    evening.wait(GONE_AFTER_MS + 1_000)
    bo.disconnect()
    order(evening, "split")
    evening.reconnect(bo)
    assert sizes(evening) == {1: 4, 2: 4, 3: 4}
    evening.reconnect(ada)
    assert sorted(sizes(evening).values()) == [4, 4, 5]


def test_a_split_is_saved_in_one_piece_and_outlasts_a_restart(evening, monkeypatch):
    evening.fill_up_to(12)
    write, seated = DataFile.write, []

    def write_and_count(file, changes):
        write(file, changes)
        parties = evening.world.tables.store.rows("SELECT json FROM sittings WHERE part = 'party'")
        seated.append(sum(len(json.loads(each)["party"]["owners"]) for (each,) in parties))

    monkeypatch.setattr(DataFile, "write", write_and_count)
    before = split(evening, 12)
    assert set(seated) == {12}
    evening.restart()
    assert evening.tables() == before


def test_next_week_the_crowd_is_at_one_table_and_is_offered_its_unfinished_matches(evening):
    before = split(evening, 8)
    order(evening, "start_all")
    agree_signs(evening, evening.phones)
    hands = [phone.view.game.own.hand for phone in evening.phones]
    evening.restart(hours_later=7 * 24)
    assert sizes(evening) == {None: 8} and evening.host.view.device.controls.unfinished == "kems"
    evening.does(evening.phones[0], "party", "join", name="Ada")
    order(evening, "answer_unfinished", go_on=True)
    assert evening.tables() == before
    assert [phone.view.game.own.hand for phone in evening.phones] == hands
