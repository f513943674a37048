"""A game that brings only its rules gets everything else from the party."""

from tests.quickdraw import DARK_MS


def start(evening):
    evening.does(evening.host, "party", "choose_game", game="quickdraw")
    evening.does(evening.host, "quickdraw", "start")


def test_a_bot_that_has_played_kems_plays_this_game_by_its_rules(evening):
    evening.does(evening.host, "party", "add_bots")
    start(evening)
    evening.until(lambda: evening.host.view.game.winner)
    assert evening.host.view.game.winner == 5


def test_only_the_leader_pauses_and_the_games_clock_stands_still_through_a_restart(evening):
    start(evening)
    evening.world.run(DARK_MS - 1_000)
    assert evening.tries(evening.phones[1], "quickdraw", "pause") == "not_allowed"
    evening.does(evening.phones[0], "quickdraw", "pause")
    evening.world.run(5_000)
    evening.restart()
    evening.does(evening.host, "quickdraw", "play_on")
    evening.world.run(500)
    assert not evening.host.view.game.lit
    evening.world.run(800)
    assert evening.host.view.game.lit


def test_it_waits_for_someone_who_is_away_and_the_winner_goes_into_the_standings(evening):
    _, bo, _, dina = evening.phones
    start(evening)
    dina.disconnect()
    evening.until(lambda: evening.host.view.game.paused)
    assert evening.tries(bo, "quickdraw", "press") == "not_now"
    evening.reconnect(dina)
    evening.does(bo, "quickdraw", "press")
    assert evening.standings() == {"Ada": (1, 0), "Bo": (1, 1), "Cato": (1, 0), "Dina": (1, 0)}
