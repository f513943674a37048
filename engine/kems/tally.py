"""The score, who has won, and what each person is credited with. Bots' play earns no credit.

Under Kemps rules a team's score is minus its number of letters, so the highest score always wins.
"""

from collections import Counter
from typing import Literal

from kems.engine.game import Credit, PlayerId
from kems.engine.kems.round_state import JudgedCall, Team
from kems.engine.kems.state import KemsState

LETTERS = len("KEMPS")

Deed = Literal["right_calls", "wrong_calls", "caught", "guesses"]


def score(state: KemsState, verdict: JudgedCall, times: int = 1) -> KemsState:
    """With `times` at -1, a verdict is taken back."""
    teams, points = [state.team_of(verdict.seat)], verdict.points
    if state.match.rules == "kemps" and points > 0:
        others = [team for team in state.teams if team not in teams]
        teams = others if verdict.accused is None else [state.team_of(verdict.accused)]
        points = -points
    scores = (old + times * points * (team in teams) for team, old in enumerate(state.match.scores))
    return state.with_match(scores=tuple(scores))


def is_decided(state: KemsState) -> bool:
    if state.match.rules == "kemps":
        return min(state.match.scores) <= -LETTERS
    return state.target is not None and max(state.match.scores) >= state.target


def winners(state: KemsState) -> tuple[Team, ...]:
    scores = state.match.scores
    return tuple(team for team in state.teams if scores[team] == max(scores))


def winning_players(state: KemsState) -> tuple[PlayerId, ...]:
    """A shared first place is a win, unless everyone shares it."""
    won = winners(state) if state.stage == "match_over" else ()
    seats = [seat for team in won for seat in state.pair_of(team) if won != state.teams]
    players = (state.match.players[seat] for seat in seats)
    return tuple(player for player in players if player in state.match.finishers)


def credits(state: KemsState) -> tuple[Credit, ...]:
    return (*state.match.credits, *(Credit(player, "wins") for player in winning_players(state)))


def credit(state: KemsState, player: PlayerId, deed: Deed, count: int = 1) -> KemsState:
    """A touch can be judged just after its player has left, and it still counts as theirs."""
    if count > 0 and state.is_bot(player):
        return state
    counts = Counter({(each.player, each.deed): each.count for each in state.match.credits})
    counts[player, deed] += count
    return state.with_match(credits=tuple(Credit(*key, n) for key, n in counts.items() if n > 0))
