"""One live table: ask -> arbiter -> rules -> store -> one view per screen.

Whatever changes is stored before any screen is told of it. The table reads time and reaches
screens only through its house, so sockets, tests and benchmarks all drive this same object.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any, Protocol

from kems.engine.arbiter.link import Link
from kems.engine.arbiter.queue import Arbiter, Touch
from kems.engine.chance import chance
from kems.engine.game import Actor, Game, Moment, Refusal, Step
from kems.engine.games import GAMES
from kems.server.links import Links
from kems.server.messages import Ask, Beat, Order, Reply, Sender, View, Welcome, refused
from kems.server.store import Store
from kems.server.table import commands, orders, seats, views
from kems.server.table.bots import Bots
from kems.server.table.clock import TableClock
from kems.server.table.pulses import next_pulse
from kems.server.table.record import Record
from kems.server.table.screens import Screen, Screens

REVIEW_MS = 1_000.0


class House(Protocol):
    """What a table is given by whatever hosts it."""

    links: Links
    store: Store
    sender: Sender
    clock_ms: Callable[[], float]
    wall_s: Callable[[], float]

    def choose_address(self, ip: str) -> bool: ...

    def open_another_table(self) -> str | None: ...


@dataclass(frozen=True, slots=True)
class Move:
    """A game's action while the arbiter holds it. A bot's has no screen to answer."""

    game: str
    actor: Actor
    action: object
    screen: Screen | None = None
    ask_id: int = 0


class Table:
    def __init__(self, record: Record, house: House) -> None:
        self.record, self.ledger, self.house = record, record.ledger, house
        self.clock = TableClock(house.clock_ms, self.ledger.clock_ms)
        self.screens = Screens(self.ledger)
        self.wake_ms = inf
        """When `tick` is next needed, on the house's clock."""
        self._arbiter: Arbiter[Move] = Arbiter(chance(self.ledger.seed, self.ledger.clock_ms))
        self._bots = Bots()
        self._deadline_ms: float | None = None
        self._review_ms = 0.0
        self._resume()

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.ledger.party.game]

    @property
    def state(self) -> Any:
        return self.record.states[self.ledger.party.game]

    def connect(self, connection: str, device: str, hosts: bool) -> None:
        now_ms = self._now()
        screen = Screen(
            connection, device, hosts, Link(now_ms), self.ledger.last_asks.get(device, 0)
        )
        self.screens.by_connection[connection] = screen
        self.house.sender.send(connection, "welcome", Welcome(screen.last_ask))
        self._regroup()
        self.tick()

    def disconnect(self, connection: str) -> None:
        self._now()
        del self.screens.by_connection[connection]
        self._regroup()
        self.tick()

    def beat(self, connection: str, beat: Beat) -> None:
        now_ms, screen = self._now(), self.screens.by_connection[connection]
        screen.hear(beat, now_ms)
        screen.link.vouch(beat.mark_ms)
        timer_waits = self._deadline_ms is not None and self._deadline_ms <= now_ms
        if screen.present != beat.visible:
            self.tick()
        elif timer_waits or self._arbiter.first():
            self._wake_by(self._release())

    def ask(self, connection: str, ask: Ask) -> None:
        now_ms, screen = self._now(), self.screens.by_connection[connection]
        if ask.beat:
            screen.hear(ask.beat, now_ms)
        outcome = self._accept(screen, ask)
        if ask.beat:
            screen.link.vouch(ask.beat.mark_ms)
        if not isinstance(outcome, Touch):
            reply = (
                Reply(ask.id, path=outcome) if isinstance(outcome, str) else Reply(ask.id, outcome)
            )
            self.house.sender.send(connection, "reply", reply)
        self.tick()

    def order_from_host(self, order: Order) -> Refusal | None:
        """A game's action too large for the socket. No finger races for it, so it is not queued."""
        self._now()
        action = orders.read(order)
        if isinstance(action, Refusal):
            return action
        if order.to != self.ledger.party.game:
            return refused("not_now")
        step = self.game.apply(self.state, Actor(None, True, True), action, self.moment())
        self._commit(step)
        self.tick()
        return step.refusal

    def tick(self) -> None:
        now_ms = self._now()
        if not self.screens:
            self.wake_ms = inf
            return
        patient_ms = self._arbiter.patient_ms(now_ms)
        if [screen for screen in self.screens if screen.check_presence(patient_ms)]:
            self._regroup()
        if now_ms >= self._review_ms:
            self._review_ms = now_ms + REVIEW_MS
            for screen in self.screens:
                views.review_lag(screen)
            self._publish()
        for player, action in self._bots.actions(now_ms):
            self._submit(Move(self.ledger.party.game, Actor(player), action), None)
        due_ms = self._release()
        for screen in self.screens:
            if screen.pulse_due_ms <= now_ms:
                self._pulse(screen)
            due_ms = min(
                due_ms, screen.pulse_due_ms, screen.away_from_ms() if screen.present else inf
            )
        self.wake_ms = inf
        self._wake_by(due_ms)

    def moment(
        self, at_ms: float | None = None, arrived_ms: float = 0, blur_ms: float = 0
    ) -> Moment:
        now_ms = self.clock.now_ms
        reveal_ms = float(round(now_ms + self._arbiter.lead_ms(now_ms)))
        return Moment(now_ms if at_ms is None else at_ms, reveal_ms, arrived_ms, blur_ms)

    def take(self, step: Step[Any]) -> None:
        self.record.states[self.ledger.party.game] = step.state

    def _save(self) -> None:
        self.ledger.clock_ms = self.clock.now_ms
        if self.screens:
            self.ledger.active_s = self.house.wall_s()
        self.house.store.save(self.ledger.code, self.record.changed_parts())

    def _now(self) -> float:
        before_ms = self.clock.now_ms
        match self.clock.advance():
            case "stalled":
                self._arbiter.excuse_stall(before_ms, self.clock.now_ms)
            case "slept":
                for screen in self.screens:
                    screen.link = Link(-inf)
                    screen.present = False
                self._resume()
        return self.clock.now_ms

    def _resume(self) -> None:
        """After a restart or a sleep, nobody is present until heard from."""
        self.take(self.game.seat(self.state, self.screens.members(), self.moment()))
        self._commit(self.game.interrupt(self.state, self.moment()))

    def _wake_by(self, due_ms: float) -> None:
        due_ms = max(min(due_ms, self._bots.wake_ms()), self.clock.now_ms + 1)
        self.wake_ms = min(self.wake_ms, self.clock.outside_ms(due_ms))

    def _accept(self, screen: Screen, ask: Ask) -> Touch[Move] | Refusal | str | None:
        action = orders.read(ask)
        if isinstance(action, Refusal):
            return action
        if ask.id <= screen.last_ask:
            return refused("duplicate")
        screen.last_ask = ask.id
        self.ledger.note_ask(screen.device, ask.id)
        actor = self.screens.actor(screen, self.screens.leader(self.game.seated(self.state)))
        if ask.to == orders.PARTY:
            outcome = commands.run(self, screen, actor, action)
            if isinstance(outcome, Refusal):
                return outcome
            self._regroup(changed=True)
            return outcome
        if ask.to != self.ledger.party.game:
            return refused("not_now")
        player = self.ledger.party.player(actor.player)
        if player and player.stand_in:
            if not actor.leads:
                return refused("bot_is_playing")
            actor = Actor(None, actor.leads, actor.hosts)
        return self._submit(Move(ask.to, actor, action, screen, ask.id), ask.at_ms) or refused(
            "stale"
        )

    def _submit(self, move: Move, stamp_ms: float | None) -> Touch[Move] | None:
        link = move.screen.link if move.screen else None
        reacts_to_ms = self.game.reveal_of(self.state, move.action)
        touch = self._arbiter.submit(move, self.clock.now_ms, link, stamp_ms, reacts_to_ms)
        if touch:
            needed = dict(self._arbiter.missing(touch))
            for screen in self.screens:
                if screen.present and screen.link in needed:
                    probe_ms = needed[screen.link]
                    self._pulse(screen, round(touch.at_ms if probe_ms == inf else probe_ms, 1))
        return touch

    def _release(self) -> float:
        """Apply every touch and timer whose turn has come, and tell when the next one's will."""
        patient_ms = self._arbiter.patient_ms(self.clock.now_ms)
        while True:
            touch, deadline_ms = self._arbiter.first(), self._deadline_ms
            if deadline_ms is not None and (touch is None or deadline_ms <= touch.at_ms):
                if (due_ms := self._arbiter.timer_due_ms(deadline_ms)) > patient_ms:
                    return due_ms
                self._commit(self.game.expire(self.state, self.moment(deadline_ms)))
            elif touch is None:
                return inf
            elif (due_ms := self._arbiter.touch_due_ms(touch)) > patient_ms:
                return due_ms
            else:
                self._play(self._arbiter.release_first())

    def _play(self, touch: Touch[Move]) -> None:
        move = touch.action
        refusal: Refusal | None = refused("not_now")
        if move.game == self.ledger.party.game:
            moment = self.moment(touch.at_ms, touch.arrived_ms, touch.blur_ms())
            step = self.game.apply(self.state, move.actor, move.action, moment)
            self._commit(step)
            refusal = step.refusal
        if move.screen and move.screen.connection in self.screens.by_connection:
            self.house.sender.send(move.screen.connection, "reply", Reply(move.ask_id, refusal))

    def _regroup(self, changed: bool = False) -> None:
        """Tell the game who is here now."""
        seats.drop_idle_requests(self)
        self._commit(self.game.seat(self.state, self.screens.members(), self.moment()), changed)

    def _commit(self, step: Step[Any], changed: bool = False) -> None:
        self.take(step)
        if changed or self.record.is_unsaved():
            self._save()
        self._deadline_ms = self.game.deadline(self.state)
        seated = self.game.seated(self.state)
        phones = self.screens.phones()
        self._arbiter.links = [phones[player].link for player in seated if player in phones]
        if step.reveal_ms is not None:
            self._arbiter.announce(step.reveal_ms, self.clock.stamp())
        self._publish(step.events)
        self._bots.show(self.game, self.state, self.ledger, step.events, self.clock.now_ms)

    def _publish(self, events: tuple[object, ...] = ()) -> None:
        """A screen whose view is unchanged is sent nothing, so secret moves leave no trace."""
        party = views.party_view(self)
        askers = [screen for screen in self.screens if screen.request]
        now_ms = self.clock.stamp()
        for screen in self.screens:
            actor = self.screens.actor(screen, party.leader)
            device = views.device_view(self, screen, actor, askers)
            game = self.game.view(self.state, actor.player)
            if events or (party, device, game) != screen.last_view:
                screen.last_view = (party, device, game)
                screen.views_sent += 1
                view = View(screen.views_sent, now_ms, party, device, game, events)
                self.house.sender.send(screen.connection, "view", view)

    def _pulse(self, screen: Screen, probe_ms: float | None = None) -> None:
        racing = self.game.tempo(self.state) == "live" and screen.link in self._arbiter.links
        pulse = next_pulse(screen, racing, self.clock.stamp(), probe_ms)
        self.house.sender.send(screen.connection, "pulse", pulse)
