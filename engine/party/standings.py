"""What each person has done this evening, added up from the results that games report."""

from collections import Counter
from dataclasses import replace

from kems.engine.game import Credit, MatchResult
from kems.engine.party.roster import Party


def record(party: Party, result: MatchResult | None) -> Party:
    """Only what has changed since the match's last report counts, so a correction undoes."""
    if result is None or (party.latest_game, party.latest) == (party.game, result):
        return party
    same = party.latest and (party.latest_game, party.latest.number) == (party.game, result.number)
    before = party.latest if party.latest and same else MatchResult(result.number, ())
    undone = (replace(credit, count=-credit.count) for credit in before.credits)
    standings = summed(*party.standings, *undone, *result.credits)
    return replace(party, standings=standings, latest=result, latest_game=party.game)


def summed(*credits: Credit) -> tuple[Credit, ...]:
    """One for each player and deed."""
    counts = Counter[Credit]()
    for credit in credits:
        counts[replace(credit, count=0)] += credit.count
    return tuple(replace(credit, count=count) for credit, count in counts.items() if count > 0)
