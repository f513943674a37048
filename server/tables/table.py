"""One live table. This class makes every change to it, and sends every message from it.

An action goes `ask` -> `_accept` -> timeline -> `_release` -> `_play` -> `_commit`. One for the
party goes `_accept` -> `_obey` -> `_commit`, which saves a change before any screen is told of it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from kems.engine.arbiter import timeline
from kems.engine.arbiter.table_clock import TableClock
from kems.engine.chance import chance
from kems.engine.game import Actor, Game, Moment, PlayerId, Refusal, Step, Stop
from kems.engine.games import GAMES
from kems.engine.party import actions as do
from kems.engine.party import decisions, evening
from kems.engine.party.presence import Presence
from kems.engine.party.rules import Pause
from kems.engine.steps import then
from kems.server.laptop.addresses import Addresses
from kems.server.store.store import Store
from kems.server.tables import actions, asks, bots, updates, views
from kems.server.tables.messages import (
    Ask,
    Beat,
    LostSeat,
    Pulse,
    Reply,
    Sender,
    TableSummary,
    Welcome,
    refused,
)
from kems.server.tables.record import Record
from kems.server.tables.room_check import RoomCheck
from kems.server.tables.screens import Screen, Screens

REVIEW_MS = 1_000.0

TellTables = Callable[[str, do.BeyondTheTable], Refusal | str | None]
"""Carries out an action from the table with that code. A string is a new table's path."""


@dataclass(frozen=True, slots=True)
class Queued:
    """An action on the timeline, with whom to answer. A bot's has no screen."""

    game: str
    actor: Actor
    action: object
    screen: Screen | None = None
    ask_id: int = 0


class Table:
    def __init__(
        self,
        record: Record,
        store: Store,
        addresses: Addresses,
        sender: Sender,
        steady_ms: Callable[[], float],
        wall_s: Callable[[], float],
    ) -> None:
        self.record = record
        self._store, self._addresses, self._sender = store, addresses, sender
        self._steady_ms, self._wall_s = steady_ms, wall_s
        self.clock = TableClock(self.record.clock_ms, steady_ms(), wall_s())
        lots = chance(self.record.seed, self.record.clock_ms)
        self.timeline = timeline.Timeline[Queued](self.clock, lots)
        self.screens = Screens()
        self.wake_ms = inf
        """When `tick` is next needed, on the steady clock."""
        self.may_sleep = False
        """The computer could not be kept awake, and the host is to be told."""
        self._bots: bots.Bots = {}
        # The timeline is not saved, so what it held at a restart may be asked again.
        self._lost_asks = asks.unplayed(self.record.asks)
        self._review_ms = 0.0
        self._check: RoomCheck | None = None
        self._interrupt()

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.record.party.game]

    @property
    def state(self) -> Any:
        return self.record.states[self.record.party.game]

    def connect(self, screen: Screen, language: str | None) -> None:
        self._advance()
        connection, device = screen.connection, screen.device
        if screen.hosts:
            self.record.follow_host(language)
        self.screens[connection] = screen
        self.timeline.connect(connection)
        self._sender.send(connection, "welcome", Welcome(asks.last_id(self.record.asks, device)))
        self._seat()
        self.tick()

    def disconnect(self, connection: str) -> None:
        self.screens.pop(connection, None)
        self.timeline.disconnect(connection)
        self.record.active_s = self._wall_s()
        self._advance()
        self._seat()
        self.tick()

    def beat(self, connection: str, beat: Beat) -> None:
        self._advance()
        self.timeline.receive(connection, beat)
        # Most messages are beats, so they skip the full tick unless someone came or went.
        if (connection in self.timeline.present) != beat.visible:
            self.tick()
        elif self.timeline.is_waiting():
            self._release()

    def ask(self, connection: str, ask: Ask, tell_tables: TellTables) -> None:
        """Every ask gets one reply: here, or in `_release` if it is queued."""
        screen = self.screens[connection]
        reply: Reply | None = Reply(ask.id, refused("server_error"))
        try:
            self._advance()
            reply = self._accept(screen, ask, tell_tables)
        finally:
            if reply:
                self._sender.send(connection, "reply", reply)
        self.tick()

    def pause(self) -> Refusal | None:
        """For the host's list of tables, which has no screen at this one."""
        self._advance()
        asked = Queued(self.record.party.game, Actor(leads=True, hosts=True), Pause())
        return self._play(asked, self.timeline.moment())

    def amend(self, game: str, state: object) -> None:
        """A change to what a game will deal later, whether or not it is the one being played."""
        self._advance()
        self.record.states[game] = state
        self._commit(Step(self.state), must_save=True)

    def is_in_use(self) -> bool:
        """Not by a table screen that has only been left open."""
        now = self._presence()
        return bool(now.people) or (now.host and any(p.phoneless for p in now.party.players))

    def summary(self) -> TableSummary:
        now, record = self._presence(), self.record
        party = views.party_view(now, dict.fromkeys(now.people, 0), record, self._addresses)
        game = self.game.view(self.state, None)
        return TableSummary(record.code, record.key, party, game, self.state.pause is not None)

    def start_afresh(self) -> None:
        self.record.clear()
        self._seat(must_save=True)

    def tick(self) -> None:
        self._advance()
        if not self.screens:
            self._release()  # so that no touch is left in the queue for whoever comes next
            self.wake_ms = inf
            return
        if self.timeline.check_presence():
            self._seat()
        now_ms = self.clock.now_ms
        if now_ms >= self._review_ms:
            self._review_ms = now_ms + REVIEW_MS
            self._review_links()
        for (player, game, _), bot in self._bots.items():
            if bots.wake_ms(bot) <= now_ms and (action := bot.act(now_ms)):
                self._queue(Queued(game, Actor(player), action))
        self._send_pulses(self.timeline.take_pulses())
        self.wake_ms = inf
        self._release()

    # From an ask to its commit, in order.

    def _accept(self, screen: Screen, ask: Ask, tell_tables: TellTables) -> Reply | None:
        """Queue the ask's action, or else give the reply."""
        action = self._admit(screen, ask)
        if isinstance(action, Queued):
            if self._queue(action, ask.beat, ask.at_ms):
                return None
            self._settle(screen, ask.id)
            return Reply(ask.id, refused("stale"))
        if action == refused("duplicate"):  # its beat is old, and would mislead the phone's clock
            return Reply(ask.id, refused("duplicate"))
        self.timeline.receive(screen.connection, ask.beat)
        if isinstance(action, do.Strike) and (player := self._player(screen)):
            if not self._check:
                return Reply(ask.id, refused("not_now"))
            self._check.strike(player, self.timeline.links[screen.connection], ask.at_ms)
        outcome = action if isinstance(action, Refusal) else self._obey(screen, action, tell_tables)
        return (
            Reply(ask.id, outcome) if isinstance(outcome, Refusal) else Reply(ask.id, path=outcome)
        )

    def _admit(self, screen: Screen, ask: Ask) -> Queued | Refusal | object:
        """An action to queue, a refusal, or an action of the party's."""
        action, record, key = actions.read(ask), self.record, (screen.device, ask.id)
        if isinstance(action, Refusal):
            return action
        if ask.id <= asks.last_id(record.asks, screen.device) and key not in self._lost_asks:
            return refused("duplicate")
        self._lost_asks.discard(key)
        record.asks = asks.admitted(record.asks, screen.device, ask.id, record.owners)
        if ask.to == record.party.game:
            if actor := self._presence().actor_in_game(self._player(screen), screen.hosts):
                actor = replace(actor, shared=screen is self._shared())
                return Queued(ask.to, actor, action, screen, ask.id)
            action = refused("bot_is_playing")
        elif ask.to != actions.PARTY:
            action = refused("not_now")
        self._settle(screen, ask.id)
        return action

    def _queue(
        self, queued: Queued, beat: Beat | None = None, stamp_ms: float | None = None
    ) -> bool:
        """False if the touch is too old to be played."""
        connection = queued.screen.connection if queued.screen else None
        reacts_to_ms = self.game.reveal_of(self.state, queued.action)
        probes = self.timeline.receive(connection, beat, queued, stamp_ms, reacts_to_ms)
        self._send_pulses(probes or {})
        return probes is not None

    def _release(self) -> None:
        """Play every action and timer whose turn has come, and plan the next wake."""
        while due := self.timeline.take_due():
            queued, moment = due
            if queued is None:
                self._expire(moment)
                continue
            if screen := queued.screen:
                self._settle(screen, queued.ask_id)
            refusal: Refusal | None = refused("server_error")
            try:
                refusal = self._play(queued, moment)
            finally:
                if screen and screen.connection in self.screens:
                    self._sender.send(screen.connection, "reply", Reply(queued.ask_id, refusal))
        self.wake_ms = min(self.wake_ms, self.timeline.wake_ms(bots.wake_ms(*self._bots.values())))

    def _play(self, queued: Queued, moment: Moment) -> Refusal | None:
        if queued.game != self.record.party.game:
            return refused("not_now")
        step = self.game.apply(self.state, queued.actor, queued.action, moment)
        # A bot gets no reply, so it learns of a refusal only by being shown the table again.
        if step.state is not self.state or step.events or not (step.refusal and queued.screen):
            self._commit(step, must_save=step.refusal is None)
        return step.refusal

    def _commit(self, step: Step[Any], must_save: bool = False) -> None:
        game, record, now_ms = self.game, self.record, self.clock.now_ms
        if (party := evening.follow(record.party, game, step.state)) is not record.party:
            record.party, moment, must_save = party, self.timeline.moment(), True
            step = then(step, game.seat(step.state, self._presence().members(), moment))
        state = record.states[party.game] = step.state
        if must_save or self.record.is_unsaved():
            self._save()
        if game.tempo(state) != "lobby":
            self._check = None
        self._follow(step)
        self._publish(step.events)
        self._bots = bots.needed(self._bots, record.party, game, record.seed, now_ms)
        for (player, _, _), bot in self._bots.items():
            bot.see(game.view(state, player), step.events, now_ms)

    def _follow(self, step: Step[Any]) -> None:
        """A room check measures every phone as a race would."""
        game, state, phones = self.game, step.state, self.screens.phones(self.record)
        racers = phones if self._check else game.seated(state)
        seated = [phones[player].connection for player in racers if player in phones]
        live = game.tempo(state) == "live" or self._check is not None
        shared = self._shared() if game.shares_screen(state) else None
        self.timeline.follow(
            step, seated, game.deadline(state), live, shared.connection if shared else None
        )

    def _save(self) -> None:
        self.record.clock_ms = self.clock.now_ms
        if self.screens:
            self.record.active_s = self._wall_s()
        parts = self.record.changed_parts()
        if not self.record.is_practice:
            self._store.save(self.record.code, parts)

    def _publish(self, events: tuple[object, ...] = (), game_changed: bool = True) -> None:
        room = (self._presence(), self.record, self.screens, self._shared(), self._addresses)
        check = self._check.view() if self._check else None
        laptop = views.Laptop(self._store.saving, self.may_sleep)
        news = (self.clock.stamp(), events, game_changed)
        for screen, view in updates.next_views(*room, check, laptop, *news):
            screen.last_view = view
            self._sender.send(screen.connection, "view", view)

    def _review_links(self) -> None:
        links = self.timeline.links
        for connection, screen in self.screens.items():
            screen.shown_lag_ms = views.lag_to_show(links[connection].lag_ms, screen.shown_lag_ms)
        if self._check:
            phones, here = self.screens.phones(self.record), self._presence().people
            self._check.measure({player: links[phones[player].connection] for player in here})
        self._publish(game_changed=False)

    # The other ways to a commit.

    def _obey(
        self, screen: Screen, action: object, tell_tables: TellTables
    ) -> Refusal | str | None:
        record, now = self.record, self._presence()
        actor, path = now.actor(self._player(screen), screen.hosts), None
        asks_in = isinstance(action, do.Join | do.AskForSeat | do.OpenPractice)
        if asks_in and record.lost_seat(screen.device) == "kept_out":
            return refused("kept_out")
        party = decisions.decide(now, actor, action)
        if isinstance(party, Refusal):
            return party
        record.party = party
        match action:
            case do.Join():
                record.seat(screen.device, party.players[-1].id)
            case do.Remove(player, keep_out):
                why: LostSeat = "kept_out" if keep_out else "removed"
                record.unseat(player, None if player == actor.player else why)
            case do.Readmit():
                record.readmit()
            case do.AskForSeat(player):
                screen.turned_down = False
                record.ask_for_seat(screen.device, player, self.clock.stamp())
            case do.AnswerSeat(request_id, approve):
                asker = record.answer(request_id, approve)
                for each in self.screens.values():
                    each.turned_down |= each.device == asker and not approve
            case do.ChooseGame():
                # No screen is shown the game that is left, so it is stopped with no commit.
                stopped = now.game.apply(now.state, actor, Stop(), Moment(now.now_ms, now.now_ms))
                self.record.states[now.party.game] = stopped.state
            case do.CheckRoom(on):
                self._check, self._review_ms = (self._check or RoomCheck()) if on else None, 0.0
            case do.StartAfresh():
                self.record.clear()
            case _ if isinstance(action, do.BeyondTheTable):
                if isinstance(path := tell_tables(record.code, action), Refusal):
                    return path
        self._seat(must_save=True)
        return path

    def _seat(self, must_save: bool = False) -> None:
        """Drop the requests for seats that have lapsed, and tell the game who is here."""
        now, record = self._presence(), self.record
        record.requests = {
            d: asked for d, asked in record.requests.items() if not now.has_lapsed(asked)
        }
        self._commit(self._tell_who_is_here(self.timeline.moment()), must_save)

    def _tell_who_is_here(self, moment: Moment) -> Step[Any]:
        step, shared = (
            self.game.seat(self.state, self._presence().members(), moment),
            self._shared(),
        )
        return then(step, self.game.watch(step.state, shared.table if shared else None, moment))

    def _expire(self, moment: Moment) -> None:
        step = self.game.expire(self.state, moment)
        if step.state is self.state:  # it would fire for ever, and hang every table
            raise RuntimeError("A timer ran out and changed nothing.")
        self._commit(step)

    def _advance(self) -> None:
        if self.timeline.advance(self._steady_ms(), self._wall_s()):
            self._interrupt()

    def _interrupt(self) -> None:
        """The server has just started or woken, so nobody is present."""
        moment = self.timeline.moment()
        self._commit(self.game.interrupt(self._tell_who_is_here(moment).state, moment))

    # Small helpers.

    def _settle(self, screen: Screen, ask_id: int) -> None:
        """Call before the commit, so that one save holds both the ask and its outcome."""
        self.record.asks = asks.settled(self.record.asks, screen.device, ask_id)

    def _send_pulses(self, pulses: dict[str, timeline.Pulse]) -> None:
        for connection, pulse in pulses.items():
            self._sender.send(connection, "pulse", Pulse(*pulse))

    def _player(self, screen: Screen) -> PlayerId | None:
        return self.record.owners.get(screen.device)

    def _presence(self) -> Presence:
        return self.screens.presence(self.record, self.timeline.present, self.clock.now_ms)

    def _shared(self) -> Screen | None:
        return self.screens.shared(self.timeline.present)
