"""A bot's play of the cards: grip, swap, pass and sweep."""

from random import Random

from kems.engine.kems.actions import Discard, Grip, Pass, Sweep, Take
from kems.engine.kems.bot_levels import VERDICT_MS, Skill
from kems.engine.kems.bot_memory import SWEPT, CardMemory, revealed
from kems.engine.kems.cards import Card, Hand, has_four_alike, rank, rank_counts
from kems.engine.kems.state import Placement
from kems.engine.kems.view import OwnView, PlayView

GRIP_BEAT_MS = (900, 1_600)
SWEEP_PATIENCE_MS = 8_000

WORTH = (0.0, 1.0, 4.0, 12.0, 100.0)  # of holding so many of one rank
HELD_ELSEWHERE = 0.5  # what is left of that for each card of the rank in another hand
LEAST_GAIN = 0.3


class Collector:
    def __init__(self, skill: Skill, rng: Random, memory: CardMemory, deals: bool) -> None:
        self._skill, self._rng, self._memory, self._deals = skill, rng, memory, deals
        self._grip_ms: float | None = None
        self._noticed_ms: dict[int, float] = {}
        self._overlooked: set[int] = set()
        self._free_ms = 0.0
        self.due_ms: float | None = None

    def see(self, play: PlayView, now_ms: float) -> None:
        if play.grip_ms != self._grip_ms:
            self._grip_ms, self.due_ms = play.grip_ms, None
            self._noticed_ms, self._overlooked = {}, set()
        if play.grip_ms is None:
            if self._deals and play.slots and self.due_ms is None:
                self.due_ms = now_ms + self._rng.uniform(*GRIP_BEAT_MS)
            return
        landed = [each for each in play.slots if each and each.id not in self._noticed_ms]
        if not landed:
            return
        shown_ms = max(now_ms, play.grip_ms, *(each.reveal_ms for each in landed))
        noticed_ms = shown_ms + self._rng.uniform(*self._skill.pace.card_ms)
        for each in landed:
            self._noticed_ms[each.id] = noticed_ms
            if self._rng.random() >= self._skill.spots_card:
                self._overlooked.add(each.id)
        look_ms = max(noticed_ms, self._free_ms)
        self.due_ms = look_ms if self.due_ms is None else min(self.due_ms, look_ms)

    def act(self, play: PlayView, own: OwnView, now_ms: float) -> object | None:
        self.due_ms = None
        action = Grip() if play.grip_ms is None else self._move(play, own, now_ms)
        if action is not None:
            busy_ms = self._rng.uniform(*self._skill.pace.card_ms) if type(action) is Take else 0
            # Looking again is also how it finds out about a refusal.
            self.due_ms = self._free_ms = now_ms + max(VERDICT_MS, busy_ms)
        return action

    def _move(self, play: PlayView, own: OwnView, now_ms: float) -> object | None:
        if own.hold:
            return Discard(own.hold.placement, self._least_missed(own.hand, own.seat)[1])
        if play.sweep_due:
            return None
        table = revealed(play.slots, now_ms)
        noticed = [each for each in table if self._noticed_ms[each.id] <= now_ms]
        if take := self._best_take(noticed, own):
            return take
        coming_ms = [
            self._noticed_ms[each.id] for each in play.slots if each and each not in noticed
        ]
        if coming_ms:
            self.due_ms = min(coming_ms)
            return None
        if not own.passed:
            return Pass()
        return self._hurry_up(play, now_ms) if self._deals else None

    def _best_take(self, table: list[Placement], own: OwnView) -> Take | None:
        if has_four_alike(own.hand):
            return None
        best, best_gain = None, LEAST_GAIN
        held = rank_counts(own.hand)
        for placement in table:
            wanted = rank(placement.card)
            if placement.id in self._overlooked and held[wanted] < 2:
                continue
            gain = self._worth_of_last(wanted, held[wanted] + 1, own.seat)
            if gain > best_gain:
                others = tuple(card for card in own.hand if rank(card) != wanted)
                loss, give = self._least_missed(others, own.seat)
                if gain - loss > best_gain:
                    best, best_gain = Take(placement.id, give), gain - loss
        return best

    def _hurry_up(self, play: PlayView, now_ms: float) -> Sweep | None:
        """As dealer, start the countdown when somebody neither takes nor passes."""
        patience_ms = max(self._noticed_ms.values(), default=now_ms) + SWEEP_PATIENCE_MS
        if now_ms < patience_ms:
            self.due_ms = patience_ms
            return None
        return Sweep() if play.countdown_ms is None else None

    def _least_missed(self, cards: Hand, seat: int) -> tuple[float, Card]:
        held = rank_counts(cards)
        losses = ((self._worth_of_last(rank(card), held[rank(card)], seat), card) for card in cards)
        return min(losses, key=lambda loss: loss[0])

    def _worth_of_last(self, wanted: str, count: int, seat: int) -> float:
        """What the last of `count` cards of a rank adds to a hand. A dead rank adds nothing."""
        elsewhere = [place for place in self._memory.places_of(wanted) if place != seat]
        if SWEPT in elsewhere:
            return 0.0
        return (WORTH[count] - WORTH[count - 1]) * HELD_ELSEWHERE ** len(elsewhere)
