"""Who plays with whom in a tournament's next round, and at which table.

Partners are chosen first, and the pairs are then dealt to tables. Both steps begin from a guess,
and swap two at a time for as long as that lessens the repeats.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, islice, product
from random import Random
from typing import TypeVar

from kems.engine.crowd import sizes
from kems.engine.party.group import PersonId

T = TypeVar("T")

BOT = PersonId("")
Pair = tuple[PersonId, PersonId]
Round = tuple[tuple[Pair, ...], ...]
"""The pairs at each table."""

FEWEST_SEATS = 4
# Among many people the first guess is easily mended. Among few, swaps can get stuck.
FEW_ENOUGH_TO_RETRY = 12
RETRIES = 30
# Points are harder to win at a table of six, so sharing it out matters more than new opponents.
COST_OF_A_LARGE_TABLE = 20


def next_round(
    people: Sequence[PersonId], earlier: Sequence[Round], fixed_pairs: bool, lots: Random
) -> Round:
    """Seat everyone. `people` must keep its order from round to round, with newcomers last."""
    pairs = _fixed_pairs(people, earlier) if fixed_pairs else _new_pairs(people, earlier, lots)
    return _tables(pairs, earlier, lots)


def two_by_two(people: Sequence[PersonId]) -> list[Pair]:
    return list(zip(people[::2], people[1::2], strict=True))


def without(seats: Sequence[PersonId], person: PersonId) -> list[PersonId]:
    """A table's seats, two by two, once that person has gone. The other pairs stay together."""
    pairs = two_by_two([BOT if each == person else each for each in seats])
    whole = [each for pair in pairs if BOT not in pair for each in pair]
    alone = [each for pair in pairs if BOT in pair for each in pair if each != BOT]
    return with_bots([*whole, *alone]) if whole or alone else []


def with_one_more(seats: Sequence[PersonId], person: PersonId) -> list[PersonId]:
    """They take a bot's seat, or else get a bot as their partner."""
    if BOT not in seats:
        return [*seats, person, BOT]
    place = seats.index(BOT)
    return [*seats[:place], person, *seats[place + 1 :]]


def with_bots(people: Sequence[PersonId]) -> list[PersonId]:
    return [*people, *[BOT] * max(len(people) % 2, FEWEST_SEATS - len(people))]


def pairs_in(round_: Round) -> list[Pair]:
    return [pair for table in round_ for pair in table]


def _fixed_pairs(people: Sequence[PersonId], earlier: Sequence[Round]) -> list[Pair]:
    """Two who last played together stay a pair. Those who have no partner are paired in order."""
    kept: list[Pair] = []
    alone = list(people)
    for round_ in reversed(earlier):
        for pair in pairs_in(round_):
            if set(pair) <= set(alone):
                kept.append(pair)
                alone = [person for person in alone if person not in pair]
    bots = with_bots(people)[len(people) :]
    return kept + two_by_two([*alone, *bots])


def _new_pairs(people: Sequence[PersonId], earlier: Sequence[Round], lots: Random) -> list[Pair]:
    together = Counter(frozenset(pair) for round_ in earlier for pair in pairs_in(round_))
    # The first guess is a round robin: one stands still, and the others move one place each round.
    # It repeats no pair for as long as nobody comes or goes.
    *moving, still = with_bots(people)
    turn = len(earlier) % len(moving)
    circle = [*moving[turn:], *moving[:turn], still]
    guess = [[circle[place], circle[-1 - place]] for place in range(len(circle) // 2)]
    best = _cheapest(guess, lambda pair: together[frozenset(pair)] ** 2, lots)
    return [(first, second) for first, second in best]


def _tables(pairs: list[Pair], earlier: Sequence[Round], lots: Random) -> Round:
    tables_before = [table for round_ in earlier for table in round_]
    met = Counter(meeting for table in tables_before for meeting in _opponents(table))
    large = (table for table in tables_before if len(table) > 2)
    times_at_large = Counter(person for table in large for pair in table for person in pair)

    def cost(table: Sequence[Pair]) -> int:
        repeats = sum(met[meeting] ** 2 for meeting in _opponents(table))
        crowded = (times_at_large[p] ** 2 for pair in table for p in pair if p != BOT)
        return repeats + (COST_OF_A_LARGE_TABLE * sum(crowded) if len(table) > 2 else 0)

    shuffled = iter(lots.sample(pairs, len(pairs)))
    guess = [list(islice(shuffled, seats // 2)) for seats in sizes.for_pairs(2 * len(pairs))]
    return tuple(map(tuple, _cheapest(guess, cost, lots)))


def _opponents(table: Sequence[Pair]) -> list[frozenset[PersonId]]:
    return [frozenset(two) for pairs in combinations(table, 2) for two in product(*pairs)]


def _cheapest(guess: list[list[T]], cost: Callable[[list[T]], int], lots: Random) -> list[list[T]]:
    """The same members in groups of the same sizes, at as low a total cost as we can find."""
    members = [member for group in guess for member in group]
    best = _improved(guess, cost)
    for _ in range(RETRIES if len(members) <= FEW_ENOUGH_TO_RETRY else 0):
        if not any(map(cost, best)):
            break
        shuffled = iter(lots.sample(members, len(members)))
        other = _improved([list(islice(shuffled, len(group))) for group in guess], cost)
        best = min(best, other, key=lambda groups: sum(map(cost, groups)))
    return best


def _improved(groups: list[list[T]], cost: Callable[[list[T]], int]) -> list[list[T]]:
    """Swap members between groups, in place, until no swap lowers the cost."""
    costs = [cost(group) for group in groups]

    def swap_if_cheaper(one: int, other: int) -> bool:
        first, second = groups[one], groups[other]
        for here, there in product(range(len(first)), range(len(second))):
            first[here], second[there] = second[there], first[here]
            if cost(first) + cost(second) < costs[one] + costs[other]:
                costs[one], costs[other] = cost(first), cost(second)
                return True
            first[here], second[there] = second[there], first[here]
        return False

    has_swapped = True
    while has_swapped:
        has_swapped = False
        for one, other in combinations(range(len(groups)), 2):
            if costs[one] or costs[other]:
                has_swapped |= swap_if_cheaper(one, other)
    return groups
