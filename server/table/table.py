"""One live table, as the door sees it: screens come, beat, ask and go, and time passes.

It reads time and reaches screens only through its house, so sockets, tests and benchmarks all
drive this same object.
"""

from math import inf

from kems.engine.arbiter.link import Link
from kems.engine.game import Actor, Refusal
from kems.server.messages import Ask, Beat, Order, Reply, refused
from kems.server.table import commands, orders, publisher, seats, views
from kems.server.table.asks import Asks
from kems.server.table.record import Record
from kems.server.table.referee import Move, Referee
from kems.server.table.room import House, Room
from kems.server.table.screens import Screen

REVIEW_MS = 1_000.0


class Table(Room):
    def __init__(self, record: Record, house: House) -> None:
        super().__init__(record, house)
        self.wake_ms = inf
        """When `tick` is next needed, on the house's clock."""
        self._asks = Asks(self.ledger)
        self.referee = Referee(self, self._asks)
        self._review_ms = 0.0
        self._resume()

    def connect(self, connection: str, device: str, hosts: bool) -> None:
        screen = Screen(connection, device, hosts, Link(self._now()))
        self.screens.by_connection[connection] = screen
        publisher.welcome(self, screen, self._asks.last_id(device))
        self._regroup()
        self.tick()

    def disconnect(self, connection: str) -> None:
        self.screens.by_connection.pop(connection, None)
        self.ledger.active_s = self.house.wall_s()
        self._now()
        self._regroup()
        self.tick()

    def beat(self, connection: str, beat: Beat) -> None:
        now_ms, screen = self._now(), self.screens.by_connection[connection]
        screen.hear(beat, now_ms)
        screen.link.vouch(beat.mark_ms)
        if screen.present != beat.visible:
            self.tick()
        elif self.referee.waits_for_watermarks(now_ms):
            self._wake_by(self.referee.release())

    def ask(self, connection: str, ask: Ask) -> None:
        """Every ask gets one reply: here, or from the referee once the arbiter lets it through."""
        screen = self.screens.by_connection[connection]
        answer: Reply | None = Reply(ask.id, refused("server_error"))
        try:
            now_ms = self._now()
            if ask.beat:
                screen.hear(ask.beat, now_ms)
            answer = self._accept(screen, ask)
        finally:
            if answer:
                publisher.reply(self, screen, answer)
        if ask.beat:
            screen.link.vouch(ask.beat.mark_ms)
        self.tick()

    def order_from_host(self, order: Order) -> Refusal | None:
        """A game's action too large for the socket. No finger races for it, so it is not queued."""
        self._now()
        action = orders.read(order)
        if isinstance(action, Refusal):
            return action
        if order.to != self.ledger.party.game:
            return refused("not_now")
        step = self.game.apply(self.state, Actor(None, True, True), action, self.referee.moment())
        self.referee.commit(step)
        self.tick()
        return step.refusal

    def start_afresh(self) -> None:
        self.record.clear()
        self._regroup(must_save=True)

    def tick(self) -> None:
        now_ms, referee = self._now(), self.referee
        if not self.screens:
            referee.release()  # no touch is left in the queue for whoever comes next
            self.wake_ms = inf
            return
        patient_ms = referee.arbiter.patient_ms(now_ms)
        if [screen for screen in self.screens if screen.check_presence(patient_ms)]:
            self._regroup()
        if now_ms >= self._review_ms:
            self._review_ms = now_ms + REVIEW_MS
            for screen in self.screens:
                views.review_lag(screen)
            publisher.publish(self, game_changed=False)
        for player, action in referee.bots.actions(now_ms):
            referee.submit(Move(self.ledger.party.game, Actor(player), action))
        due_ms = inf
        for screen in self.screens:
            if screen.pulse_due_ms <= now_ms:
                publisher.pulse(self, screen, referee.is_racing(screen))
            away_ms = screen.away_from_ms() if screen.present else inf
            due_ms = min(due_ms, screen.pulse_due_ms, away_ms)
        self.wake_ms = inf
        self._wake_by(min(due_ms, referee.release()))

    def _now(self) -> float:
        before_ms = self.clock.now_ms
        match self.clock.advance():
            case "stalled":
                self.referee.arbiter.excuse_stall(before_ms, self.clock.now_ms)
            case "slept":
                for screen in self.screens:
                    screen.link = Link(-inf, woke_ms=self.clock.stamp())
                    screen.present = False
                self._resume()
        return self.clock.now_ms

    def _resume(self) -> None:
        """After a restart or a sleep, nobody is present until heard from."""
        self.state = self.game.seat(self.state, self.screens.members(), self.referee.moment()).state
        self.referee.commit(self.game.interrupt(self.state, self.referee.moment()))

    def _regroup(self, must_save: bool = False) -> None:
        """Tell the game who is here now."""
        seats.drop_idle_requests(self)
        step = self.game.seat(self.state, self.screens.members(), self.referee.moment())
        self.referee.commit(step, must_save)

    def _wake_by(self, due_ms: float) -> None:
        due_ms = max(min(due_ms, self.referee.bots.wake_ms()), self.clock.now_ms + 1)
        self.wake_ms = min(self.wake_ms, self.clock.outside_ms(due_ms))

    def _accept(self, screen: Screen, ask: Ask) -> Reply | None:
        action = orders.read(ask)
        if isinstance(action, Refusal):
            return Reply(ask.id, action)
        if not self._asks.admit(screen.device, ask.id):
            return Reply(ask.id, refused("duplicate"))
        if ask.to != orders.PARTY:
            refusal = self._queue(screen, ask, action)
            if refusal:
                self._asks.settle(screen.device, ask.id)
            return Reply(ask.id, refusal) if refusal else None
        self._asks.settle(screen.device, ask.id)
        outcome = commands.run(self, screen, action)
        if isinstance(outcome, Refusal):
            return Reply(ask.id, outcome)
        self._regroup(must_save=True)
        return Reply(ask.id, path=outcome)

    def _queue(self, screen: Screen, ask: Ask, action: object) -> Refusal | None:
        if ask.to != self.ledger.party.game:
            return refused("not_now")
        actor = self.actor(screen)
        player = self.ledger.party.player(actor.player)
        if player and player.stand_in:
            if not actor.leads:
                return refused("bot_is_playing")
            actor = Actor(None, actor.leads, actor.hosts)
        queued = self.referee.submit(Move(ask.to, actor, action, screen, ask.id), ask.at_ms)
        return None if queued else refused("stale")
