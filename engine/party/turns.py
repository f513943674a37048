"""What a party tracks from match to match: whose turn it is, and which bots are needed."""

from dataclasses import replace
from typing import Any

from kems.engine.game import Game, MatchResult, PlayerId
from kems.engine.party import roster
from kems.engine.party.roster import Party, Player


def follow(party: Party, game: Game[Any], state: Any, result: MatchResult | None) -> Party:
    """The party after a step of its game. It is the very same object if nothing has changed."""
    if result:
        party = _note_turns(party, result)
    if game.tempo(state) not in ("lobby", "over"):
        return replace(party, podium=False) if party.podium else party
    for player in party.players:
        if player.stand_in:
            party = roster.change(party, player.id, stand_in=False)
    for bot in game.bots.spare(state) if game.bots else ():
        party = roster.remove(party, bot, None, result.players if result else ())
    return party


def queue(party: Party) -> list[PlayerId]:
    """Whoever has waited longest comes first. In a tie, the longest run of matches comes last."""
    return [each.id for each in sorted(party.players, key=lambda p: (p.last_match, p.streak))]


def _note_turns(party: Party, result: MatchResult) -> Party:
    is_new = party.latest_match != (party.game, result.number)
    if is_new:
        party = replace(party, matches=party.matches + 1, latest_match=(party.game, result.number))
    for player in party.players:
        if player.id in result.players and player.last_match != party.matches:
            streak = _streak(player, party.matches) if is_new else 0
            party = roster.change(party, player.id, last_match=party.matches, streak=streak)
    return party


def _streak(player: Player, match: int) -> int:
    """The player's run of matches, counting this one.

    Someone who joins a match halfway gets 0 instead, and so is the last to be asked to sit out.
    """
    return player.streak + 1 if player.last_match == match - 1 else 1
