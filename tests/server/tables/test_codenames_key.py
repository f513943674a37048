"""A device that has shown the key only looks on for the rest of that board."""

import pytest


@pytest.fixture
def spymaster(evening):
    evening.play_codenames()
    team = evening.state.board.team
    return next(
        phone
        for phone in evening.phones
        if (phone.view.game.me.team, phone.view.game.me.role) == (team, "spymaster")
    )


def leave(evening, phone, asker=None):
    evening.does(asker or phone, "party", "remove", player=phone.view.device.player)


def take_seat(evening, phone, of):
    player = of.view.device.player
    of.disconnect()
    evening.world.run(20)
    evening.does(phone, "party", "ask_for_seat", player=player)
    evening.until(lambda: evening.host.view.device.to_approve)
    (request,) = evening.host.view.device.to_approve
    evening.does(evening.host, "party", "answer_seat", request=request.id, approve=True)
    evening.until(lambda: phone.view.device.player == player)


def looks_on(evening, phone):
    refusal = evening.tries(phone, "codenames", "point", turn=evening.state.turn, card=0)
    game = phone.view.game
    return (game.me.role, game.board.shows_key, refusal) == ("onlooker", False, "not_allowed")


@pytest.mark.parametrize("by_the_host", [False, True])
def test_a_spymaster_who_joins_again_looks_on_under_any_name(evening, spymaster, by_the_host):
    for name in ("Somebody", "Somebody else"):
        leave(evening, spymaster, evening.host if by_the_host else None)
        evening.restart()
        evening.does(spymaster, "party", "join", name=name)
        assert looks_on(evening, spymaster)


def test_a_spymaster_who_joins_again_may_lead_again_or_guess_on_the_next_board(evening, spymaster):
    team = evening.state.board.team
    leave(evening, spymaster)
    evening.does(spymaster, "party", "join", name="Somebody")
    evening.does(spymaster, "codenames", "replace", team=team, player=spymaster.view.device.player)
    assert spymaster.view.game.board.shows_key

    evening.does(evening.host, "codenames", "stop")
    evening.does(evening.host, "codenames", "start")
    evening.join("Eli")
    assert spymaster.view.game.me.role == "guesser"


def test_a_spymaster_who_is_given_a_guessers_seat_looks_on(evening, spymaster):
    guesser = evening.who_may("point")
    leave(evening, spymaster)
    take_seat(evening, spymaster, of=guesser)
    assert looks_on(evening, spymaster)


def test_a_phone_whose_spymaster_seat_was_given_away_looks_on(evening, spymaster):
    take_seat(evening, evening.screen(), of=spymaster)
    evening.reconnect(spymaster)
    evening.does(spymaster, "party", "join", name="Somebody")
    assert looks_on(evening, spymaster)


def test_a_guesser_who_joins_again_guesses(evening, spymaster):
    guesser = evening.who_may("point")
    leave(evening, guesser)
    evening.does(guesser, "party", "join", name="Somebody")
    evening.does(guesser, "codenames", "point", turn=evening.state.turn, card=0)
    assert evening.state.board.pointers[0].player == guesser.view.device.player
