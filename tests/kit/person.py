"""A model of a person playing Kems. It has a bot's interface, and none of a bot's code.

It sees only its own screen, and only when it glances at it. Whatever it then decides, the finger
lands 250 to 500 ms later and cannot be stopped. It taps twice, jumps the grip and calls wrongly.
"""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from random import Random

from kems.engine.game import PlayOn
from kems.engine.kems import actions as do
from kems.engine.kems.cards import Card, has_four_alike, rank, rank_counts
from kems.engine.kems.outcomes import KemsEvent
from kems.engine.kems.round_state import Placement
from kems.engine.kems.state import GestureName
from kems.engine.kems.view import KemsView, MatchView, OwnView, PlayView

Span = tuple[float, float]

FINGER_MS = (250, 500)
GLANCE_MS = (100, 300)
SECOND_TAP_MS = (80, 220)
FOLLOW_UP_MS = (300, 700)
VERDICT_MS = 600
BUTTON_MS = (500, 2_000)
SIGN_MS, SIGN_AGAIN_MS, BETWEEN_GESTURES_MS = (700, 2_000), (2_500, 5_000), 900


@dataclass(frozen=True)
class Temper:
    think_ms: Span
    """From a card's showing until the decision. The finger's way comes on top."""
    spots_sign: float = 0.6
    minds_sweep: float = 0.5
    """The chance of noticing that a card of a rank in its hand was swept."""
    marks: float = 0.6
    double_taps: float = 0.1
    false_starts: float = 0.03
    hunches: float = 0.01
    """The chance of a call, right or wrong, on seeing someone take a card or make a face."""
    fumbles: float = 0.01
    """The chance of going for a card that it has no use for, even with four alike in hand."""
    passes: float = 0.0
    finger_ms: Span = FINGER_MS
    """From a decision until the finger lands."""


QUICK, STEADY = Temper(think_ms=(200, 900)), Temper(think_ms=(500, 1_500))
NEWCOMER = Temper(think_ms=(1_100, 2_000), spots_sign=0.5, minds_sweep=0.3, marks=0.2)


class Person:
    def __init__(self, temper: Temper, seed: object) -> None:
        self._temper, self._rng = temper, Random(f"person/{seed}")
        self._view: KemsView | None = None
        self._fingers: list[tuple[float, int, object]] = []
        self._order = count()
        self._glance_ms = self._free_ms = 0.0
        self._new_round()

    def see(self, view: KemsView, events: tuple[KemsEvent, ...], now_ms: float) -> None:
        before, self._view = self._view, view
        if view.match is None or view.own is None:
            return
        for event in events:
            if event.kind == "deal":
                self._new_round()
            elif event.kind == "sweep" and before and before.match and before.match.play:
                self._saw_sweep(before.match.play)
            elif event.seat is not None and event.seat != view.own.seat:
                self._saw(event, view.match, view.own, max(now_ms, event.reveal_ms or 0))

    def wake_ms(self) -> float:
        return min(self._glance_ms, self._fingers[0][0] if self._fingers else self._glance_ms)

    def act(self, now_ms: float) -> object | None:
        if self._fingers and self._fingers[0][0] <= now_ms:
            return heappop(self._fingers)[2]
        self._glance_ms = now_ms + self._rng.uniform(*GLANCE_MS)
        view = self._view
        if view and view.match and view.own and now_ms >= self._free_ms:
            self._glance(view, view.match, view.own, now_ms)
        return None

    def _new_round(self) -> None:
        self._dead_ranks: set[str] = set()
        self._decided_ms: dict[int, float] = {}
        self._fancied: set[int] = set()
        self._partners_gestures: list[GestureName] = []
        self._urge: tuple[float, do.Call] | None = None
        self._sign_ms: float | None = None
        self._grip_ms: float | None = None

    def _saw_sweep(self, play: PlayView) -> None:
        swept = [rank(each.card) for each in play.slots if each]
        self._dead_ranks.update(each for each in swept if self._does(self._temper.minds_sweep))

    def _saw(self, event: KemsEvent, match: MatchView, own: OwnView, shown_ms: float) -> None:
        assert event.seat is not None
        is_partner = (event.seat - own.seat) % len(match.scores) == 0
        sure = False
        if is_partner and event.gesture:
            self._partners_gestures.append(event.gesture)
            made = tuple(self._partners_gestures[-len(own.sign.gestures) :])
            sure = made == own.sign.gestures and self._does(self._temper.spots_sign)
        if sure or (event.kind in ("take", "gesture") and self._does(self._temper.hunches)):
            ours = do.Call("double" if has_four_alike(own.hand) else "games")
            call = ours if is_partner else do.Call("counter", event.seat)
            self._urge = self._urge or (shown_ms + self._rng.uniform(*self._temper.think_ms), call)

    def _glance(self, view: KemsView, match: MatchView, own: OwnView, now_ms: float) -> None:
        play = match.play
        if match.pause:
            self._press(PlayOn(), now_ms + self._rng.uniform(*BUTTON_MS))
        elif play is None:
            if view.stage != "match_over" and not match.seats[own.seat].ready:
                self._press(do.Ready(own.sign_version), now_ms + self._rng.uniform(*BUTTON_MS))
        elif own.hold:
            self._press(do.Discard(own.hold.placement, self._spare(own.hand)), now_ms)
        elif self._urge and self._urge[0] <= now_ms:
            self._call(self._urge[1], view.settings.pace == "relaxed", now_ms)
        elif play.grip_ms is None:
            if match.dealer == own.seat:
                self._press(do.Grip(), now_ms + self._rng.uniform(*BUTTON_MS))
        elif not self._signs(own, now_ms):
            self._look_at_cards(play, play.grip_ms, own, now_ms)

    def _call(self, call: do.Call, needs_two_touches: bool, now_ms: float) -> None:
        self._urge = None
        if needs_two_touches and call.accused is not None:
            now_ms = self._press(do.Aim(call.accused), now_ms) + self._rng.uniform(*FOLLOW_UP_MS)
        self._press(call, now_ms)

    def _signs(self, own: OwnView, now_ms: float) -> bool:
        if not has_four_alike(own.hand):
            self._sign_ms = None
            return False
        self._sign_ms = self._sign_ms or now_ms + self._rng.uniform(*SIGN_MS)
        if now_ms < self._sign_ms:
            return False
        self._sign_ms = now_ms + self._rng.uniform(*SIGN_AGAIN_MS)
        for number, gesture in enumerate(own.sign.gestures):
            self._press(do.Gesture(gesture), now_ms + number * BETWEEN_GESTURES_MS)
        return True

    def _look_at_cards(self, play: PlayView, grip_ms: float, own: OwnView, now_ms: float) -> None:
        shown = [each for each in play.slots if each and each.reveal_ms <= now_ms]
        if now_ms < grip_ms:
            jumps = grip_ms != self._grip_ms and grip_ms - now_ms < 2 * FINGER_MS[1]
            if jumps and shown:
                self._grip_ms = grip_ms
                if self._does(self._temper.false_starts):
                    self._take(self._rng.choice(shown), own, now_ms)
            return
        for each in shown:
            if each.id not in self._decided_ms:
                opened_ms = max(each.reveal_ms, grip_ms)
                self._decided_ms[each.id] = opened_ms + self._rng.uniform(*self._temper.think_ms)
                if self._does(self._temper.fumbles):
                    self._fancied.add(each.id)
        decided = [each for each in shown if self._decided_ms[each.id] <= now_ms]
        wanted = [
            each for each in decided if each.id in self._fancied or self._gain(each.card, own) > 0
        ]
        if wanted:
            self._take(max(wanted, key=lambda each: self._gain(each.card, own)), own, now_ms)
        elif decided == shown and not own.passed and self._does(self._temper.passes):
            self._press(do.Pass(), now_ms)

    def _take(self, placement: Placement, own: OwnView, now_ms: float) -> None:
        self._fancied.discard(placement.id)
        spare = self._spare(own.hand, placement.card)
        if self._does(self._temper.marks):
            self._press(do.Take(placement.id, spare), now_ms)
            return
        # The second touch follows without a look at who got the card.
        down_ms = self._press(do.Take(placement.id), now_ms) + self._rng.uniform(*FOLLOW_UP_MS)
        self._land(do.Discard(placement.id, spare), down_ms)

    def _gain(self, card: Card, own: OwnView) -> float:
        hand = (*own.hand, card)
        return self._worth(card, hand) - self._worth(self._spare(own.hand, card), own.hand)

    def _spare(self, hand: tuple[Card, ...], coming: Card | None = None) -> Card:
        others = [card for card in hand if coming is None or rank(card) != rank(coming)]
        return min(others, key=lambda card: self._worth(card, hand))

    def _worth(self, card: Card, hand: tuple[Card, ...]) -> int:
        """How many of that rank the hand holds, or none if the rank can no longer make four."""
        return 0 if rank(card) in self._dead_ranks else rank_counts(hand)[rank(card)]

    def _press(self, action: object, decided_ms: float) -> float:
        lands_ms = decided_ms + self._rng.uniform(*self._temper.finger_ms)
        self._land(action, lands_ms)
        if self._does(self._temper.double_taps):
            self._land(action, lands_ms + self._rng.uniform(*SECOND_TAP_MS))
        return lands_ms

    def _land(self, action: object, at_ms: float) -> None:
        heappush(self._fingers, (at_ms, next(self._order), action))
        self._free_ms = max(self._free_ms, at_ms + VERDICT_MS)

    def _does(self, chance: float) -> bool:
        return self._rng.random() < chance
