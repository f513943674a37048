"""A tournament's seating, as properties of every size of crowd."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from kems.engine.crowd import sizes, tournament
from kems.engine.crowd.seating import BOT, next_round, pairs_in, with_bots

EVERY_SIZE = range(4, 121)
MOST_ROUNDS = tournament.plan(90, False).rounds_planned


def people(count, first=0):
    return [f"person {number}" for number in range(first, first + count)]


def seated(round_):
    return [person for pair in pairs_in(round_) for person in pair]


def play(count, rounds, fixed_pairs=False):
    played, lots = [], Random(count)
    for _ in range(rounds):
        played.append(next_round(people(count), played, fixed_pairs, lots))
    return played


def partnerships(rounds):
    return Counter(frozenset(pair) for round_ in rounds for pair in pairs_in(round_))


def spread(counts, among):
    return max(counts[each] for each in among) - min(counts[each] for each in among)


@pytest.mark.parametrize("count", EVERY_SIZE)
def test_everyone_plays_every_round_and_partners_bots_and_large_tables_go_round(count):
    rounds = play(count, MOST_ROUNDS if count <= 30 else 4)
    for number, round_ in enumerate(rounds, 1):
        assert Counter(seated(round_)) == Counter([*people(count), *[BOT] * (count % 2)])
        assert sorted(map(len, round_))[:-1] == [2] * (len(round_) - 1)
        assert len(round_[-1]) in (2, 3)
        # Nobody gets a partner again until they have had everyone else, the bot included.
        every_pair = map(frozenset, combinations(with_bots(people(count)), 2))
        assert spread(partnerships(rounds[:number]), list(every_pair)) <= 1
    large = Counter(p for round_ in rounds for t in round_ if len(t) == 3 for p in seated([t]))
    assert spread(large, people(count)) <= 2


@pytest.mark.parametrize("count", [28, 40, 61, 120])
def test_a_class_meets_no_opponent_twice_in_three_rounds(count):
    tables = [table for round_ in play(count, 3) for table in round_]
    meetings = (two for t in tables for pairs in combinations(t, 2) for two in product(*pairs))
    assert max(Counter(map(frozenset, meetings)).values()) == 1


def can_all_get_new_partners(players, before):
    first, *others = players
    return any(
        frozenset((first, partner)) not in before
        and (len(others) == 1 or can_all_get_new_partners(others[:n] + others[n + 1 :], before))
        for n, partner in enumerate(others)
    )


@pytest.mark.parametrize("seed", range(40))
def test_with_people_coming_and_going_nobody_repeats_a_partner_while_another_is_free(seed):
    rng, rounds = Random(seed), []
    here = people(rng.randint(4, 16))
    for number in range(7):
        rounds.append(next_round(here, rounds, False, rng))
        assert Counter(seated(rounds[-1])) == Counter(with_bots(here))
        before = partnerships(rounds[:-1])
        if can_all_get_new_partners(with_bots(here), before):
            assert not partnerships(rounds[-1:]).keys() & before.keys()
        stayers = [person for person in here if rng.random() > 0.1] or here
        here = stayers + people(rng.randint(0, 1), first=100 + number)


def test_fixed_pairs_stay_together_and_those_who_lose_a_partner_get_each_other():
    first, second = play(8, 2, fixed_pairs=True)
    assert set(pairs_in(first)) == set(pairs_in(second)) >= {("person 0", "person 1")}
    assert set(map(frozenset, first)).isdisjoint(map(frozenset, second))
    here = [person for person in people(9) if person not in ("person 0", "person 2")]
    assert set(pairs_in(next_round(here, [first, second], True, Random(0)))) == {
        ("person 1", "person 3"),
        ("person 4", "person 5"),
        ("person 6", "person 7"),
        ("person 8", BOT),
    }


def test_every_number_is_split_into_tables_that_can_play():
    for count in EVERY_SIZE:
        for_pairs, for_teams = sizes.for_pairs(count), sizes.for_teams(count)
        assert sum(for_pairs) == sum(for_teams) == count
        assert set(for_pairs[:-1]) <= {4} and 3 <= for_pairs[-1] <= 6
        assert 4 <= min(for_teams) <= max(for_teams) <= min(8, min(for_teams) + 1)


@pytest.mark.parametrize(("minutes", "rounds", "length"), [(15, 2, 2), (30, 3, 5), (45, 5, 5)])
def test_the_rounds_are_fitted_to_the_time_there_is(minutes, rounds, length):
    planned = tournament.plan(minutes, False)
    assert (planned.rounds_planned, planned.round_ms) == (rounds, length * 60_000)
