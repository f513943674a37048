"""Names, faces, and getting a seat back or being kept out."""

from kems.engine.game.pauses import AWAY_PAUSE_MS


def lose_phone(evening, phone):
    """Returns that player's new phone, which has asked for the seat."""
    player = phone.view.device.player
    phone.disconnect()
    new = evening.screen()
    evening.does(new, "party", "ask_for_seat", player=player)
    return new


def test_people_change_their_own_name_and_face_and_the_host_anyones_name(evening):
    ada, bo, *_ = evening.phones
    evening.does(bo, "party", "rename", player=2, name=" BO ")
    evening.does(bo, "party", "choose_face", face=11)
    assert evening.tries(bo, "party", "choose_face", face=12) == "malformed"
    assert evening.tries(bo, "party", "rename", player=2, name="ada") == "name_taken"
    assert evening.tries(ada, "party", "rename", player=2, name="Fool") == "not_allowed"
    evening.does(evening.host, "party", "rename", player=1, name="Ada L")
    shown = [(each.name, each.face) for each in evening.host.view.party.players[:2]]
    assert shown == [("Ada L", 0), ("BO", 11)]


def test_a_device_that_is_kept_out_stays_out_until_the_host_relents(evening):
    ada, bo, cato, _ = evening.phones
    assert evening.tries(bo, "party", "remove", player=2, keep_out=True) == "not_allowed"
    evening.does(evening.host, "party", "remove", player=2, keep_out=True)
    evening.restart()
    cato.disconnect()
    assert bo.view.device.lost_seat == "kept_out"
    assert evening.tries(bo, "party", "join", name="Not Bo") == "kept_out"
    assert evening.tries(bo, "party", "ask_for_seat", player=3) == "kept_out"
    assert evening.tries(ada, "party", "readmit") == "not_allowed"
    evening.does(evening.host, "party", "readmit")
    evening.does(bo, "party", "join", name="Bo")
    assert bo.view.device.lost_seat is None


def test_a_seat_request_survives_a_blip_and_a_restart_and_the_old_phone_is_told(evening):
    dina = evening.phones.pop()
    new = lose_phone(evening, dina)
    new.disconnect()
    evening.reconnect(new)
    evening.restart()
    evening.reconnect(new)
    assert new.view.device.asking_for == 4
    (request,) = evening.host.view.device.to_approve
    evening.does(evening.host, "party", "answer_seat", request=request.id, approve=True)
    evening.reconnect(dina)
    assert (new.view.device.player, dina.view.device.lost_seat) == (4, "given_away")


def test_with_the_host_and_the_partner_away_a_seat_request_reaches_the_leader(evening):
    ada, _, cato, dina = evening.phones
    evening.host.disconnect()
    cato.disconnect()
    lose_phone(evening, dina)
    evening.world.run(AWAY_PAUSE_MS + 2_100)
    assert [request.player for request in ada.view.device.to_approve] == [4]


def test_starting_afresh_tells_everyone_why_their_seat_is_gone(evening):
    evening.does(evening.host, "party", "start_afresh")
    evening.world.run(20)
    assert {phone.view.device.lost_seat for phone in evening.phones} == {"afresh"}
