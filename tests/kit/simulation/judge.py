"""Scores every call afresh, by the true time of each touch and the hands as they stood then.

It watches the rules from outside, through the functions that the table calls, and goes by the
world's clock, which no phone or server knows. It gives its findings when the party is over, since
a touch that is still on its way can change what an earlier instant looked like.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import inf
from typing import Any

from kems.engine.game import Actor, Game, Moment, Step
from kems.engine.kems.actions import Aim, Call, Reach, Take
from kems.engine.kems.round_state import JudgedCall, Seat
from kems.engine.kems.state import KemsState
from kems.engine.kems.timing import SAME_TIME_MS
from tests.kit.simulation.promises import require

CLOCK_ERROR_MS = 60
"""On these links, and just after a phone wakes, a stamp can be this far off."""
LATE_MS = 500
PROMPT_MS = 100

HARD_CASES = (
    "a call arrived after a later touch was played",
    "a call arrived after the hand that it named had made four",
    "a call arrived after the hand that it named had broken four",
    "a right call arrived after a later wrong one",
    "a call arrived after a pause or restart had begun",
    "a call was touched between a pause and its grip",
    "two calls were touched within half a second",
    "a take that made or broke four arrived after a later call",
    "a false start arrived after the grip",
    "the first finger on a card arrived after it was given away",
    "a finger lost a race by 150 to 500 ms",
    "a motgames counted from its first touch",
    "a slip was taken back",
    "a pause began while someone held five",
)


@dataclass
class _Call:
    verdict: JudgedCall
    at_ms: float
    taken_back: bool = False


@dataclass
class _Round:
    """All times are the world's."""

    fours: list[list[tuple[float, bool]]]
    """For each seat: whether it held four alike, from each instant at which that changed."""
    is_kemps: bool
    calls: list[_Call] = field(default_factory=list)
    takes: dict[int, float] = field(default_factory=dict)
    """When the finger that got each placement landed."""
    closed: list[list[float]] = field(default_factory=list)
    """The spans in which calls were closed: from the deal and each pause, until the grip."""

    def held_four(self, seat: int, at_ms: float) -> bool:
        return [held for ms, held in self.fours[seat] if ms <= at_ms][-1]

    def was_closed(self, at_ms: float, margin_ms: float = 0) -> bool:
        return any(start + margin_ms < at_ms < end - margin_ms for start, end in self.closed)


class Judge:
    def __init__(self, now_ms: Callable[[], float], table_lag_ms: Callable[[], float]) -> None:
        """`table_lag_ms` tells how far the table's clock is behind the world's."""
        self.seen = Counter[str]()
        self.touched_ms: float | None = None
        """Set while an ask comes in: when its finger really landed."""
        self.drawn_ms: dict[int | None, float] = {}
        """With eyes up: when the table screen first drew each placement."""
        self._now_ms, self._table_lag_ms = now_ms, table_lag_ms
        self._touches: dict[int, tuple[object, float]] = {}
        self._claimed_ms: dict[int, float] = {}
        self._rounds: list[_Round] = []
        self._scores: list[int] = []
        self._played_ms = -inf

    def watching(self, game: Game[KemsState]) -> Game[KemsState]:
        def reveal_of(state: KemsState, action: object) -> float | None:
            at_ms = self._now_ms() if self.touched_ms is None else self.touched_ms
            self._touches[id(action)] = (action, at_ms)
            return game.reveal_of(state, action)

        def apply(state: KemsState, actor: Actor, action: Any, moment: Moment) -> Step[KemsState]:
            step = game.apply(state, actor, action, moment)
            _, at_ms = self._touches.pop(id(action), (None, self._now_ms()))
            if (seat := state.seat_of(actor.player)) is not None and self._rounds:
                self._weigh_touch(state, seat, action, step, at_ms)
            return self._note(state, step, at_ms)

        def expire(state: KemsState, moment: Moment) -> Step[KemsState]:
            return self._note(
                state, game.expire(state, moment), moment.at_ms + self._table_lag_ms()
            )

        def now(rule: Callable[..., Step[KemsState]]) -> Callable[..., Step[KemsState]]:
            return lambda state, *rest: self._note(state, rule(state, *rest), self._now_ms())

        watched = replace(game, reveal_of=reveal_of)
        vars(watched).update(
            apply=apply, expire=expire, seat=now(game.seat), interrupt=now(game.interrupt)
        )
        return watched

    def give_findings(self) -> None:
        for played in self._rounds:
            calls = sorted(played.calls, key=lambda call: call.at_ms)
            for call in calls:
                self._check_call(played, call)
            ended_ms = min((call.at_ms for call in calls if call.verdict.points > 0), default=inf)
            standing = [call for call in calls if not call.taken_back]
            require(all(c.at_ms <= ended_ms for c in standing), "a right call voids what follows")
            for earlier, later in pairwise(standing):
                apart_ms = later.at_ms - earlier.at_ms + CLOCK_ERROR_MS
                require(apart_ms > SAME_TIME_MS, "of two calls at the same time, one counts")

    def _check_call(self, played: _Round, call: _Call) -> None:
        require(not played.was_closed(call.at_ms, CLOCK_ERROR_MS), "no call counts before a grip")
        seat, name, accused = call.verdict.seat, call.verdict.call, call.verdict.accused
        named, stake = _named_by(seat, name, accused, played), 2 if name == "double" else 1
        enough = any if name == "counter" else all
        due = {
            stake if enough(played.held_four(each, at_ms) for each in named) else -stake
            for at_ms in (call.at_ms - CLOCK_ERROR_MS, call.at_ms, call.at_ms + CLOCK_ERROR_MS)
        }
        require(call.verdict.points in due, "a call is scored by the hands at its touch")
        self.seen["calls too close to a swap to judge" if len(due) > 1 else "calls judged"] += 1
        self.seen["right calls"] += call.verdict.points > 0

    def _note(self, before: KemsState, step: Step[KemsState], at_ms: float) -> Step[KemsState]:
        after = step.state
        if after.match.number != before.match.number or not after.match.scores:
            self._scores = [0] * len(after.match.scores)
        if after.round.hands and after.round.number != before.round.number:
            fours = [[(-inf, _has_four(hand))] for hand in after.round.hands]
            self._rounds.append(_Round(fours, after.match.rules == "kemps", closed=[[-inf, inf]]))
        elif after.round.hands and after is not before:
            self._note_round(before, step, at_ms)
        require(list(after.match.scores) == self._scores, "scores equal the calls")
        return step

    def _note_round(self, before: KemsState, step: Step[KemsState], at_ms: float) -> None:
        after, played = step.state, self._rounds[-1]
        self._played_ms = max(self._played_ms, at_ms)
        for seat, hand in enumerate(after.round.hands):
            if _has_four(hand) != played.fours[seat][-1][1]:
                played.fours[seat].append((at_ms, _has_four(hand)))
        if (
            before.layout.grip_ms is not None
            and after.layout.grip_ms is None
            and after.layout.slots
        ):
            # A pause begins when the table has it: until then no screen can show it.
            played.closed.append([self._now_ms(), inf])
            self.seen["a pause began while someone held five"] += bool(after.round.holds)
        if after.layout.grip_ms is not None:
            for span in played.closed:
                span[1] = min(span[1], after.layout.grip_ms + self._table_lag_ms())
        for verdict in filter(None, (getattr(event, "verdict", None) for event in step.events)):
            played.calls.append(_Call(verdict, self._claimed_ms[verdict.seat]))
            self._score(verdict, played.is_kemps)
        wrong = [call for call in played.calls if call.verdict.points < 0]
        for call, penalty in zip(reversed(wrong), reversed(after.round.penalties), strict=False):
            if penalty.taken_back and not call.taken_back:
                call.taken_back = True
                self._scores[call.verdict.seat % len(self._scores)] -= call.verdict.points
                self.seen["a slip was taken back"] += not step.events

    def _score(self, verdict: JudgedCall, is_kemps: bool) -> None:
        """In Kemps a right call gives letters to the others, or to the pair that was caught."""
        teams = len(self._scores)
        own = verdict.seat % teams
        if not is_kemps or verdict.points < 0:
            self._scores[own] += verdict.points
        elif verdict.accused is not None:
            self._scores[verdict.accused % teams] -= verdict.points
        else:
            self._scores = [s - verdict.points * (n != own) for n, s in enumerate(self._scores)]

    def _weigh_touch(
        self, state: KemsState, seat: Seat, action: object, step: Step[KemsState], at_ms: float
    ) -> None:
        if isinstance(action, Take):
            self._weigh_take(state, seat, action, step, at_ms)
        elif isinstance(action, Reach) and step.refusal is None:
            placement = state.layout.slots[action.slot]
            assert placement
            was_drawn = self.drawn_ms.get(placement.id, inf) <= at_ms + CLOCK_ERROR_MS
            require(was_drawn, "a corner takes only a card that the table screen had drawn")
            self.seen["cards taken with eyes up"] += 1
            self._weigh_take(state, seat, Take(placement.id, action.give), step, at_ms)
        elif isinstance(action, Call | Aim):
            aimed = state.claim_of(seat)
            if aimed and aimed.is_aim and action == Call("counter", aimed.verdict.accused):
                self.seen["a motgames counted from its first touch"] += 1
                return
            if step.refusal is None:
                self._claimed_ms[seat] = at_ms
            self._count_hard_calls(seat, action, at_ms)

    def _weigh_take(
        self, state: KemsState, seat: Seat, take: Take, step: Step[KemsState], at_ms: float
    ) -> None:
        played, code = self._rounds[-1], step.refusal and step.refusal.code
        grip_ms = (state.layout.grip_ms or inf) + self._table_lag_ms() - state.head_start_ms(seat)
        is_on_table = any(each and each.id == take.placement for each in state.layout.slots)
        if is_on_table and at_ms < grip_ms - CLOCK_ERROR_MS:
            require(code, "a false start wins nothing")
            self.seen["a false start arrived after the grip"] += self._now_ms() > grip_ms + LATE_MS
        if code is None:
            played.takes[take.placement] = at_ms
        elif (winners_ms := played.takes.get(take.placement)) is not None:
            # A card shown late earns credit, so only a far earlier finger is surely the first.
            was_first = at_ms < winners_ms - LATE_MS - CLOCK_ERROR_MS
            require(not (was_first and code == "beaten"), "the first finger is not called beaten")
            self.seen["the first finger on a card arrived after it was given away"] += was_first
            self.seen["a finger lost a race by 150 to 500 ms"] += 150 < at_ms - winners_ms < 500
        if is_on_table and state.stage == "play" and any(c.at_ms > at_ms for c in played.calls):
            card = next(p.card for p in state.layout.slots if p and p.id == take.placement)
            hand = state.round.hands[seat]
            changes = _has_four(hand) != _has_four((*(c for c in hand if c != take.give), card))
            self.seen["a take that made or broke four arrived after a later call"] += changes

    def _count_hard_calls(self, seat: int, call: Call | Aim, at_ms: float) -> None:
        played = self._rounds[-1]
        name = call.call if isinstance(call, Call) else "counter"
        named = _named_by(seat, name, call.accused, played)
        since = [held for each in named for ms, held in played.fours[each] if ms > at_ms]
        is_right = all(played.held_four(each, at_ms) for each in named)
        others = [each for each in played.calls if each.verdict.seat != seat]
        cases = {
            "a call arrived after a later touch was played": self._played_ms > at_ms + PROMPT_MS,
            "a call arrived after the hand that it named had made four": True in since,
            "a call arrived after the hand that it named had broken four": False in since,
            "a right call arrived after a later wrong one": is_right
            and any(each.at_ms > at_ms and each.verdict.points < 0 for each in others),
            "a call arrived after a pause or restart had begun": played.closed[-1][0] > at_ms,
            "a call was touched between a pause and its grip": played.was_closed(at_ms)
            and at_ms > played.closed[0][1],
            "two calls were touched within half a second": any(
                abs(each.at_ms - at_ms) <= SAME_TIME_MS for each in others
            ),
        }
        self.seen.update(case for case, came_up in cases.items() if came_up)


def _named_by(seat: int, call: str, accused: int | None, played: _Round) -> list[int]:
    seats = len(played.fours)
    named = [(seat + seats // 2) % seats if accused is None else accused]
    if accused is not None and played.is_kemps:
        return [accused, (accused + seats // 2) % seats]
    return [*named, seat] if call == "double" else named


def _has_four(hand: tuple[str, ...]) -> bool:
    ranks = [card[0] for card in hand]
    return any(ranks.count(rank) == 4 for rank in ranks)
