"""A page that reloads is a new connection, which must be shown all that the old one was."""


def reloading_keeps(evening, field, value):
    evening.catch_up()
    screens = [evening.host, *evening.phones]
    before = [screen.view.game for screen in screens]
    assert {getattr(game, field) for game in before} == {value}
    for screen in screens:
        screen.disconnect()
        screen.views.clear()
    evening.reconnect(*screens)
    assert [screen.view.game for screen in screens] == before


def test_a_reload_in_any_phase_of_kems_comes_back_to_that_phase(evening):
    host, ada = evening.host, evening.phones[0]
    evening.does(host, "kems", "configure", settings={"rules": "kemps"})
    reloading_keeps(evening, "stage", "lobby")
    evening.does(host, "kems", "start")
    reloading_keeps(evening, "stage", "signs")
    evening.does(host, "kems", "deal_now")
    reloading_keeps(evening, "stage", "play")
    evening.await_grip()
    evening.swap(ada)
    reloading_keeps(evening, "stage", "play")
    evening.does(host, "kems", "pause")
    reloading_keeps(evening, "stage", "play")
    evening.does(host, "kems", "play_on")
    evening.await_grip()
    evening.does(ada, "kems", "call", call="games")  # By these rules, any call ends the round.
    reloading_keeps(evening, "stage", "round_over")
    evening.does(host, "kems", "finish")
    reloading_keeps(evening, "stage", "match_over")


def test_the_key_comes_back_after_a_reload_in_any_phase_of_codenames_and_after_a_crash(evening):
    evening.start_codenames()
    spymaster = evening.who_may("clue")
    key = [card.role for card in spymaster.view.game.board.cards]
    reloading_keeps(evening, "phase", "clue")
    evening.give_clue()
    reloading_keeps(evening, "phase", "guess")

    evening.catch_up()
    boards = [phone.view.game.board for phone in evening.phones]
    evening.restart()
    assert [phone.view.game.board for phone in evening.phones] == boards

    evening.does(evening.host, "codenames", "pause")
    reloading_keeps(evening, "phase", "guess")
    evening.does(evening.host, "codenames", "play_on")
    evening.uncover(key.index("assassin"))
    reloading_keeps(evening, "phase", "over")
