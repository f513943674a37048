"""The game's timeline: arbiter -> rules -> store -> screens.

Touches, bots' moves and timers take their turns on it. Whatever changes is stored before any
screen is told of it.
"""

from dataclasses import dataclass
from math import inf
from typing import Any

from kems.engine.arbiter.queue import Arbiter, Touch
from kems.engine.chance import chance
from kems.engine.game import Actor, Moment, Refusal, Step
from kems.server.messages import Reply, refused
from kems.server.table import publisher
from kems.server.table.asks import Asks
from kems.server.table.bots import Bots
from kems.server.table.room import Room
from kems.server.table.screens import Screen


@dataclass(frozen=True, slots=True)
class Move:
    """A game's action while the arbiter holds it. A bot's has no screen to answer."""

    game: str
    actor: Actor
    action: object
    screen: Screen | None = None
    ask_id: int = 0


class Referee:
    def __init__(self, room: Room, asks: Asks) -> None:
        self._room, self._asks = room, asks
        self.arbiter: Arbiter[Move] = Arbiter(chance(room.ledger.seed, room.ledger.clock_ms))
        self.bots = Bots()
        self._deadline_ms: float | None = None
        self._live = False

    def moment(self, at_ms: float | None = None, touch: Touch[Move] | None = None) -> Moment:
        now_ms = self._room.clock.now_ms
        reveal_ms = float(round(now_ms + self.arbiter.lead_ms(now_ms)))
        if touch:
            blur_ms = touch.blur_ms()
            return Moment(touch.own_ms, reveal_ms, touch.arrived_ms, blur_ms, touch.credit_ms)
        return Moment(now_ms if at_ms is None else at_ms, reveal_ms)

    def is_racing(self, screen: Screen) -> bool:
        return self._live and screen.link in self.arbiter.links

    def waits_for_watermarks(self, now_ms: float) -> bool:
        timer_waits = self._deadline_ms is not None and self._deadline_ms <= now_ms
        return timer_waits or self.arbiter.first() is not None

    def submit(self, move: Move, stamp_ms: float | None = None) -> bool:
        """Queue a move unless it is stale, and probe the phones that might still beat it."""
        room, link = self._room, move.screen.link if move.screen else None
        reacts_to_ms = room.game.reveal_of(room.state, move.action)
        touch = self.arbiter.submit(move, room.clock.now_ms, link, stamp_ms, reacts_to_ms)
        if touch is None:
            return False
        needed = dict(self.arbiter.probes(touch))
        for screen in room.screens:
            if screen.present and screen.link in needed:
                probe_ms = touch.at_ms if needed[screen.link] == inf else needed[screen.link]
                publisher.pulse(room, screen, self._live, round(probe_ms, 1))
        return True

    def release(self) -> float:
        """Apply every touch and timer whose turn has come, and tell when the next one's will."""
        patient_ms = self.arbiter.patient_ms(self._room.clock.now_ms)
        while True:
            touch, deadline_ms = self.arbiter.first(), self._deadline_ms
            if deadline_ms is not None and (touch is None or deadline_ms <= touch.at_ms):
                if (due_ms := self.arbiter.timer_due_ms(deadline_ms)) > patient_ms:
                    return due_ms
                self._expire(deadline_ms)
            elif touch is None:
                return inf
            elif (due_ms := self.arbiter.touch_due_ms(touch)) > patient_ms:
                return due_ms
            else:
                self._play(self.arbiter.release_first())

    def commit(self, step: Step[Any], must_save: bool = False) -> None:
        room = self._room
        room.state = step.state
        if must_save or room.record.is_unsaved():
            room.save()
        game, state, phones = room.game, room.state, room.screens.phones()
        self._deadline_ms, self._live = game.deadline(state), game.tempo(state) == "live"
        self.arbiter.links = [phones[each].link for each in game.seated(state) if each in phones]
        if step.reveal_ms is not None:
            self.arbiter.announce(step.reveal_ms, room.clock.stamp(), step.notice_ms)
        publisher.publish(room, step.events)
        self.bots.show(game, state, room.ledger, step.events, room.clock.now_ms)

    def _expire(self, deadline_ms: float) -> None:
        room = self._room
        step = room.game.expire(room.state, self.moment(deadline_ms))
        if step.state is room.state:  # it would fire for ever, and hang every table
            raise RuntimeError("A timer ran out and changed nothing.")
        self.commit(step)

    def _play(self, touch: Touch[Move]) -> None:
        move = touch.action
        if move.screen is None:
            self._apply(touch)
            return
        self._asks.settle(move.screen.device, move.ask_id)
        refusal: Refusal | None = refused("server_error")
        try:
            refusal = self._apply(touch)
        finally:
            publisher.reply(self._room, move.screen, Reply(move.ask_id, refusal))

    def _apply(self, touch: Touch[Move]) -> Refusal | None:
        room, move = self._room, touch.action
        if move.game != room.ledger.party.game:
            return refused("not_now")
        step = room.game.apply(room.state, move.actor, move.action, self.moment(touch=touch))
        # A bot learns that it was refused only by being shown the table again.
        if step.state is not room.state or step.events or not (step.refusal and move.screen):
            self.commit(step, must_save=step.refusal is None)
        return step.refusal
