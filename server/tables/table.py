"""One live table: it takes each screen's asks, and plays them in the order of the touches.

An action for the game goes `ask` -> `_accept` -> timeline -> `_release` -> `_play` -> `commit`.
One for the party goes `_accept` -> `_apply_party_action` -> `commit`.
table_state.py has the state and `commit`.
"""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any, Protocol, cast, get_args

from kems.engine.arbiter import timeline
from kems.engine.game import Actor, Language, Moment, Refusal, Step, Stop
from kems.engine.party import actions as do
from kems.engine.party import decisions
from kems.engine.party.group import PersonId
from kems.engine.party.roster import DEVICES_REMEMBERED
from kems.engine.party.snapshot import Caller, TableSnapshot
from kems.server.tables import bots, reading_asks
from kems.server.tables.asks import Asks
from kems.server.tables.house import House
from kems.server.tables.messages import Ask, Beat, Pulse, Reply, Welcome, refused
from kems.server.tables.queued import Queued
from kems.server.tables.record import Record
from kems.server.tables.room_check import RoomCheck
from kems.server.tables.screens import Screen
from kems.server.tables.sitting import Sitting
from kems.server.tables.table_state import TableState

REVIEW_MS = 1_000.0
PLAY_NOTED_EVERY_S = 60


class Beyond(Protocol):
    """What a table needs from the rest of the server. `Hosting` implements it."""

    def people_elsewhere(self, table: "Table") -> Mapping[PersonId, bool]: ...

    def objection(self, table: "Table", screen: Screen, ask: Ask) -> Refusal | None:
        """Why the table's place in a crowd rules out this ask, if it does."""

    def carry_out(self, table: "Table", screen: Screen, action: object) -> Refusal | str | None:
        """A returned string is the path of a page that the asker should open."""


class Table(TableState):
    def __init__(self, record: Record, sitting: Sitting, house: House) -> None:
        super().__init__(record, sitting, house)
        self.asks = Asks(record.asks)
        self.left_ms = house.steady_ms()
        """When a screen last left, on the steady clock."""
        self._browsers_seen: dict[str, None] = {}
        self._review_ms = 0.0

    def knows(self, caller: Caller) -> bool:
        """Whether that screen has been here before, and so has not guessed the code."""
        known = (self._browsers_seen, self.record.asks, self.record.door.admitted)
        return caller.key is not None or any(caller.browser in each for each in known)

    def is_in_use(self) -> bool:
        """True if people are at the table. A table screen that is merely open does not count."""
        snapshot = self.snapshot()
        has_phoneless = any(player.phoneless for player in snapshot.party.players)
        return bool(snapshot.present_players) or (
            has_phoneless and any(caller.key for caller in snapshot.callers)
        )

    def connect(self, screen: Screen, language: str | None) -> None:
        self.advance()
        if screen.caller.key and language in get_args(Language):
            self._follow_language(cast(Language, language))
        seen = [*self._browsers_seen, screen.caller.browser]
        self._browsers_seen = dict.fromkeys(seen[-DEVICES_REMEMBERED:])
        self.screens[screen.connection] = screen
        self.timeline.connect(screen.connection)
        self._send(screen, "welcome", Welcome(self.asks.last_id(screen.device)))
        self.reseat()
        self.tick()

    def disconnect(self, connection: str) -> None:
        self.screens.pop(connection, None)
        self.timeline.disconnect(connection)
        self.left_ms = self.house.steady_ms()
        self.advance()
        self.reseat()
        self.tick()

    def beat(self, connection: str, beat: Beat) -> None:
        self.advance()
        self.timeline.receive(connection, beat)
        # Most messages are beats, so they skip the full tick unless someone came or went.
        if (connection in self.timeline.present) != beat.visible:
            self.tick()
        elif self.timeline.is_waiting():
            self._release()

    def ask(self, connection: str, ask: Ask, beyond: Beyond) -> None:
        """Every ask gets one reply: here, or in `_release` if it is queued."""
        screen = self.screens[connection]
        reply: Reply | None = Reply(ask.id, refused("server_error"))
        try:
            self.advance()
            reply = self._accept(screen, ask, beyond)
        finally:
            if reply:
                self._send(screen, "reply", reply)
        self.tick()

    def take_over(self, screen: Screen, other: "Table") -> None:
        """Move a screen here, on the connection that it has. Reseat both tables afterwards."""
        self.screens[screen.connection] = other.screens.pop(screen.connection)
        self.timeline.take_over(screen.connection, other.timeline)
        screen.last_view = None
        self._send(screen, "welcome", Welcome(self.asks.last_id(screen.device)))
        # The pulse gives the screen this table's time, which it needs before the first view.
        self._send_pulses(self.timeline.take_pulses())

    def play_for_host(self, action: object) -> Refusal | None:
        """Play a game's action at once, for a host who may have no screen at this table."""
        self.advance()
        asked = self._queued(Actor(leads=True, has_key=True), action)
        return self._play(asked, self.timeline.moment())

    def direct(self, rule: Callable[[Any, Moment], Step[Any]]) -> None:
        self.advance()
        self.commit(self.game.direct(self.state, rule, self.timeline.moment()))

    def tick(self) -> None:
        self.advance()
        if not self.screens:
            # Play the queued touches now, or they would be played when the next screen connects.
            self._release()
            self.wake_ms = inf
            return
        if self.timeline.check_presence():
            self.reseat()
        now_ms = self.clock.now_ms
        if now_ms >= self._review_ms:
            self._review_ms = now_ms + REVIEW_MS
            self.review_links()
            self.save_the_time()
        for (player, _, _), bot in self.bots.items():
            if bots.wake_ms(bot) <= now_ms and (action := bot.act(now_ms)):
                self._queue(self._queued(Actor(player), action))
        self._send_pulses(self.timeline.take_pulses())
        self.wake_ms = inf
        self._release()

    def _accept(self, screen: Screen, ask: Ask, beyond: Beyond) -> Reply | None:
        """Return the reply, or None if the action was queued and will be answered later."""
        action = reading_asks.action_in(ask)
        if not isinstance(action, Refusal):
            if not self.asks.admit(screen.device, ask.id, self.sitting.party.owners):
                # We ignore a repeat's beat: it is old, and would skew our estimate of the phone's
                # clock.
                return Reply(ask.id, refused("duplicate"))
            action = self._if_permitted(screen, ask, action, beyond)
            if isinstance(action, Queued) and self._queue(action, ask.beat, ask.at_ms):
                return None
            self.asks.settle(screen.device, ask.id)
            if isinstance(action, Queued):
                return Reply(ask.id, refused("stale"))
        self.timeline.receive(screen.connection, ask.beat)
        outcome = (
            action
            if isinstance(action, Refusal)
            else self._apply_party_action(screen, ask, action, beyond)
        )
        return (
            Reply(ask.id, outcome) if isinstance(outcome, Refusal) else Reply(ask.id, path=outcome)
        )

    def _if_permitted(
        self, screen: Screen, ask: Ask, action: object, beyond: Beyond
    ) -> Queued | Refusal | object:
        """Return a refusal, a `Queued` for a game action, or the action itself for the party."""
        snapshot, is_for_party = self.snapshot(), ask.to == reading_asks.PARTY
        # A game checks the powers for its own actions, once their turn has come.
        if not snapshot.may(
            screen.caller, do.PERMISSIONS[ask.name][1] if is_for_party else "see_table"
        ):
            return refused(
                "kept_out" if "kept_out" in snapshot.roles(screen.caller) else "not_allowed"
            )
        if objection := beyond.objection(self, screen, ask):
            return objection
        if is_for_party:
            return action
        if ask.to != snapshot.party.game:
            return refused("not_now")
        actor = snapshot.actor(screen.caller, shared=screen is self.shared(snapshot))
        return self._queued(actor, action, screen, ask.id) if actor else refused("bot_is_playing")

    def _queued(
        self, actor: Actor, action: object, screen: Screen | None = None, ask_id: int = 0
    ) -> Queued:
        return Queued(self.sitting.id, self.sitting.party.game, actor, action, screen, ask_id)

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
                self.asks.settle(screen.device, queued.ask_id)
            refusal: Refusal | None = refused("server_error")
            try:
                refusal = self._play(queued, moment)
            finally:
                if screen and screen.connection in self.screens:
                    self._send(screen, "reply", Reply(queued.ask_id, refusal))
        self.wake_ms = min(self.wake_ms, self.timeline.wake_ms(bots.wake_ms(*self.bots.values())))

    def _play(self, queued: Queued, moment: Moment) -> Refusal | None:
        if (queued.sitting, queued.game) != (self.sitting.id, self.sitting.party.game):
            return refused("not_now")
        step = self.game.apply(self.state, queued.actor, queued.action, moment)
        if queued.screen and not step.refusal:
            self._note_play()
        # A bot gets no reply, so it learns of a refusal only by being shown the table again.
        if step.state is not self.state or step.events or not (step.refusal and queued.screen):
            self.commit(step, must_save=step.refusal is None)
        return step.refusal

    def _expire(self, moment: Moment) -> None:
        step = self.game.expire(self.state, moment)
        if step.state is self.state:  # The timer would fire for ever, and hang every table.
            raise RuntimeError("A timer ran out and changed nothing.")
        self.commit(step)

    def _apply_party_action(
        self, screen: Screen, ask: Ask, action: object, beyond: Beyond
    ) -> Refusal | str | None:
        if ask.name not in do.AT_THE_TABLE:
            answer = beyond.carry_out(self, screen, action)
            if not isinstance(answer, Refusal):
                self.reseat(must_save=True)
            return answer
        snapshot = self.snapshot(beyond.people_elsewhere(self))
        outcome = decisions.decide(snapshot, screen.caller, action)
        if outcome.refusal and not outcome.party:
            return outcome.refusal
        if refusal := self._apply_side_effects(snapshot, screen, action, ask.at_ms):
            return refusal
        self.sitting.party = outcome.party or snapshot.party
        self.record.door = outcome.door or snapshot.door
        if outcome.group:
            self.house.stored_group.update_group(outcome.group)
        screen.turned_down = False
        for each in self.screens.values():
            each.turned_down |= each.device in outcome.turned_down
        if not outcome.refusal:
            self._note_play()
        self.reseat(must_save=True)
        return outcome.refusal

    def _apply_side_effects(
        self, snapshot: TableSnapshot, screen: Screen, action: object, at_ms: float | None
    ) -> Refusal | None:
        """Carry out the effects of a party action on the game's state or the room check."""
        match action:
            case do.ChooseGame():
                # No screen is shown the game that is left, so it is stopped with no commit.
                moment = Moment(snapshot.now_ms, snapshot.now_ms)
                stopped = snapshot.game.apply(snapshot.state, Actor(leads=True), Stop(), moment)
                self.sitting.states[snapshot.party.game] = stopped.state
            case do.CheckRoom(on):
                self.check, self._review_ms = (self.check or RoomCheck()) if on else None, 0.0
            case do.Strike() if self.check:
                player = snapshot.party.owners[screen.device]
                self.check.strike(player, self.timeline.links[screen.connection], at_ms)
            case do.Strike():
                return refused("not_now")
        return None

    def _note_play(self) -> None:
        """Note when play last happened. `played_s` changes once a minute, to keep saves small."""
        sitting, now_s = self.sitting, self.house.wall_s()
        self.played_ms = self.house.steady_ms()
        is_old = sitting.played_s is None or abs(now_s - sitting.played_s) > PLAY_NOTED_EVERY_S
        if is_old and sitting.party.players:
            sitting.played_s = now_s

    def _follow_language(self, language: Language) -> None:
        """Take the language of the first screen with a key, unless one has been chosen already."""
        if self.record.awaits_language and self.sitting.speaks(self.record.language):
            self.record.language = language
            self.sitting.speak(language)
        self.record.awaits_language = False

    def _send_pulses(self, pulses: dict[str, timeline.Pulse]) -> None:
        for connection, pulse in pulses.items():
            self.house.sender.send(connection, "pulse", Pulse(*pulse))

    def _send(self, screen: Screen, event: str, message: Reply | Welcome) -> None:
        self.house.sender.send(screen.connection, event, message)
