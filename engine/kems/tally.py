"""Who has won, and what each person is to be credited with. A bot earns nothing for anyone."""

from kems.engine.game import Credit, Deed, PlayerId
from kems.engine.kems.state import KemsState, Team
from kems.engine.party.standings import summed


def winners(state: KemsState) -> tuple[Team, ...]:
    scores = state.match.scores
    return tuple(team for team in state.teams if scores[team] == max(scores))


def credits(state: KemsState) -> tuple[Credit, ...]:
    """A shared first place is a win, unless everyone shares it."""
    won = winners(state) if state.stage == "match_over" else ()
    seats = [seat for team in won for seat in state.pair_of(team) if won != state.teams]
    players = [state.match.players[seat] for seat in seats]
    wins = (Credit(player, "wins") for player in players if player in state.match.finishers)
    return (*state.match.credits, *wins)


def credit(state: KemsState, player: PlayerId, deed: Deed, count: int = 1) -> KemsState:
    if count > 0 and not state.is_person(player):
        return state
    return state.with_match(credits=summed(*state.match.credits, Credit(player, deed, count)))
