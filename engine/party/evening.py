"""What lasts from match to match: the standings, and whose turn it is."""

from collections import Counter
from dataclasses import replace
from typing import Any

from kems.engine.game import Credit, Game, MatchResult, PlayerId
from kems.engine.party import roster
from kems.engine.party.roster import Party, Player


def follow(party: Party, game: Game[Any], state: Any) -> Party:
    """The party after a step of its game. It is the very same object if nothing has changed."""
    if (result := game.result(state)) and (party.latest_game, party.latest) != (party.game, result):
        party = _count(party, result)
    if game.tempo(state) not in ("lobby", "over"):
        return replace(party, podium=False) if party.podium else party
    for player in party.players:
        if player.stand_in:
            party = roster.change(party, player.id, stand_in=False)
    for bot in game.spare_bots(state):
        party = roster.remove(party, bot)
    return party


def queue(party: Party) -> list[PlayerId]:
    """Whoever has waited longest comes first. A long run of matches puts a player last."""
    return [each.id for each in sorted(party.players, key=lambda p: (p.last_match, p.streak))]


def begin_again(party: Party) -> Party:
    """The same people, with clean standings."""
    players = tuple(replace(each, played=0) for each in party.players)
    departed = tuple(replace(each, played=0) for each in party.departed)
    return replace(party, players=players, departed=departed, standings=(), podium=False)


def summed(*credits: Credit) -> tuple[Credit, ...]:
    """One for each player and deed."""
    counts = Counter[Credit]()
    for credit in credits:
        counts[replace(credit, count=0)] += credit.count
    return tuple(replace(credit, count=count) for credit, count in counts.items() if count > 0)


def _count(party: Party, result: MatchResult) -> Party:
    """Only what has changed since the match's last report counts, so a correction undoes."""
    before = party.latest
    is_new = (party.latest_game, before and before.number) != (party.game, result.number)
    if before is None or is_new:
        before, party = MatchResult(result.number, ()), replace(party, matches=party.matches + 1)
    undone = (replace(credit, count=-credit.count) for credit in before.credits)
    seated = set(result.players) - set(before.players)
    players = (
        _had_a_turn(p, party.matches, is_new) if p.id in seated else p for p in party.players
    )
    standings = summed(*party.standings, *undone, *result.credits)
    party = replace(party, players=tuple(players), standings=standings)
    return replace(party, latest=result, latest_game=party.game)


def _had_a_turn(player: Player, match: int, from_the_start: bool) -> Player:
    if player.streak and player.last_match == match:
        return player
    streak = player.streak + 1 if player.last_match == match - 1 else 1
    # Whoever steps into a match is ahead of those who played all of it.
    streak *= from_the_start
    return replace(player, played=player.played + 1, last_match=match, streak=streak)
