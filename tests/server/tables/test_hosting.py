"""Joining, who is in charge, and getting a seat back."""

import pytest

from kems.engine.party.requests import HOST_ANSWERS_WITHIN_MS


def names(screen):
    return [player.name for player in screen.view.party.players]


def test_a_name_is_all_it_takes_and_a_taken_one_points_to_its_seat(evening):
    late = evening.screen()
    refusal = evening.reply_to(late, late.ask("party", "join", {"name": " bo"})).refusal
    assert (refusal.code, refusal.player) == ("name_taken", 2)
    evening.does(late, "party", "join", name="Eli")
    assert evening.tries(late, "party", "join", name="Finn") == "already_joined"
    assert names(evening.host) == ["Ada", "Bo", "Cato", "Dina", "Eli"]


def test_a_removed_player_is_told_and_can_join_anew_unless_the_table_is_locked(evening):
    bo = evening.phones[1]
    evening.play_kems()
    evening.does(evening.host, "party", "remove", player=2)
    assert bo.view.device.lost_seat == "removed" and bo.view.game.own is None
    assert evening.host.view.game.match.pause == "vacant"
    evening.does(evening.host, "party", "lock", locked=True)
    assert evening.tries(bo, "party", "join", name="Bo") == "needs_approval"
    evening.does(evening.host, "party", "lock", locked=False)
    evening.does(bo, "party", "join", name="Bo")
    assert (bo.view.device.player, bo.view.device.lost_seat) == (2, None)


def test_a_latecomer_watches_and_the_party_changes_game_with_nobody_rejoining(evening):
    evening.play_kems()
    eli = evening.join("Eli")
    assert eli.view.game.own is None and eli.view.game.match.play
    assert evening.tries(evening.host, "party", "choose_game", game="codenames") == "not_now"
    evening.does(evening.host, "kems", "finish")
    evening.does(evening.host, "party", "choose_game", game="codenames")
    assert eli.view.party.seated == (1, 2, 3, 4, 5)


def test_with_two_tabs_the_newer_wins_and_the_player_is_never_away(evening):
    evening.play_kems()
    old = evening.phones[0]
    evening.host.views.clear()
    new = evening.screen(token=old.token)
    assert (old.bye, old.connection, new.view.game.own) == ("replaced", None, old.view.game.own)
    assert all(view.party.players[0].health != "away" for view in evening.host.views)


def test_a_hello_held_up_on_an_abandoned_link_does_not_evict_the_new_one(evening):
    ada = evening.phones[0]
    abandoned = evening.world.open(lambda *_: None, "phone")
    evening.world.run(3_000)
    evening.reconnect(ada)
    evening.world.receive(abandoned, "hello", {"code": ada.code, "token": ada.token})
    evening.does(ada, "kems", "start")


def ask_for_adas_seat(evening):
    evening.play_kems()
    ada, asker = evening.phones[0], evening.screen()
    assert evening.tries(asker, "party", "ask_for_seat", player=1) == "seat_in_use"
    ada.disconnect()
    evening.world.run(50)
    evening.does(asker, "party", "ask_for_seat", player=1)
    assert asker.view.game.own is None
    return ada, asker, evening.host.view.device.to_approve[0].id


def test_a_seat_goes_to_a_new_phone_once_the_host_approves_and_the_old_token_is_void(evening):
    ada, asker, request = ask_for_adas_seat(evening)
    hand = ada.view.game.own.hand
    for other in (asker, *evening.phones[1:]):
        answer = evening.tries(other, "party", "answer_seat", request=request, approve=True)
        assert answer == "not_allowed"
    evening.does(evening.host, "party", "answer_seat", request=request, approve=True)
    evening.reconnect(ada)
    assert asker.view.game.own.hand == hand and ada.view.game.own is None


@pytest.mark.parametrize("host_is_gone", [True, False])
def test_where_no_host_answers_only_the_partner_decides(evening, host_is_gone):
    _, asker, request = ask_for_adas_seat(evening)
    _, bo, cato, _ = evening.phones
    if host_is_gone:
        evening.host.disconnect()
    evening.world.run(11_100 if host_is_gone else HOST_ANSWERS_WITHIN_MS + 2_000)
    assert bo.view.device.to_approve and not cato.view.device.to_approve
    evening.does(bo, "party", "answer_seat", request=request, approve=False)
    assert asker.view.device.turned_down and asker.view.device.player is None


def test_a_request_lapses_when_the_owner_returns(evening):
    ada, asker, request = ask_for_adas_seat(evening)
    evening.reconnect(ada)
    assert asker.view.device.asking_for is None
    answer = evening.tries(evening.host, "party", "answer_seat", request=request, approve=True)
    assert answer == "not_now"


def test_a_bot_stands_in_for_someone_who_left_and_gives_the_seat_back(evening):
    evening.play_kems()
    dina = evening.phones[3]
    assert evening.tries(evening.host, "party", "stand_in", player=4, on=True) == "seat_in_use"
    dina.disconnect()
    evening.until(lambda: evening.state.pause)
    evening.does(evening.host, "party", "stand_in", player=4, on=True)
    hand = evening.state.round.hands[3]
    evening.until(lambda: evening.state.round.hands[3] != hand, 200_000)
    evening.reconnect(dina)
    assert evening.tries(dina, "kems", "pass") == "bot_is_playing"
    evening.does(dina, "party", "stand_in", player=4, on=False)
    assert evening.state.bot_seats() == []


def test_bots_alone_play_a_match_to_its_end(evening):
    evening.does(evening.host, "party", "start_afresh")
    for phone in evening.phones:
        assert phone.view.device.player is None
        phone.disconnect()
    evening.does(evening.host, "party", "add_bots", fill=True)
    evening.does(evening.host, "kems", "configure", settings={"target": 1})
    evening.does(evening.host, "kems", "start")
    evening.until(lambda: evening.host.view.party.tempo == "over", 3_000_000)
    assert max(evening.state.match.scores) >= 1
