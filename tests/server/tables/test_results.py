"""The standings are sums over finished matches, whoever comes, goes or is corrected."""


def phone_of(evening, seat):
    return next(phone for phone in evening.phones if phone.view.device.player == seat.player)


def sides(evening):
    """The names on the team that is to guess, and on the other."""
    name = {player.id: player.name for player in evening.host.view.party.players}
    seats, team = evening.state.seats, evening.state.board.team
    return [{name[s.player] for s in seats if (s.team == team) == own} for own in (True, False)]


def winners(evening):
    return {name for name, (_, wins) in evening.standings().items() if wins}


def wrong_calls(evening):
    return sum(row.wrong_calls for row in evening.host.view.party.standings)


def lose_to_the_assassin(evening):
    evening.uncover(evening.state.board.key.index("assassin"))


def test_a_codenames_player_who_leaves_just_before_the_last_card_has_the_win(evening):
    evening.play_codenames()
    _, waiting = sides(evening)
    team = evening.state.board.team
    evening.leave(phone_of(evening, next(s for s in evening.state.seats if s.team != team)))
    lose_to_the_assassin(evening)
    assert winners(evening) == waiting


def test_a_spymaster_who_leaves_and_rejoins_has_the_same_team_and_role(evening):
    evening.play_codenames()
    team = evening.state.board.team
    seat = next(s for s in evening.state.seats if (s.team, s.role) == (team, "spymaster"))
    spymaster, name = phone_of(evening, seat), evening.host.view.party.players[seat.player - 1].name
    evening.leave(spymaster)
    evening.phones.append(evening.join("Eli"))  # The other team is now no larger.
    evening.phones += [evening.join(late) for late in ("Finn", "Gro")]
    evening.does(spymaster, "party", "join", name=name)
    assert spymaster.view.game.me == seat and spymaster.view.game.board.shows_key
    _, waiting = sides(evening)
    lose_to_the_assassin(evening)
    assert winners(evening) == waiting and evening.standings()[name] == (1, 0)


def test_a_board_that_is_dealt_anew_or_given_up_is_no_game(evening):
    evening.play_codenames()
    evening.does(evening.host, "codenames", "stop")
    evening.does(evening.host, "codenames", "start")
    for _ in range(3):
        evening.does(evening.host, "codenames", "new_board", turn=evening.state.turn)
    evening.give_clue()
    lose_to_the_assassin(evening)
    assert {played for played, _ in evening.standings().values()} == {1}


def test_stepping_into_a_match_leaving_and_rejoining_counts_once(evening):
    evening.play_kems()
    eli = evening.join("Eli")
    evening.leave(evening.phones.pop())
    evening.does(eli, "kems", "sit", player=5, playing=True)
    evening.leave(eli)
    evening.does(eli, "party", "join", name="Eli")
    assert eli.view.game.own and not eli.view.game.match.pause
    evening.does(evening.host, "kems", "finish")
    assert evening.standings()["Eli"] == evening.standings()["Dina"] == (1, 0)


def test_a_slip_is_taken_back_also_after_its_caller_has_left_and_rejoined(evening):
    ada = evening.phones[0]
    evening.finish_kems(loser=ada)
    evening.leave(ada)
    evening.does(ada, "party", "join", name="Ada")
    assert (wrong_calls(evening), winners(evening)) == (1, {"Cato", "Dina"})
    evening.does(evening.host, "kems", "take_back", penalty=ada.view.game.match.last_wrong_call.id)
    assert (winners(evening), wrong_calls(evening)) == (set(), 0)


def spell_kemps(evening, loser):
    while evening.state.stage != "match_over":
        evening.does(evening.host, "kems", "deal_now")
        evening.await_grip()
        evening.does(loser, "kems", "call", call="double")


def test_a_kemps_ending_that_is_reopened_and_played_again_is_one_match(evening):
    ada, _, cato, _ = evening.phones
    evening.does(evening.host, "kems", "configure", settings={"rules": "kemps"})
    evening.does(evening.host, "kems", "start")
    spell_kemps(evening, ada)
    evening.leave(cato)
    evening.does(cato, "party", "join", name="Cato")
    evening.does(evening.host, "kems", "take_back", penalty=ada.view.game.match.last_wrong_call.id)
    assert set(evening.standings().values()) == {(0, 0)}
    evening.restart()
    spell_kemps(evening, ada)
    assert evening.standings() == {"Ada": (1, 0), "Bo": (1, 0), "Cato": (1, 1), "Dina": (1, 1)}


def test_a_sign_that_was_shown_is_no_consent_to_show_the_next(evening):
    ada, bo, *_ = evening.phones
    evening.does(evening.host, "kems", "configure", settings={"rules": "kemps"})
    evening.does(evening.host, "kems", "start")
    spell_kemps(evening, ada)
    evening.does(ada, "kems", "reveal_sign")
    evening.does(evening.host, "kems", "take_back", penalty=ada.view.game.match.last_wrong_call.id)
    evening.does(ada, "kems", "change_sign", to="own", text="Hum a tune")
    for phone in (ada, bo):
        evening.does(phone, "kems", "ready", sign_version=phone.view.game.own.sign_version)
    spell_kemps(evening, ada)
    assert ada.view.game.own.sign.text == "Hum a tune" and "a tune" not in repr(evening.host.views)


def test_bots_that_played_for_two_people_do_not_show_their_sign(evening):
    evening.play_kems()
    for player, phone in enumerate(evening.phones[:2], 1):
        evening.does(phone, "party", "stand_in", player=player, on=True)
    evening.does(evening.host, "kems", "finish")
    assert evening.host.view.game.match.ending.signs == ((), ())


def test_a_new_evening_has_no_tally_no_ending_and_nothing_to_take_back(evening):
    evening.play_codenames()
    lose_to_the_assassin(evening)
    evening.does(evening.host, "party", "choose_game", game="kems")
    evening.finish_kems(loser=evening.phones[0])
    slip = evening.host.view.game.match.last_wrong_call.id
    evening.does(evening.host, "party", "new_evening")
    assert evening.host.view.party.tempo == "lobby"
    assert evening.tries(evening.host, "kems", "take_back", penalty=slip) == "not_now"
    evening.does(evening.host, "party", "choose_game", game="codenames")
    tally = evening.host.view.game.tally
    assert (tally.red, tally.blue, set(evening.standings().values())) == (0, 0, {(0, 0)})


def test_with_more_than_twenty_the_ending_names_everyone_who_played(evening):
    evening.phones += [evening.join(f"Guest {number}") for number in range(19)]
    evening.play_codenames()
    played = set(evening.host.view.party.seated)
    lose_to_the_assassin(evening)
    outcome = evening.phones[0].view.game.board.outcome
    assert {*outcome.winners, *outcome.losers} == played and len(played) == 20
    assert sum(played for played, _ in evening.standings().values()) == 20


def test_level_wins_are_parted_by_fewer_matches_and_then_by_calls(evening):
    ada, _, _, dina = evening.phones
    evening.finish_kems(loser=ada)
    evening.leave(dina)
    evening.phones[3] = evening.join("Eli")
    evening.finish_kems()
    steps = {row.name: row.rank for row in evening.host.view.party.standings}
    assert steps == {"Dina": 1, "Cato": 2, "Eli": 3, "Bo": 4, "Ada": 5}


def test_a_call_that_is_judged_just_after_its_caller_has_left_is_still_theirs(evening):
    """Her call waits behind an opponent's first touch of motgames."""
    ada = evening.phones[0]
    evening.play_kems(pace="relaxed")
    seats = evening.state.match.players
    evening.does(evening.phones[2], "kems", "aim", accused=seats.index(ada.view.device.player))
    ada.ask("kems", "call", {"call": "games"})
    evening.until(lambda: len(evening.state.round.claims) == 2)
    evening.leave(ada)
    evening.until(lambda: evening.state.round.penalties)
    evening.does(evening.host, "kems", "finish")
    assert wrong_calls(evening) == 1
