from collections import Counter

import pytest

from kems.engine.codenames.game import CODENAMES
from kems.engine.game import Refusal
from tests.engine.codenames.evening import HOST, CodenamesEvening

# With four players, 1 and 2 are red's spymaster and guesser, 3 and 4 blue's. 5 is red, 6 blue.


def test_the_starting_team_has_nine_agents_and_either_team_may_start():
    starters = set()
    for seed in "abcdefgh":
        evening = CodenamesEvening(seed=seed)
        evening.does(HOST, "start")
        board = evening.view(1).board
        second = "blue" if board.team == "red" else "red"
        roles = Counter(card.role for card in board.cards)
        assert roles == {board.team: 9, second: 8, "bystander": 7, "assassin": 1}
        assert len({card.word for card in board.cards}) == 25
        starters.add(board.team)
    assert starters == {"red", "blue"}


def test_only_spymasters_see_the_key_until_the_game_is_over():
    evening = CodenamesEvening().start()

    def roles_seen():
        screens = (None, 1, 2, 3, 4, 99)
        return [sum(bool(c.role) for c in evening.view(p).board.cards) for p in screens]

    assert roles_seen() == [0, 25, 0, 25, 0, 0]
    evening.lose()
    assert roles_seen() == [25] * 6


def test_a_team_gets_one_guess_more_than_the_number():
    evening = CodenamesEvening().start()
    evening.clue(2)
    for left in (3, 2, 1):
        assert (evening.board.team, evening.board.guesses_left) == ("red", left)
        evening.guess("red")
    assert (evening.board.team, evening.board.red_left) == ("blue", 6)
    assert evening.events[-1].why == "out_of_guesses"
    assert len(evening.board.earlier_clues[0].cards) == 3


def test_a_team_may_stop_without_guessing_and_a_double_tap_ends_one_turn():
    evening = CodenamesEvening().start()
    evening.clue()
    turn = evening.view(2).turn
    evening.does(2, "end_turn", turn=turn)
    assert evening.refused(2, "end_turn", turn=turn) == "not_now"
    evening.pass_turn()
    evening.clue()
    assert evening.refused(2, "end_turn", turn=turn) == "not_now"


@pytest.mark.parametrize("boxed, number", [(False, 0), (False, None), (True, 10), (True, -1)])
def test_a_number_outside_the_rules_is_refused(boxed, number):
    evening = CodenamesEvening(boxed_rules=boxed).start()
    assert evening.refused(1, "clue", word="hav", number=number) == "bad_number"


@pytest.mark.parametrize("number", [0, None])
def test_the_boxed_rules_demand_a_guess_and_let_zero_or_unlimited_lift_the_cap(number):
    evening = CodenamesEvening(boxed_rules=True).start()
    evening.clue(number)
    assert evening.refused(2, "end_turn") == "guess_first"
    for _ in range(3):
        evening.guess("red")
    assert (evening.board.team, evening.board.guesses_left) == ("red", None)
    evening.does(2, "end_turn")


@pytest.mark.parametrize("role, blue_left", [("bystander", 8), ("blue", 7)])
def test_a_wrong_card_ends_the_turn(role, blue_left):
    evening = CodenamesEvening().start()
    evening.clue(3)
    evening.guess(role)
    assert (evening.view().phase, evening.board.team) == ("clue", "blue")
    assert evening.board.blue_left == blue_left


def test_the_assassin_loses_at_once():
    evening = CodenamesEvening().start()
    evening.lose()
    outcome = evening.board.outcome
    assert (outcome.winner, outcome.ending, outcome.winners) == ("blue", "assassin", (3, 4))
    assert evening.refused(4, "point", card=0) == "not_now"


def test_a_team_wins_when_all_its_agents_are_found():
    evening = CodenamesEvening().start()
    evening.clue(9)
    for _ in range(9):
        evening.guess("red")
    assert (evening.board.outcome.winner, evening.board.outcome.ending) == ("red", "all_found")


def test_a_team_wins_also_when_the_other_uncovers_its_last_agent():
    evening = CodenamesEvening().start()
    evening.clue(9)
    for _ in range(8):
        evening.guess("red")
    evening.does(2, "end_turn")
    evening.clue()
    evening.guess("red")
    assert evening.board.outcome.winner == "red"


def test_a_visible_word_is_refused_in_private_and_free_once_covered():
    evening = CodenamesEvening().start("hav")
    told = len(evening.events)
    assert evening.tries(1, "clue", word="HAV", number=1) == Refusal("visible_word", word="hav")
    assert len(evening.events) == told
    evening.clue()
    evening.does(2, "point", card=0)
    evening.does(2, "confirm", card=0)
    if evening.board.clue:
        evening.does(2, "end_turn")
    evening.does(3, "clue", word="HAV", number=1)


def test_the_giver_can_override_a_compound_but_never_a_form():
    evening = CodenamesEvening().start("sol")
    assert evening.refused(1, "clue", word="sola", number=1, insist=True) == "visible_word"
    assert evening.refused(1, "clue", word="solskinn", number=1) == "likely_compound"
    evening.does(1, "clue", word="solskinn", number=1, insist=True)


def test_an_objection_blocks_nothing_and_conceding_ends_the_turn():
    evening = CodenamesEvening().start()
    evening.clue(3)
    assert evening.refused(1, "concede") == "not_now"
    assert [evening.refused(player, "object") for player in (1, 2, 4)] == ["not_allowed"] * 3
    evening.does(3, "object")
    assert evening.board.clue.objected
    evening.guess("red")
    evening.does(1, "concede")
    assert (evening.board.team, evening.board.red_left) == ("blue", 8)
    assert evening.board.earlier_clues[0].conceded


def test_only_the_team_in_turn_guesses_and_its_spymaster_gives_one_clue_and_no_help():
    evening = CodenamesEvening().start()
    assert evening.refused(2, "point", card=0) == "not_now"
    assert evening.refused(3, "clue", word="hav", number=1) == "not_allowed"
    evening.clue()
    assert evening.refused(1, "clue", word="hav", number=1) == "not_now"
    for outsider in (1, 3, 4, HOST):
        for name in ("point", "confirm", "end_turn"):
            assert evening.refused(outsider, name, card=0) == "not_allowed"
    assert [evening.view(p).may for p in (1, 2, 3)] == [(), ("point", "end_turn"), ("object",)]


def test_everyone_sees_who_points_where_and_a_stray_tap_uncovers_nothing():
    evening = CodenamesEvening(6).start()
    evening.clue()
    assert evening.refused(2, "confirm", card=7) == "point_first"
    for player in (2, 2, 5):
        evening.does(player, "point", card=7)
    assert evening.board.cards[7].pointers == (2, 5)
    assert evening.refused(2, "confirm", card=8) == "point_first"
    evening.does(2, "point", card=None)
    assert evening.board.cards[7].pointers == (5,)
    assert not any(card.covered for card in evening.board.cards)


def test_nobody_points_outside_the_board_or_at_a_covered_card():
    evening = CodenamesEvening().start()
    evening.clue()
    covered = evening.hidden("red")[0]
    evening.guess("red")
    assert [evening.refused(2, "point", card=c) for c in (-1, 25, covered)] == ["bad_card"] * 3


@pytest.mark.parametrize("first_role", ["red", "bystander", "assassin"])
def test_of_two_confirmations_at_once_the_first_counts(first_role):
    evening = CodenamesEvening(6).start()
    evening.clue(3)
    first, second, move = (
        evening.hidden(first_role)[0],
        evening.hidden("red")[1],
        evening.view().move,
    )
    evening.does(2, "point", card=first)
    evening.does(5, "point", card=second)
    evening.does(2, "confirm", card=first, move=move)
    evening.now_ms += 23
    assert evening.tries(5, "confirm", card=second, move=move) == Refusal("beaten", 2, 23)
    assert evening.refused(2, "confirm", card=first, move=move) == "not_now"
    assert sum(card.covered for card in evening.board.cards) == 1


@pytest.mark.parametrize("players", [2, 3])
def test_a_small_party_plays_against_an_opponent_who_covers_an_agent_every_turn(players):
    evening = CodenamesEvening(players).start()
    assert evening.board.together and len(evening.players("red")) == players
    for left in range(8, 0, -1):
        assert (evening.board.team, evening.board.blue_left) == ("red", left)
        evening.pass_turn()
    assert (evening.board.outcome.winner, evening.board.outcome.winners) == ("blue", ())
    evening.start().clue(9)
    for _ in range(9):
        evening.guess("red")
    tally = evening.view().tally
    assert (tally.won_together, tally.lost_together, tally.red, tally.blue) == (1, 1, 0, 0)


def test_the_timer_runs_for_the_clue_and_afresh_for_the_guessing():
    assert CODENAMES.deadline(CodenamesEvening().start().state) is None
    evening = CodenamesEvening(timer_s=60).start()
    evening.time_runs_out()
    assert (evening.now_ms, evening.board.team, evening.events[-1].why) == (61_000, "blue", "time")
    evening.now_ms += 5000
    evening.clue()
    evening.time_runs_out()
    assert (evening.now_ms, evening.board.team) == (126_000, "red")


def test_the_leaders_pause_freezes_the_timer_and_the_play():
    evening = CodenamesEvening(timer_s=60).start()
    evening.now_ms += 20_000
    assert evening.refused(2, "pause") == "not_allowed"
    evening.does(HOST, "pause")
    assert (CODENAMES.deadline(evening.state), evening.board.frozen_ms) == (None, 40_000)
    assert evening.refused(1, "clue", word="hav", number=1) == "not_now"
    evening.now_ms = 500_000
    evening.does(HOST, "play_on")
    assert CODENAMES.deadline(evening.state) == 540_000


def test_a_server_restart_pauses_only_a_timed_game():
    timed, untimed = CodenamesEvening(timer_s=60).start(), CodenamesEvening().start()
    for evening in (timed, untimed):
        evening.take(CODENAMES.interrupt(evening.state, evening.moment))
    assert (timed.board.paused, untimed.board.paused) == (True, False)
