import pytest

from kems.engine.codenames.game import CODENAMES
from kems.engine.codenames.view import CodenamesShortage
from tests.engine.codenames.evening import HOST, CodenamesEvening


@pytest.mark.parametrize("players", range(4, 21))
def test_balanced_teams_and_two_spymasters_are_proposed(players):
    evening = CodenamesEvening(players)
    assert abs(len(evening.players("red")) - len(evening.players("blue"))) <= 1
    assert [evening.players(team, "spymaster") for team in ("red", "blue")] == [[1], [3]]
    evening.does(HOST, "start")


def test_bots_and_a_twenty_first_player_take_no_part():
    evening = CodenamesEvening(1)
    evening.arrives(2, bot=True)
    assert evening.view().missing == "players"
    assert evening.refused(HOST, "start") == "too_few_players"
    assert CODENAMES.seated(CodenamesEvening(21).state) == tuple(range(1, 21))


def test_anyone_can_change_teams_and_spymasters_before_the_start_but_not_after():
    evening = CodenamesEvening()
    evening.does(4, "team", player=1, team="blue")
    assert evening.view().missing == "red_guesser"
    assert evening.refused(HOST, "start") == "no_guesser"
    evening.does(4, "team", player=4, team="red")
    evening.does(2, "spymaster", player=4)
    assert (evening.players("red", "spymaster"), evening.players("red", "guesser")) == ([4], [2])
    assert CODENAMES.teams.allies(evening.state, 1) == (3,)
    assert evening.refused(2, "spymaster", player=99) == "no_such_player"
    evening.start()
    assert evening.refused(2, "spymaster", player=2) == "not_now"
    assert evening.refused(HOST, "team", player=4, team="blue") == "not_now"


def test_only_the_leader_starts_stops_and_sets():
    evening = CodenamesEvening()
    for name in ("start", "stop", "configure", "new_board"):
        assert evening.refused(2, name, settings={}, words=["hav"]) == "not_allowed"
    assert evening.refused(HOST, "configure", settings={"timer_s": -5}) == "bad_timer"
    evening.start()
    assert evening.refused(HOST, "start") == "not_now"
    evening.does(HOST, "stop")
    assert (evening.view().phase, evening.board) == ("lobby", None)


def test_everyone_is_spymaster_once_before_anyone_is_twice_and_wins_are_tallied():
    evening, spymasters = CodenamesEvening(6), []
    for _ in range(4):
        spymasters += evening.players("red", "spymaster")
        evening.start().lose()
    assert spymasters == [1, 2, 5, 1]
    assert (evening.view().tally.red, evening.view().tally.blue) == (0, 4)


def test_a_latecomer_guesses_for_the_smaller_team():
    evening = CodenamesEvening(5).start()
    evening.pass_turn()
    evening.clue()
    evening.arrives(6)
    assert evening.players("blue", "guesser") == [4, 6]
    evening.guess("blue", 6)


def test_a_fourth_player_joins_the_small_game_and_the_next_has_two_teams():
    evening = CodenamesEvening(3).start()
    evening.arrives(4)
    assert evening.players("red", "guesser") == [2, 3, 4]
    evening.lose()
    assert (len(evening.players("blue")), evening.view().together) == (2, False)


def test_an_absent_spymaster_is_replaced_and_returns_as_an_onlooker():
    evening = CodenamesEvening(6).start()
    assert evening.refused(2, "replace", team="red", player=2) == "not_now"
    evening.goes_away(1)
    assert evening.board.shortages == (CodenamesShortage("red", "spymaster", (2, 5), ()),)
    evening.does(2, "replace", team="red", player=5)
    evening.arrives(1)
    evening.clue()
    assert evening.view(5).board.shows_key and not evening.view(1).board.shows_key
    assert evening.refused(1, "point", card=0) == "not_allowed"
    evening.goes_away(4)
    evening.goes_away(6)
    assert evening.refused(3, "borrow", team="blue", player=1) == "saw_key"


def test_a_team_of_two_may_wait_for_its_spymaster():
    evening = CodenamesEvening().start()
    evening.goes_away(1)
    assert evening.refused(2, "replace", team="red", player=2) == "no_guesser"
    assert evening.refused(2, "replace", team="red", player=4) == "no_guesser"
    evening.arrives(1)
    assert evening.view(1).board.shows_key and not evening.board.shortages


def test_a_team_of_two_may_borrow_a_guesser_until_it_has_its_own_again():
    evening = CodenamesEvening().start()
    assert evening.refused(2, "borrow", team="red", player=4) == "not_now"
    evening.goes_away(1)
    assert evening.board.shortages == (CodenamesShortage("red", "spymaster", (), (4,), 2),)
    evening.does(2, "borrow", team="red", player=4)
    evening.does(2, "replace", team="red", player=2)
    evening.clue()
    evening.guess("bystander", 4)
    evening.clue()
    evening.guess("bystander", 4)
    evening.arrives(5)
    evening.clue()
    assert evening.refused(4, "point", card=evening.hidden("red")[0]) == "not_allowed"
    evening.guess("red", 5)


def test_a_new_board_is_dealt_once_and_needs_nobody_who_is_away():
    evening = CodenamesEvening().start()
    evening.goes_away(1)
    turn, old_key = evening.view().turn, evening.state.board.key
    evening.does(HOST, "new_board", turn=turn)
    assert evening.refused(HOST, "new_board", turn=turn) == "not_now"
    assert evening.board.together and not evening.board.shortages
    assert evening.state.board.key != old_key
    assert evening.view(1).me.role == "guesser"


def test_a_removed_guesser_takes_their_finger_along_and_the_team_may_borrow():
    evening = CodenamesEvening().start()
    evening.clue()
    evening.does(2, "point", card=3)
    evening.is_removed(2)
    assert evening.board.cards[3].pointers == ()
    assert evening.board.shortages == (CodenamesShortage("red", "guesser", (), (4,)),)


def test_a_spare_guesser_can_cross_over_to_be_spymaster():
    evening = CodenamesEvening(5).start()
    evening.is_removed(3)
    evening.does(4, "replace", team="blue", player=5)
    assert (evening.players("red"), evening.players("blue", "spymaster")) == ([1, 2], [5])


def test_the_lobby_mends_itself_when_people_leave():
    evening = CodenamesEvening(6)
    evening.is_removed(3)
    evening.is_removed(4)
    assert (evening.view().missing, len(evening.players("blue"))) == (None, 2)
    evening.is_removed(1)
    assert evening.view().together and len(evening.players("red", "spymaster")) == 1


def spymasters_of(evening):
    return {seat.player for seat in evening.view().seats if seat.role == "spymaster"}


def test_whoever_would_rather_guess_is_never_proposed_as_spymaster_until_they_ask():
    evening = CodenamesEvening(4)
    shy = evening.players("red")
    for player in shy:
        evening.does(player, "rather_guess", player=player, on=True)
    for _ in range(6):
        assert spymasters_of(evening) == {1, 2, 3, 4} - set(shy)
        evening.start().lose()
        assert spymasters_of(evening) == {1, 2, 3, 4} - set(shy)
        evening.does(HOST, "shuffle")
    evening.does(shy[0], "spymaster", player=shy[0])
    assert shy[0] in spymasters_of(evening)
    assert not evening.view(shy[0]).me.would_rather_guess


def test_if_all_would_rather_guess_one_leads_until_somebody_willing_comes():
    evening = CodenamesEvening(2)
    assert evening.refused(1, "rather_guess", player=2, on=True) == "not_allowed"
    for player in (1, 2):
        evening.does(player, "rather_guess", player=player, on=True)
    assert len(spymasters_of(evening)) == 1
    evening.arrives(3)
    assert spymasters_of(evening) == {3}
