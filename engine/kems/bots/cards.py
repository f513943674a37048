"""A bot's play of the cards: grip, swap and pass."""

from random import Random

from kems.engine.kems.actions import Discard, Grip, Pass, Take
from kems.engine.kems.bots.levels import VERDICT_MS, Skill
from kems.engine.kems.bots.memory import SWEPT, CardMemory, revealed
from kems.engine.kems.cards import Card, Hand, has_four_alike, rank, rank_counts
from kems.engine.kems.round_state import Placement, Seat
from kems.engine.kems.view import OwnView, PlayView

GRIP_BEAT_MS = (900, 1_600)
REACH_MS = 300  # In this last part of a reaction, the finger can no longer be stopped.

WORTH = (0.0, 1.0, 4.0, 12.0, 100.0)  # The worth of holding 0 to 4 cards of one rank.
HELD_ELSEWHERE = 0.5  # The worth is multiplied by this for each card of the rank in another hand.
LEAST_GAIN = 0.3
MOST_SPARED = WORTH[1]  # The most worth that a bot gives up for a card that is no use to it.


class Collector:
    def __init__(self, skill: Skill, rng: Random, memory: CardMemory, deals: bool) -> None:
        self._skill, self._rng, self._memory, self._deals = skill, rng, memory, deals
        self._grip_ms: float | None = None
        self._noticed_ms: dict[int, float] = {}
        self._overlooked: set[int] = set()
        self._fancied: int | None = None
        """A card that it will take though it is no use to it: to spoil, or to hide its aim."""
        self._reaching: Take | None = None
        self._free_ms = 0.0
        self.due_ms: float | None = None

    def see(self, play: PlayView, own: OwnView, teams: int, now_ms: float) -> None:
        if play.grip_ms != self._grip_ms:
            self._grip_ms, self.due_ms = play.grip_ms, None
            self._noticed_ms, self._overlooked = {}, set()
            self._fancied = self._reaching = None
        if play.grip_ms is None:
            if self._deals and play.slots and self.due_ms is None:
                self.due_ms = now_ms + self._rng.uniform(*GRIP_BEAT_MS)
            return
        landed = [each for each in play.slots if each and each.id not in self._noticed_ms]
        if not landed:
            return
        shown_ms = max(now_ms, play.grip_ms, *(each.reveal_ms for each in landed))
        noticed_ms = shown_ms + self._rng.uniform(*self._skill.pace.card_ms) - REACH_MS
        if not self._noticed_ms and self._rng.random() < self._skill.meddles:
            self._fancied = self._worth_meddling_with(landed, own, teams)
        for each in landed:
            self._noticed_ms[each.id] = noticed_ms
            if self._rng.random() >= self._skill.spots_card:
                self._overlooked.add(each.id)
        look_ms = max(noticed_ms, self._free_ms)
        self.due_ms = look_ms if self.due_ms is None else min(self.due_ms, look_ms)

    def act(self, play: PlayView, own: OwnView, now_ms: float) -> object | None:
        self.due_ms, take, self._reaching = None, self._reaching, None
        action = take or (Grip() if play.grip_ms is None else self._move(play, own, now_ms))
        if isinstance(action, Take) and not take:
            self._reaching = action
            self.due_ms = self._free_ms = now_ms + REACH_MS
            return None
        if action is not None:
            busy_ms = self._rng.uniform(*self._skill.pace.card_ms) - REACH_MS if take else 0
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
        if take := self._best_take(noticed, own) or self._meddle(noticed, own):
            return take
        coming_ms = [
            self._noticed_ms[each.id] for each in play.slots if each and each not in noticed
        ]
        if coming_ms:
            self.due_ms = min(coming_ms)
            return None
        # It never passes on the last layout, since somebody may still be signing.
        return None if own.passed or not play.stock else Pass()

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

    def _worth_meddling_with(self, table: list[Placement], own: OwnView, teams: int) -> int | None:
        """A card of a rank that an opponent collects, or else one that its partner does not."""

        def spoils(placement: Placement) -> int:
            seats = self._memory.places_of(rank(placement.card))
            if SWEPT in seats:
                return -1
            return sum(-1 if (seat - own.seat) % teams == 0 else 1 for seat in seats)

        best = max(self._rng.sample(table, len(table)), key=spoils)
        return best.id if spoils(best) >= 0 else None

    def _meddle(self, table: list[Placement], own: OwnView) -> Take | None:
        if all(each.id != self._fancied for each in table) or self._fancied is None:
            return None
        placement, self._fancied = self._fancied, None
        loss, give = self._least_missed(own.hand, own.seat)
        is_spare = loss <= MOST_SPARED and not has_four_alike(own.hand)
        return Take(placement, give) if is_spare else None

    def _least_missed(self, cards: Hand, seat: Seat) -> tuple[float, Card]:
        held = rank_counts(cards)
        losses = ((self._worth_of_last(rank(card), held[rank(card)], seat), card) for card in cards)
        return min(losses, key=lambda loss: loss[0])

    def _worth_of_last(self, wanted: str, count: int, seat: Seat) -> float:
        """What the last of `count` cards of a rank adds to a hand. It is 0 if one was swept."""
        elsewhere = [place for place in self._memory.places_of(wanted) if place != seat]
        if SWEPT in elsewhere:
            return 0.0
        return (WORTH[count] - WORTH[count - 1]) * HELD_ELSEWHERE ** len(elsewhere)
