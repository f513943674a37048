"""A tournament: its plan, its stages, its standings, and who reaches the final."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from kems.engine.crowd.seating import Pair, Round, pairs_in, with_bots
from kems.engine.party.group import PersonId
from kems.engine.party.results import Played, Standings, Totals, ranked

MINUTE_MS = 60_000
MINUTES = range(10, 181)
ROUND_MS = 5 * MINUTE_MS
FEWEST_ROUNDS = 2
SHORTEST_ROUND_MS = MINUTE_MS
# These two are estimates for the plan: the time to change tables, and to play the final.
CHANGEOVER_MS = 2 * MINUTE_MS
FINAL_MS = 7 * MINUTE_MS
# These are the longest that the other stages last.
SEATING_MS = 2 * MINUTE_MS
LAST_DEAL_MS = 2 * MINUTE_MS
BREAK_MS = 20_000

Stage = Literal["seating", "playing", "last_deal", "break", "over"]
"""A round goes through the first four. People find their tables and agree signs while "seating"."""


@dataclass(frozen=True, slots=True)
class Tournament:
    rounds_planned: int = 0
    round_ms: float = 0.0
    time_left_ms: float = 0.0
    """What remains of the minutes that the host gave it."""
    fixed_pairs: bool = False
    entrants: tuple[PersonId, ...] = ()
    """Everyone who has been seated, in order of entry."""
    rounds: tuple[Round, ...] = ()
    sittings: tuple[str, ...] = ()
    """The ids of the sittings at which its matches were played. The results are stored by these."""
    in_final: bool = False
    stage: Stage = "break"
    stage_left_ms: float | None = 0.0
    """None while the final is played, since that has no time limit."""

    @property
    def is_final_next(self) -> bool:
        """Rounds are left out if the earlier ones took so long that the final would not fit."""
        has_time = self.time_left_ms >= self.round_ms + FINAL_MS
        is_cut_short = len(self.rounds) >= FEWEST_ROUNDS and not has_time
        return len(self.rounds) >= self.rounds_planned or is_cut_short

    def at(self, stage: Stage) -> "Tournament":
        lengths_ms: dict[Stage, float | None] = {
            "seating": SEATING_MS,
            "playing": None if self.in_final else self.round_ms,
            "last_deal": LAST_DEAL_MS,
            "break": BREAK_MS,
            "over": None,
        }
        return replace(self, stage=stage, stage_left_ms=lengths_ms[stage])

    def later_by(self, ms: float) -> "Tournament":
        left_ms = None if self.stage_left_ms is None else max(self.stage_left_ms - ms, 0.0)
        return replace(self, stage_left_ms=left_ms, time_left_ms=self.time_left_ms - ms)


def plan(minutes: int, fixed_pairs: bool) -> Tournament:
    """As many rounds as fit before the final. With little time, the rounds are shorter."""
    for_rounds_ms = minutes * MINUTE_MS - FINAL_MS
    rounds = max(for_rounds_ms // (ROUND_MS + CHANGEOVER_MS), FEWEST_ROUNDS)
    fitting_ms = (for_rounds_ms // rounds - CHANGEOVER_MS) // MINUTE_MS * MINUTE_MS
    round_ms = min(max(fitting_ms, SHORTEST_ROUND_MS), ROUND_MS)
    return Tournament(rounds, round_ms, minutes * MINUTE_MS, fixed_pairs)


def differences(matches: Iterable[Played]) -> dict[PersonId, int]:
    """Each person's points, less those of the best other pair, summed over their matches."""
    sums = Counter[PersonId]()
    for each in matches:
        others = each.scores[: each.side] + each.scores[each.side + 1 :]
        sums[each.person] += each.scores[each.side] - max(others)
    return dict(sums)


def standings(everyone: Iterable[Totals], difference: Mapping[PersonId, int]) -> Standings:
    """By matches won, then points difference, then right calls."""
    return ranked(everyone, lambda t: (-t.wins, -difference.get(t.person, 0), -t.right_calls))


def best_four(in_order: Sequence[PersonId]) -> tuple[Pair, Pair]:
    """The first plays with the fourth, and the second with the third."""
    first, second, third, fourth = with_bots(in_order[:4])
    return (first, fourth), (second, third)


def best_two_pairs(in_order: Sequence[PersonId], last_round: Round) -> tuple[Pair, Pair]:
    """Only a pair of two people who are both here counts. With too few, the best four play."""
    whole = [pair for pair in pairs_in(last_round) if set(pair) <= set(in_order)]
    whole.sort(key=lambda pair: sum(map(in_order.index, pair)))
    return (whole[0], whole[1]) if len(whole) >= 2 else best_four(in_order)
