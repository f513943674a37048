"""A seat and its secrets go only to someone whom the right person has said yes to."""

from kems.engine.game.pauses import AWAY_PAUSE_MS
from kems.engine.party.requests import HOST_ANSWERS_WITHIN_MS


def ask_for_the_seat_of(evening, phone, wait_ms=HOST_ANSWERS_WITHIN_MS + 2_000):
    """Returns the new phone, once the host has had time to answer and has not."""
    player, new = phone.view.device.player, evening.screen()
    phone.disconnect()
    evening.world.run(50)
    evening.does(new, "party", "ask_for_seat", player=player)
    evening.world.run(wait_ms)
    return new


def offered_to(evening):
    return [phone for phone in evening.phones if phone.connection and phone.view.device.to_approve]


def test_a_seat_is_not_taken_within_ten_seconds_even_just_after_a_restart(evening):
    evening.play_kems()
    ada, eli = evening.phones[0], evening.join("Eli")
    dina, take = evening.phones.pop(), {"player": 5, "playing": True, "instead_of": 4}
    dina.visible = False
    evening.world.run(AWAY_PAUSE_MS - 1_000)
    assert evening.tries(eli, "kems", "sit", **take) == "too_soon"
    assert evening.tries(ada, "party", "stand_in", player=4, on=True) == "too_soon"
    dina.visible = True
    evening.world.run(100)
    evening.restart()
    evening.reconnect(eli)
    assert evening.tries(eli, "kems", "sit", **take) == "too_soon"


def test_whoever_lost_a_seat_while_away_is_told_and_has_it_back(evening):
    evening.play_kems()
    dina, eli = evening.phones[3], evening.join("Eli")
    hand, dina.visible = dina.view.game.own.hand, False
    evening.world.run(AWAY_PAUSE_MS + 100)
    evening.does(eli, "kems", "sit", player=5, playing=True, instead_of=4)
    dina.visible = True
    evening.world.run(100)
    assert (dina.view.game.own, dina.view.game.seat_to_reclaim) == (None, 3)
    evening.does(dina, "kems", "sit", player=4, playing=True)
    assert dina.view.game.own.hand == hand and eli.view.game.seat_to_reclaim is None
    assert evening.tries(eli, "kems", "sit", player=5, playing=True) == "seats_full"


def test_a_spymasters_seat_is_for_the_host_or_the_other_spymaster_to_give(evening):
    evening.play_codenames()
    dark, other = (phone for phone in evening.phones if phone.view.game.me.role == "spymaster")
    second_tab = ask_for_the_seat_of(evening, dark, 31_000)  # By now a guesser may even lead.
    assert offered_to(evening) == [other]
    for guesser in set(evening.phones) - {dark, other}:
        assert evening.answer(by=guesser) == "not_allowed"
    assert not second_tab.view.game.board.shows_key
    assert evening.answer(by=other) is None and second_tab.view.game.board.shows_key


def test_in_a_kems_match_an_opponent_never_gives_a_seat_even_as_the_leader(evening):
    evening.play_kems()
    _, _, cato, dina = evening.phones
    cato.disconnect()
    ask_for_the_seat_of(evening, dina)
    assert offered_to(evening) == []


def test_with_no_host_a_partner_is_asked_only_once_the_player_has_been_away_ten_seconds(evening):
    evening.play_kems()
    evening.host.disconnect()
    ask_for_the_seat_of(evening, evening.phones[3], AWAY_PAUSE_MS - 1_000)
    assert offered_to(evening) == []
    evening.world.run(2_100)
    assert offered_to(evening) == [evening.phones[2]]


def test_a_partners_yes_gives_the_seat_tonight_but_not_the_name_for_good(evening):
    _, _, cato, dina = evening.phones
    evening.finish_kems()
    evening.play_kems()
    new = ask_for_the_seat_of(evening, dina)
    evening.answer(by=cato)
    assert new.view.game.own
    evening.restart(hours_later=72)
    evening.reconnect(new)
    assert (dina.view.device.known_as, new.view.device.known_as) == ("Dina", None)


def test_between_matches_a_name_with_results_is_the_hosts_alone_to_give(evening):
    evening.finish_kems()
    ask_for_the_seat_of(evening, evening.phones[3])
    assert offered_to(evening) == [] and evening.answer() is None


def test_the_phone_whose_seat_was_given_away_takes_it_back_with_one_tap(evening):
    evening.play_kems()
    dina = evening.phones[3]
    new = ask_for_the_seat_of(evening, dina, 0)
    evening.answer()
    evening.reconnect(dina)
    assert (dina.view.device.lost_seat, dina.view.device.known_as) == ("given_away", "Dina")
    evening.does(dina, "party", "join", name="Dina")
    assert dina.view.game.own and new.view.device.lost_seat == "taken_back"
    assert evening.tries(new, "party", "join", name="Dina") == "name_taken"


def test_a_screen_with_the_host_key_needs_nobodys_yes(evening):
    evening.finish_kems()
    evening.phones[0].disconnect()
    evening.leave(evening.phones[1])
    laptop, tablet = (evening.screen(key=evening.host.key) for _ in range(2))
    evening.does(laptop, "party", "ask_for_seat", player=1)
    evening.does(tablet, "party", "join", name="Bo")
    assert (laptop.view.device.player, tablet.view.device.player) == (1, 2)


def test_after_a_change_of_address_the_host_lets_everyone_back_in_at_once(evening):
    """At a new address each browser has a new token. Two claim to be Dina, and must wait."""
    evening.finish_kems()
    evening.play_kems()
    hands = [phone.view.game.own.hand for phone in evening.phones[:3]]
    new = [ask_for_the_seat_of(evening, phone, 0) for phone in (*evening.phones, evening.phones[3])]
    evening.world.run(20)
    waiting = [request.id for request in evening.host.view.device.to_approve]
    evening.does(evening.host, "party", "approve_all", requests=waiting)
    assert [phone.view.game.own.hand for phone in new[:3]] == hands
    assert [request.player for request in evening.host.view.device.to_approve] == [4, 4]


def test_a_dark_spymaster_is_replaced_only_after_ten_seconds_and_can_have_the_role_back(evening):
    evening.phones += [evening.join(name) for name in ("Eli", "Finn")]
    evening.play_codenames()
    guesser = evening.who_may("point")
    me = guesser.view.game.me
    dark = next(
        p
        for p in evening.phones
        if (p.view.game.me.team, p.view.game.me.role) == (me.team, "spymaster")
    )
    dark.visible = False
    evening.world.run(AWAY_PAUSE_MS - 1_000)
    assert guesser.view.game.board.shortages == ()
    assert (
        evening.tries(guesser, "codenames", "replace", team=me.team, player=me.player) == "too_soon"
    )
    evening.until(lambda: guesser.view.game.board.shortages)
    evening.does(guesser, "codenames", "replace", team=me.team, player=me.player)

    dark.visible = True
    evening.until(lambda: dark.view.game.board.may_reclaim)
    evening.does(dark, "codenames", "replace", team=me.team, player=dark.view.device.player)
    assert dark.view.game.board.shows_key and guesser.view.game.me.role == "onlooker"
