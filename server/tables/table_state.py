"""A table's state and screens. Every change goes through `commit`, which saves and sends views."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from typing import Any

from kems.engine.arbiter import timeline
from kems.engine.arbiter.table_clock import TableClock
from kems.engine.chance import chance
from kems.engine.game import Game, Moment, PlayerId, Step
from kems.engine.game.steps import then
from kems.engine.party import decisions, turns
from kems.engine.party.group import PersonId
from kems.engine.party.snapshot import TableSnapshot
from kems.server.tables import bots, saving, views
from kems.server.tables.house import House
from kems.server.tables.place import Place
from kems.server.tables.publishing import publish
from kems.server.tables.queued import Queued
from kems.server.tables.record import Record
from kems.server.tables.recording import record_result
from kems.server.tables.room_check import RoomCheck
from kems.server.tables.screens import Screen, Screens
from kems.server.tables.sitting import Sitting

TIME_SAVED_EVERY_MS = 2_000


class TableState:
    def __init__(self, record: Record, sitting: Sitting, house: House) -> None:
        self.record, self.house, self.screens = record, house, Screens()
        self.clock = TableClock(record.clock_ms, house.steady_ms(), house.wall_s())
        self.timeline = timeline.Timeline[Queued](self.clock, chance(sitting.seed, record.clock_ms))
        self.wake_ms = inf
        """When the table next has something to do, on the steady clock."""
        self.is_closed = False
        self.place = Place()
        self.set_sitting(sitting)

    @property
    def game(self) -> Game[Any]:
        return self.sitting.game

    @property
    def state(self) -> Any:
        return self.sitting.state

    def set_sitting(self, sitting: Sitting) -> None:
        """From now on this sitting is the one at the table."""
        self.house.library.hand_over(sitting.states)
        earlier = saving.saved_sitting(self.house.stored_group, self.record, earlier=True)
        self.unfinished = earlier.party.game if earlier and earlier.is_unfinished else None
        """The game of a match that the last evening left unfinished, while it can be resumed."""
        self.sitting, self._saver = sitting, saving.Saver()
        self.bots: bots.RunningBots = {}
        self.played_ms = self.house.steady_ms()
        """When this sitting was last played at or taken up, on the steady clock."""
        self.check: RoomCheck | None = None
        self._away_since_ms: dict[PlayerId, float] = {}
        self.interrupt()

    def snapshot(self, elsewhere: Mapping[PersonId, bool] | None = None) -> TableSnapshot:
        sitting, present = self.sitting, self.timeline.present
        phones = self.screens.phones(sitting.party)
        return TableSnapshot(
            party=sitting.party,
            door=self.record.door,
            group=self.house.stored_group.group,
            games=sitting.states.keys(),
            game=sitting.game,
            state=sitting.state,
            present_players={
                player for player, phone in phones.items() if phone.connection in present
            },
            away_since_ms=self._away_since_ms,
            callers=tuple(screen.caller for screen in self.screens.values()),
            host_is_here=any(self.screens[each].caller.key == "host" for each in present),
            elsewhere=elsewhere or {},
            phones_may_lead=self.place.phones_may_lead,
            language=self.record.language,
            seed=sitting.seed,
            now_ms=self.clock.now_ms,
        )

    def shared(self, snapshot: TableSnapshot) -> Screen | None:
        return self.screens.shared(snapshot, self.timeline.present)

    def scene(self) -> views.Scene:
        snapshot, check = self.snapshot(), self.check.view() if self.check else None
        shared = self.shared(snapshot)
        return views.Scene(
            self.record.code, snapshot, self.house, self.screens, shared, check, self.place
        )

    def advance(self) -> None:
        """Call before anything else is done, to bring the table's clock up to the present."""
        if self.timeline.advance(self.house.steady_ms(), self.house.wall_s()):
            self.interrupt()

    def interrupt(self) -> None:
        """Interrupt play, because the server has just started or woken, or the sitting is new."""
        moment = self.timeline.moment()
        self.commit(self.game.interrupt(self._tell_who_is_here(moment).state, moment))

    def reseat(self, must_save: bool = False) -> None:
        """Tell the game who is here. Call when somebody has come, gone or been changed."""
        before = self.sitting.party
        step = self._tell_who_is_here(self.timeline.moment())
        self.commit(step, must_save or self.sitting.party is not before)

    def commit(self, step: Step[Any], must_save: bool = False) -> None:
        sitting, game, now_ms = self.sitting, self.game, self.clock.now_ms
        result = game.result(step.state)
        if (party := turns.follow(sitting.party, game, step.state, result)) is not sitting.party:
            sitting.party, must_save = party, True
            step = then(
                step, game.seat(step.state, self.snapshot().members(), self.timeline.moment())
            )
        state = sitting.states[party.game] = step.state
        must_save |= self._settle_on_a_screen()
        record_result(self.house.stored_group, sitting, result, self.house.wall_s())
        if game.on_results:
            scores = self.house.stored_group.scores_in(party.game)
            state = sitting.states[party.game] = game.on_results(state, scores)
        if self.unfinished and sitting.is_unfinished:
            self.drop_unfinished()
        if must_save or self._saver.is_behind(sitting):
            self.save()
        if game.tempo(state) != "lobby":
            self.check = None
        scene = self.scene()
        self.house.with_requests -= {self.record.code}
        self.house.with_requests |= {self.record.code} if scene.requests else set()
        self._follow(step, scene.shared)
        publish(scene, self.clock.stamp(), step.events, game_changed=True)
        self.bots = bots.needed(self.bots, party, game, sitting.seed, now_ms)
        for (player, _, _), bot in self.bots.items():
            bot.see(game.view(state, player), step.events, now_ms)

    def save(self) -> None:
        if self.is_closed:
            return
        self.record.clock_ms = self.clock.now_ms
        self._saver.save(self.house.stored_group, self.record, self.sitting)
        self.house.stored_group.store.flush()

    def save_the_time(self) -> None:
        """While a timer runs, save the clock now and then. A restart would else turn it back."""
        is_due = self.clock.now_ms - self.record.clock_ms >= TIME_SAVED_EVERY_MS
        if is_due and not self.state.pause and self.game.timer(self.state):
            self.save()

    def drop_unfinished(self) -> None:
        saving.drop_earlier(self.house.stored_group, self.record.code)
        self.unfinished = None

    def review_links(self) -> None:
        """Update each link's figures, and send views that time or another table has changed."""
        links = self.timeline.links
        for connection, screen in self.screens.items():
            screen.shown_lag_ms = views.lag_to_show(links[connection].lag_ms, screen.shown_lag_ms)
        if self.check:
            phones, here = self.screens.phones(self.sitting.party), self.snapshot().present_players
            self.check.measure({player: links[phones[player].connection] for player in here})
        self.send_views()

    def send_views(self) -> None:
        publish(self.scene(), self.clock.stamp(), (), game_changed=False)

    def _settle_on_a_screen(self) -> bool:
        """Note the table screen that play first depends on. True if that happened just now."""
        party = self.sitting.party
        if party.watched_screen or not self.game.shared_screen.is_in_use(self.state):
            return False
        if screen := self.shared(self.snapshot()):
            self.sitting.party = replace(party, watched_screen=screen.caller.browser)
        return screen is not None

    def _tell_who_is_here(self, moment: Moment) -> Step[Any]:
        self.sitting.party = decisions.tidied(self.snapshot())
        snapshot, since_ms = self.snapshot(), self._away_since_ms
        away = (
            each.id for each in snapshot.party.players if each.id not in snapshot.present_players
        )
        self._away_since_ms = {player: since_ms.get(player, snapshot.now_ms) for player in away}
        step, shared = self.game.seat(self.state, snapshot.members(), moment), self.shared(snapshot)
        return then(
            step,
            self.game.shared_screen.watch(step.state, shared.table if shared else None, moment),
        )

    def _follow(self, step: Step[Any], shared: Screen | None) -> None:
        """Tell the timeline whom to wait for. In a room check, every phone counts as racing."""
        game, state, phones = self.game, step.state, self.screens.phones(self.sitting.party)
        racers = phones if self.check else game.seated(state)
        seated = [phones[player].connection for player in racers if player in phones]
        live = game.tempo(state) == "live" or self.check is not None
        watched = shared.connection if shared and game.shared_screen.is_in_use(state) else None
        self.timeline.follow(step, seated, game.deadline(state), live, watched)
