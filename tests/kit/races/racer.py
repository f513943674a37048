"""A phone in a race, on any back end: it shows cards as a page does, and notes its verdicts."""

from collections.abc import Callable
from typing import Any

from kems.engine.kems.round_state import Placement
from kems.engine.kems.timing import EMPTY_PLACE_MS
from kems.server.tables.messages import Reply, View
from tests.kit.handset import Handset
from tests.kit.races.race import Race, Touch

USUAL_FPS = 60

OnShown = Callable[[float, float], None]
"""Takes the time of the card's frame, and how long the page had held the card back."""


class Racer(Handset):
    half_trip_ms = 0.0
    """Its link's true usual delay, where that is known."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.frame_ms = round(1000 / USUAL_FPS)
        self.unanswered: dict[int | None, tuple[Race, Touch]] = {}
        """Its touches that await a verdict, by the id of the ask."""
        self.shown: dict[int, tuple[float, float]] = {}
        """For each placement that it has shown, what `OnShown` takes."""
        self._announced: set[int] = set()
        self._awaited: dict[int, OnShown] = {}

    def when_shown(self, card: Placement, act: OnShown) -> None:
        if card.id in self.shown:
            act(*self.shown[card.id])
        else:
            self._awaited[card.id] = act

    def on_view(self, view: View) -> None:
        self.views = [view]
        play, now_ms = view.game.match and view.game.match.play, self.timeline.now_ms
        for card in play.slots if play and play.grip_ms is not None else ():
            if card and card.id not in self._announced:
                self._announced.add(card.id)
                reveal_ms = max(card.reveal_ms, play.grip_ms)
                # A phone leaves the place empty for a while before it shows a discard.
                notice_ms = EMPTY_PLACE_MS if reveal_ms > play.grip_ms else 0
                due_ms = max(now_ms + notice_ms, self.world_ms(reveal_ms))
                self.timeline.at(
                    due_ms, self._next_frame, self._show, card, reveal_ms, due_ms - now_ms
                )

    def on_reply(self, reply: Reply) -> None:
        if reply.id not in self.unanswered:
            super().on_reply(reply)
            return
        race, touch = self.unanswered.pop(reply.id)
        if reply.refusal:
            race.refused += 1
        elif race.winner is None:
            race.decided_ms, race.winner = self.timeline.now_ms, touch

    def _next_frame(self, act: Callable[..., None], *args: Any) -> None:
        act(*args)

    def _show(self, card: Placement, reveal_ms: float, held_back_ms: float) -> None:
        self.draw(reveal_ms)
        self.shown[card.id] = self.timeline.now_ms, held_back_ms
        if act := self._awaited.pop(card.id, None):
            act(*self.shown[card.id])
