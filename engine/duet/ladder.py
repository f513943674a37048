"""The steps of difficulty, and the group's best result on each."""

from collections.abc import Iterable
from dataclasses import dataclass

from kems.engine.duet.key import AGENTS


@dataclass(frozen=True, slots=True)
class DuetLimits:
    turns: int
    mistakes: int
    """How many turns may end on a bystander. Each one past that costs two turns."""


# Results are saved with their step's number, so a new step goes at the end.
LADDER = {
    1: DuetLimits(11, 11),
    2: DuetLimits(10, 10),
    3: DuetLimits(9, 9),
    4: DuetLimits(9, 4),
    5: DuetLimits(8, 4),
    6: DuetLimits(8, 2),
    7: DuetLimits(7, 2),
    8: DuetLimits(7, 1),
    9: DuetLimits(6, 1),
    10: DuetLimits(6, 0),
}
USUAL_STEP = 3


@dataclass(frozen=True, slots=True)
class DuetScore:
    """One finished game. The fields are in the order in which a result's `scores` holds them."""

    found: int
    step: int
    turns: int
    """The turns used. Sudden death counts as one more than the step allows."""
    mistakes: int

    @property
    def is_win(self) -> bool:
        return self.found == AGENTS

    @property
    def merit(self) -> tuple[int, ...]:
        """More agents is better. Wins are then parted by fewer turns, and by fewer mistakes."""
        return (self.found, -self.turns, -self.mistakes) if self.is_win else (self.found,)


Bests = tuple[DuetScore, ...]


def bests_of(scores: Iterable[DuetScore]) -> Bests:
    """The best on each step that has been played, the lowest step first."""
    best = {score.step: score for score in sorted(scores, key=lambda score: score.merit)}
    return tuple(best[step] for step in LADDER if step in best)


def best_on(bests: Bests, step: int) -> DuetScore | None:
    return next((best for best in bests if best.step == step), None)


def proposed_step(bests: Bests) -> int:
    """The step above the highest that the group has won."""
    won = [best.step for best in bests if best.is_win]
    return min(max(won) + 1, len(LADDER)) if won else USUAL_STEP
