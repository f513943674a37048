"""A waiting pair joins a match between rounds."""


def end_the_round(evening):
    while evening.state.stage == "play":
        evening.tries(evening.host, "kems", "force_sweep")
        evening.wait(3_000)


def test_the_table_shows_who_waits_and_the_leader_lets_a_pair_in_between_rounds(evening):
    ada, bo, *_ = evening.phones
    evening.play_kems(pace="relaxed")
    evening.does(ada, "kems", "call", call="games")
    sign, (eli, finn) = ada.view.game.own.sign, map(evening.join, ("Eli", "Finn"))
    evening.catch_up()
    pair = evening.host.view.game.match.latecomers
    assert pair == (eli.view.device.player, finn.view.device.player)
    assert evening.tries(ada, "kems", "deal_in", players=pair) == "not_now"

    end_the_round(evening)
    assert evening.tries(bo, "kems", "deal_in", players=pair) == "not_allowed"
    evening.does(ada, "kems", "deal_in", players=pair)
    assert evening.tries(ada, "kems", "deal_in", players=pair) == "not_now"
    evening.restart()
    evening.reconnect(eli, finn)
    for phone in (eli, finn):
        evening.does(phone, "kems", "ready", sign_version=phone.view.game.own.sign_version)

    match = evening.host.view.game.match
    assert (match.round, match.scores, match.latecomers) == (2, (-1, 0, -1), ())
    assert [each.view.game.own.seat % 3 for each in (ada, bo, eli, finn)] == [0, 0, 2, 2]
    assert ada.view.game.own.sign == bo.view.game.own.sign == sign != eli.view.game.own.sign
    assert not any(each.view.game.own.sign_is_new for each in (eli, finn))


def test_a_match_that_is_ended_while_the_new_pair_agrees_its_sign_still_counts(evening):
    evening.play_kems(pace="relaxed")
    evening.does(evening.phones[0], "kems", "call", call="games")
    pair = [evening.join(name).view.device.player for name in ("Eli", "Finn")]
    end_the_round(evening)
    evening.does(evening.host, "kems", "deal_in", players=pair)
    evening.does(evening.host, "kems", "finish")
    assert [name for name, (_, wins) in evening.standings().items() if wins] == ["Cato", "Dina"]
