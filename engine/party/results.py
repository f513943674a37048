"""What a finished match means for each person, and the order of the standings."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields

from kems.engine.game import MatchResult
from kems.engine.party.group import PersonId
from kems.engine.party.roster import Party


@dataclass(frozen=True, slots=True)
class Totals:
    """One person's figures, in one match or summed over many.

    These are the columns of the standings. A game's deed is counted if a column has its name.
    """

    person: PersonId
    played: int = 0
    wins: int = 0
    right_calls: int = 0
    wrong_calls: int = 0
    caught: int = 0
    guesses: int = 0


@dataclass(frozen=True, slots=True)
class Line:
    """One person's part in one match. A watcher who guessed right has no side."""

    totals: Totals
    side: int | None
    quickest_ms: int | None


@dataclass(frozen=True, slots=True)
class Played:
    """One person's side in one finished match, and that match's scores."""

    person: PersonId
    side: int
    scores: tuple[int, ...]


def lines_of(result: MatchResult, party: Party) -> list[Line]:
    """One line for each person, and none for bots. Players who were merged share a line."""
    players = (*party.departed, *party.players)
    person_of = {player.id: player.person for player in players if player.person}
    sides = {person_of[p]: side for p, side in result.sides if p in person_of}
    deeds = {person: Counter[str]() for person in sides}
    for credit in result.credits:
        if person := person_of.get(credit.player):
            deeds.setdefault(person, Counter())[credit.deed] += credit.count

    def line(person: PersonId, done: Counter[str]) -> Line:
        counts = {each.name: done[each.name] for each in fields(Totals) if each.name != "person"}
        counts |= {"played": int(person in sides), "wins": min(done["wins"], 1)}
        grabs_ms = [ms for player, ms in result.quickest_ms if person_of.get(player) == person]
        return Line(Totals(person, **counts), sides.get(person), min(grabs_ms, default=None))

    return [line(person, done) for person, done in deeds.items()]


Standings = list[tuple[int, Totals]]
"""Pairs of a rank and one person's totals, with the best first."""


def _usual_merit(totals: Totals) -> tuple[int, ...]:
    return -totals.wins, totals.played, totals.wrong_calls - totals.right_calls


def ranked(
    everyone: Iterable[Totals], merit: Callable[[Totals], tuple[int, ...]] = _usual_merit
) -> Standings:
    """The best first, each with a rank: 1, 2, 3 and so on. Those equal in `merit` share a rank."""
    in_order = sorted(everyone, key=merit)
    ranks = {each: rank for rank, each in enumerate(dict.fromkeys(map(merit, in_order)), 1)}
    return [(ranks[merit(totals)], totals) for totals in in_order]


def with_finalists_first(standings: Standings, final: Sequence[Played]) -> Standings:
    """The pair that won a final comes first, and the pair that lost it second.

    A final that was ended level goes to the pair of the finalist who stood highest.
    """
    ranks = {totals.person: rank for rank, totals in standings}
    if finalists := [each for each in final if each.person in ranks]:
        best = min(finalists, key=lambda each: (-each.scores[each.side], ranks[each.person]))
        ranks |= {each.person: -1 if each.side == best.side else 0 for each in finalists}
    return ranked((totals for _, totals in standings), lambda totals: (ranks[totals.person],))
