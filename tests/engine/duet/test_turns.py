from collections import Counter

import pytest

from kems.engine.duet.game import DUET
from kems.engine.duet.ladder import DuetScore
from tests.engine.duet.evening import HOST, MOON, SUN, DuetEvening


@pytest.fixture
def duet():
    return DuetEvening().start()


def roles(duet, player):
    return [card.role for card in duet.view(player).board.cards]


def test_each_side_sees_nine_agents_and_three_assassins_and_there_are_fifteen_agents(duet):
    pairs = Counter(zip(roles(duet, SUN), roles(duet, MOON), strict=True))
    kinds = ("agent", "bystander", "assassin")
    assert [[pairs[a, b] for b in kinds] for a in kinds] == [[3, 5, 1], [5, 7, 1], [1, 1, 1]]
    assert (duet.board.agents_left, duet.board.turns_left) == (15, 9)
    assert roles(duet, None) == [None] * 25


@pytest.mark.parametrize(("first", "second"), [(SUN, MOON), (MOON, SUN)])
def test_either_side_gives_the_first_clue_and_then_they_alternate(duet, first, second):
    assert duet.view(first).may == duet.view(second).may == ("clue",)
    duet.does(first, "clue", word="xyzzy", number=2)
    assert duet.refused(second, "clue", word="plugh", number=2) == "not_now"
    assert duet.refused(first, "point", card=0) == "not_now"
    duet.guess(second, "bystander")
    assert (duet.view(first).may, duet.view(second).may) == ((), ("clue",))


def test_a_clue_gets_the_same_check_as_in_codenames(duet):
    word = duet.board.cards[0].word
    assert duet.refused(SUN, "clue", word=word, number=1) == "visible_word"
    assert duet.refused(SUN, "clue", word="to ord", number=1) == "not_one_word"
    assert duet.refused(SUN, "clue", word="xyzzy", number=None) == "bad_number"
    duet.does(SUN, "clue", word="", number=0, spoken=True)


def test_there_must_be_one_guess_and_there_is_no_cap(duet):
    guesser = duet.clue()
    assert duet.refused(guesser, "end_turn") == "guess_first"
    for _ in range(5):
        duet.guess(guesser, "agent")
    duet.does(guesser, "end_turn")
    assert (duet.board.agents_left, duet.board.turns_left, duet.board.mistakes) == (10, 8, 0)


def test_the_givers_key_judges_a_guess_so_ones_own_assassin_can_be_an_agent(duet):
    guesser = duet.clue()
    duet.uncover(guesser, duet.state.board.key.index(("agent", "assassin")))
    assert duet.board.agents_left == 14
    duet.uncover(guesser, duet.state.board.key.index(("assassin", "agent")))
    assert duet.board.outcome.ending == "assassin"
    assert DUET.result(duet.state).credits == ()
    assert tuple(card.both_sides for card in duet.board.cards) == duet.state.board.key


def test_a_bystander_bars_the_card_to_that_guesser_only(duet):
    card = duet.state.board.key.index(("bystander", "agent"))
    duet.uncover(duet.clue(), card)
    duet.miss()
    assert duet.refused(duet.clue(), "point", card=card) == "barred"
    duet.guess(MOON, "bystander")
    duet.uncover(duet.clue(), card)
    assert duet.board.cards[card].covered


def test_a_word_is_a_fair_clue_once_both_sides_have_tried_it(duet):
    card = duet.state.board.key.index(("bystander", "bystander"))
    word = duet.board.cards[card].word
    duet.uncover(duet.clue(), card)
    assert duet.refused(MOON, "clue", word=word, number=1) == "visible_word"
    duet.uncover(duet.clue(), card)
    duet.does(SUN, "clue", word=word, number=1, insist=True)


def test_a_side_whose_agents_are_found_gives_no_more_clues_and_the_last_agent_wins(duet):
    duet.find_all(duet.clue())
    assert (duet.board.done, duet.board.turns_left) == (("sun",), 8)
    duet.miss()
    assert (duet.view(SUN).may, duet.view(MOON).may) == ((), ("clue",))
    duet.find_all(duet.clue())
    assert duet.board.outcome.score == DuetScore(found=15, step=3, turns=3, mistakes=1)
    assert [credit.player for credit in DUET.result(duet.state).credits] == [SUN, MOON]


def test_in_sudden_death_either_side_guesses_with_no_clue_and_any_miss_loses(duet):
    duet.miss(9)
    assert duet.view(SUN).may == duet.view(MOON).may == ("point",)
    for player in (MOON, SUN, SUN, MOON):
        duet.guess(player, "agent")
    assert duet.refused(SUN, "end_turn") == "not_now"
    duet.guess(SUN, "bystander")
    assert (duet.board.outcome.ending, duet.board.outcome.score.found) == ("missed", 4)


def test_sudden_death_can_be_won_and_nobody_guesses_for_a_side_that_is_done(duet):
    duet.miss(9)
    duet.find_all(MOON)
    assert duet.view(MOON).may == ()
    duet.find_all(SUN)
    assert (duet.board.outcome.ending, duet.board.outcome.score.turns) == ("all_found", 10)


def test_each_mistake_past_the_steps_limit_costs_two_turns():
    duet, left = DuetEvening(step=6).start(), []
    while duet.view().phase == "clue":
        duet.miss()
        left.append(duet.board.turns_left)
    assert left == [7, 6, 4, 2, 0]


def test_of_two_confirmations_at_once_the_first_counts_and_a_second_tap_does_nothing():
    duet = DuetEvening(4).start()
    duet.clue()
    first, second, move = *duet.cards("agent", MOON)[:2], duet.state.move
    duet.does(4, "point", card=second)
    duet.uncover(MOON, first)
    assert duet.refused(4, "confirm", card=second, move=move) == "beaten"
    assert duet.refused(MOON, "confirm", card=first, move=move) == "not_now"


def test_it_takes_someone_on_each_side_and_those_who_are_here_are_shared_out():
    assert DuetEvening(1).refused(HOST, "start") == "too_few_players"
    duet = DuetEvening(4)
    duet.does(4, "side", player=4, side="sun")
    assert duet.refused(4, "side", player=MOON, side="sun") == "last_on_side"
    duet.arrives(MOON, present=False)
    duet.start()
    assert [seat.side for seat in duet.view().seats] == ["sun", "moon", "moon", "moon"]
    assert DUET.result(duet.state).players == (1, 3, 4)


def test_a_side_is_missed_after_a_while_and_the_game_waits_for_it(duet):
    duet.arrives(MOON, present=False)
    assert duet.board.away == ()
    duet.time_runs_out()
    assert duet.board.away == ("moon",)
    duet.arrives(MOON)
    assert duet.board.away == ()
